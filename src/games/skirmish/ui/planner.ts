import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { playSound } from '../../../kit/sound.ts';
import { stopAll } from '../../../kit/stops.ts';
import type { MatchClient, Preview } from '../../../kit/table.ts';
import type { AbilityView, SkirmishEvent, SkirmishView, TurnView } from '../view.ts';
import { actorOf, foesOf, squaresOf, unitAt } from './lookup.ts';

export type SkirmishTable = MatchClient<SkirmishView, SkirmishEvent>;
export type Outcome = Preview<SkirmishView, SkirmishEvent>;
export type Foreseen = Exclude<Outcome, { refused: string }>;
export type Close = 'wait' | 'end';

/** What the player is pointing at, the commands that it stands for, and what they would do. */
export class Planner {
  /** The square under the pointer, or where the arrow keys have gone. */
  readonly cursor = signal<number | undefined>(undefined);
  /** Where the keyboard last put the cursor; the camera follows it there. */
  readonly steeredTo = signal<number | undefined>(undefined);
  /** The ability picked for aiming. */
  readonly selected = signal<string | undefined>(undefined);
  /** The place in the hand of the card under the pointer or the focus. */
  readonly attendedPlace = signal<number | undefined>(undefined);
  readonly attendedClose = signal<Close | undefined>(undefined);
  readonly showsThreat = signal(false);
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly closes = signal<Partial<Record<Close, Foreseen>>>({});
  readonly view: ReadonlySignal<SkirmishView> = computed(() => this.client.snapshot.value.view);

  /** The ability whose range is on show. */
  readonly ability: ReadonlySignal<AbilityView | undefined> = computed(() => {
    const abilities = this.view.value.turn?.abilities ?? [];
    return (
      abilities[this.attendedPlace.value ?? -1] ??
      abilities.find(({ id }) => id === this.selected.value)
    );
  });

  /** The outcome, unless the commands would be refused. */
  readonly foreseen: ReadonlySignal<Foreseen | undefined> = computed(() => {
    const outcome = this.outcome.value;
    return outcome?.refused === undefined ? outcome : undefined;
  });

  /** Commands joined by semicolons: as text, an unchanged intent asks for no new preview. */
  private readonly intent: ReadonlySignal<string> = computed(() => {
    if (!this.client.canAct.value) return '';
    const pointedAt = this.commandsAt(this.cursor.value, this.ability.value).join(';');
    return this.attendedClose.value ?? (pointedAt || (this.client.hint.value ?? ''));
  });

  constructor(readonly client: SkirmishTable) {}

  /** Keeps the previews up to date until the returned function is called. */
  start(): () => void {
    const { client } = this;
    return stopAll(
      effect(() => {
        const intent = this.intent.value;
        if (intent === '' || client.snapshot.value.legal.length === 0) {
          this.outcome.value = undefined;
          return undefined;
        }
        return this.ask([intent.split(';')], ([outcome]) => {
          this.outcome.value = outcome;
        });
      }),
      effect(() => {
        const { legal } = client.snapshot.value;
        batch(() => {
          // After a command the keyboard starts again from the acting unit.
          if (this.steeredTo.peek() === this.cursor.peek()) this.cursor.value = undefined;
          this.steeredTo.value = undefined;
          this.selected.value = undefined;
          this.closes.value = {};
        });
        if (!legal.includes('wait')) return undefined;
        return this.ask([['wait'], ['end']], ([wait, end]) => {
          this.closes.value = { wait, end } as Record<Close, Foreseen>;
        });
      }),
      effect(() => {
        if (client.hint.value === undefined) return;
        batch(() => {
          this.cursor.value = undefined;
          this.selected.value = undefined;
        });
      }),
    );
  }

  /** Acts on the square under the cursor. */
  confirm(): void {
    const ability = this.view.peek().turn?.abilities.find(({ id }) => id === this.selected.peek());
    const commands = this.commandsAt(this.cursor.peek(), ability);
    if (commands.length > 0) this.client.submit(commands);
  }

  /** Picks an ability, or puts it down. One that needs no aiming can be used at once. */
  choose(ability: AbilityView, usesAtOnce: boolean): void {
    if (!this.client.canAct.peek()) return;
    const isSelected = this.selected.peek() === ability.id;
    if (ability.aims.length === 0) {
      this.client.refuse(ability.whyNot ?? '');
    } else if (this.isCentred(ability) && (usesAtOnce || isSelected)) {
      this.client.submit(ability.aims[0].commands);
    } else {
      playSound('select');
      this.selected.value = isSelected ? undefined : ability.id;
    }
  }

  toggleThreat(): void {
    this.showsThreat.value = !this.showsThreat.peek();
  }

  cancel(): void {
    this.selected.value = undefined;
  }

  /** Handlers that make hovering over a panel's row the same as hovering over its square. */
  pointsAt(tile: number): { onPointerEnter(): void; onPointerLeave(): void } {
    const point = (at: number | undefined) => (): void => {
      this.cursor.value = at;
    };
    return { onPointerEnter: point(tile < 0 ? undefined : tile), onPointerLeave: point(undefined) };
  }

  nudgeCursor(across: number, down: number): void {
    const view = this.view.peek();
    const from = this.cursor.peek() ?? actorOf(view)?.tile ?? 0;
    this.steer(squaresOf(view).beside(from, across, down) ?? from);
  }

  /** Moves the cursor on to the next square that is worth acting on. */
  nextTarget(): void {
    const { view, seat } = this.client.snapshot.peek();
    const units = view.turn ? foesOf(view, seat) : foesOf(view, 1 - seat);
    const tiles = (this.ability.peek()?.aims ?? units).map(({ tile }) => tile);
    this.steer(tiles[(tiles.indexOf(this.cursor.peek() ?? -1) + 1) % tiles.length]);
  }

  /** The keyboard takes over from wherever the pointer was left resting. */
  private steer(tile: number | undefined): void {
    batch(() => {
      this.cursor.value = tile;
      this.steeredTo.value = tile;
      this.attendedPlace.value = undefined;
      this.attendedClose.value = undefined;
    });
  }

  private isCentred({ id }: AbilityView): boolean {
    return this.view.peek().glossary.abilities[id].range === '';
  }

  private commandsAt(
    tile: number | undefined,
    ability: AbilityView | undefined,
  ): readonly string[] {
    const view = this.view.value;
    if (ability !== undefined && this.isCentred(ability)) return ability.aims[0]?.commands ?? [];
    if (tile === undefined) return [];
    const square = squaresOf(view).name(tile);
    const target = unitAt(view, tile);
    if (view.turn === undefined) return target ? [`mark ${square}`] : [];
    // A command that will be refused is still put to the rules, which give the reason.
    if (ability)
      return (
        ability.aims.find((aim) => aim.tile === tile)?.commands ?? [`use ${ability.id} ${square}`]
      );
    if (target === undefined) return [`move ${square}`];
    return target.side === actorOf(view)?.side ? [] : this.attackOn(view.turn, tile, square);
  }

  /** The first primary that can strike the foe, from here if possible and else after a walk. */
  private attackOn({ abilities }: TurnView, tile: number, square: string): readonly string[] {
    const { glossary } = this.view.value;
    const plans = abilities
      .filter(({ id }) => !glossary.abilities[id].isCantrip && glossary.abilities[id].radius === 0)
      .flatMap(({ aims }) => aims.filter((aim) => aim.tile === tile).map((aim) => aim.commands));
    return (
      plans.find((plan) => plan.length === 1) ?? plans[0] ?? [`use ${abilities[0].id} ${square}`]
    );
  }

  /** Previews each plan. The returned function withdraws the question. */
  private ask(
    plans: readonly string[][],
    answer: (outcomes: (Outcome | undefined)[]) => void,
  ): () => void {
    let isWanted = true;
    Promise.all(plans.map((plan) => this.client.preview(plan))).then(
      (outcomes) => isWanted && answer(outcomes),
    );
    return () => {
      isWanted = false;
    };
  }
}
