import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { MatchClient, Preview } from '../../../kit/client.ts';
import { BaseController } from '../../../kit/controller.ts';
import { stopAll } from '../../../kit/lifecycle.ts';
import { refuse } from '../../../kit/remark.ts';
import { playSound } from '../../../kit/sound.ts';
import { hoverProps } from '../../../kit/widgets/Button.tsx';
import type { AbilityView, SkirmishEvent, SkirmishView, TurnView } from '../view.ts';
import { actorOf, foesOf, squaresOf, unitAt } from './lookup.ts';

export type SkirmishClient = MatchClient<SkirmishView, SkirmishEvent>;
export type SkirmishPreview = Preview<SkirmishView, SkirmishEvent>;
export type LegalPreview = Exclude<SkirmishPreview, { refused: string }>;
/** The two commands that close a turn. */
export type ClosingCommand = 'wait' | 'end';

function ifLegal(preview: SkirmishPreview | undefined): LegalPreview | undefined {
  return preview?.refused === undefined ? preview : undefined;
}

/** What the player is pointing at, the commands that it stands for, and what they would do. */
export class Controller extends BaseController<SkirmishView, SkirmishEvent> {
  /** The ability picked for aiming. */
  readonly selected = signal<string | undefined>(undefined);
  /** The place in the hand of the card under the pointer or the focus. */
  readonly highlightedPlace = signal<number | undefined>(undefined);
  readonly highlightedClose = signal<ClosingCommand | undefined>(undefined);
  readonly showsThreat = signal(false);
  readonly preview = signal<SkirmishPreview | undefined>(undefined);
  readonly closePreviews = signal<Partial<Record<ClosingCommand, LegalPreview>>>({});

  /** The ability whose range is on show. */
  readonly ability: ReadonlySignal<AbilityView | undefined> = computed(() => {
    const abilities = this.view.value.turn?.abilities ?? [];
    return (
      abilities[this.highlightedPlace.value ?? -1] ??
      abilities.find(({ id }) => id === this.selected.value)
    );
  });

  /** The preview, unless the commands would be refused. */
  readonly legalPreview: ReadonlySignal<LegalPreview | undefined> = computed(() =>
    ifLegal(this.preview.value),
  );

  /** Commands joined by semicolons: as text, an unchanged intent asks for no new preview. */
  private readonly intent: ReadonlySignal<string> = computed(() => {
    if (!this.client.canAct.value) return '';
    const pointedAt = this.commandsAt(this.cursor.tile.value, this.ability.value).join(';');
    return this.highlightedClose.value ?? (pointedAt || (this.client.hint.value ?? ''));
  });

  /** Keeps the previews up to date until the returned function is called. */
  start(): () => void {
    const { client, cursor } = this;
    return stopAll(
      effect(() => {
        const intent = this.intent.value;
        if (intent === '' || client.snapshot.value.legal.length === 0) {
          this.preview.value = undefined;
          return undefined;
        }
        return this.requestPreviews([intent.split(';')], ([preview]) => {
          this.preview.value = preview;
        });
      }),
      effect(() => {
        const { legal } = client.snapshot.value;
        batch(() => {
          // After a command the keyboard starts again from the acting unit.
          const tile = cursor.tile.peek();
          cursor.reset(tile === cursor.steered.peek() ? undefined : tile);
          this.selected.value = undefined;
          this.closePreviews.value = {};
        });
        if (!legal.includes('wait')) return undefined;
        return this.requestPreviews([['wait'], ['end']], ([wait, end]) => {
          this.closePreviews.value = { wait: ifLegal(wait), end: ifLegal(end) };
        });
      }),
      effect(() => {
        if (client.hint.value === undefined) return;
        batch(() => {
          cursor.hover(undefined);
          this.selected.value = undefined;
        });
      }),
    );
  }

  click(tile: number | undefined): void {
    this.cursor.hover(tile);
    this.confirm();
  }

  /** Acts on the square under the cursor. */
  confirm(): void {
    const ability = this.view.peek().turn?.abilities.find(({ id }) => id === this.selected.peek());
    const commands = this.commandsAt(this.cursor.tile.peek(), ability);
    if (commands.length > 0) this.client.submit(commands);
  }

  /** Picks an ability, or puts it down. One that needs no aiming can be used at once. */
  choose(ability: AbilityView, { usesAtOnce = false } = {}): void {
    if (!this.client.canAct.peek()) return;
    const isSelected = this.selected.peek() === ability.id;
    if (ability.aims.length === 0) {
      refuse(ability.whyNot ?? '');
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
  hoverPropsFor(tile: number): ReturnType<typeof hoverProps> {
    return hoverProps(tile < 0 ? undefined : tile, (at) => this.cursor.hover(at));
  }

  moveCursor(across: number, down: number): void {
    const view = this.view.peek();
    batch(() => {
      this.cursor.step(actorOf(view)?.tile ?? 0, (tile) =>
        squaresOf(view).beside(tile, across, down),
      );
      this.clearHighlights();
    });
  }

  /** Moves the cursor on to the next square that can be acted on. */
  nextTarget(): void {
    const { view, currentSeat } = this.client.snapshot.peek();
    const units = view.turn ? foesOf(view, currentSeat) : foesOf(view, 1 - currentSeat);
    batch(() => {
      this.cursor.cycle(this.ability.peek()?.aims ?? units);
      this.clearHighlights();
    });
  }

  /** The keyboard takes over from wherever the pointer was left resting. */
  private clearHighlights(): void {
    this.highlightedPlace.value = undefined;
    this.highlightedClose.value = undefined;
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
    const sequences = abilities
      .filter(({ id }) => !glossary.abilities[id].isCantrip && glossary.abilities[id].radius === 0)
      .flatMap(({ aims }) => aims.filter((aim) => aim.tile === tile).map((aim) => aim.commands));
    return (
      sequences.find((commands) => commands.length === 1) ??
      sequences[0] ?? [`use ${abilities[0].id} ${square}`]
    );
  }

  /** Previews each list of commands. The returned function drops the results. */
  private requestPreviews(
    sequences: readonly string[][],
    onReady: (outcomes: (SkirmishPreview | undefined)[]) => void,
  ): () => void {
    let isCurrent = true;
    Promise.all(sequences.map((commands) => this.client.preview(commands))).then(
      (outcomes) => isCurrent && onReady(outcomes),
    );
    return () => {
      isCurrent = false;
    };
  }
}
