import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import {
  BaseController,
  hoverProps,
  type MatchClient,
  type Pressable,
  type Preview,
  playSound,
  refuse,
  stopAll,
} from 'turnwright/kit';
import type {
  AbilityView,
  ClosingCommand,
  SkirmishEvent,
  SkirmishView,
  TurnView,
} from '../view.ts';
import { actorOf, foesOf, squaresOf, strikesOf, unitAt } from './lookup.ts';

export type SkirmishClient = MatchClient<SkirmishView, SkirmishEvent>;
export type SkirmishPreview = Preview<SkirmishView, SkirmishEvent>;
export type LegalPreview = Exclude<SkirmishPreview, { refused: string }>;

const NO_SQUARE = 'Point at a square first, with the mouse or the arrow keys.';

/** The acting unit's turn as the preview leaves it, unless the preview ends it. */
export function turnAfter(preview: LegalPreview | undefined): TurnView | undefined {
  return preview?.events.some(({ type }) => type === 'turnBegan') ? undefined : preview?.view.turn;
}

/** What the player is pointing at, the commands that it stands for, and what they would do. */
export class Controller extends BaseController<SkirmishView, SkirmishEvent> {
  /** The ability picked for aiming. */
  readonly selected = signal<string | undefined>(undefined);
  /** The ability whose card has the pointer or the focus. */
  readonly highlighted = signal<string | undefined>(undefined);
  readonly highlightedClose = signal<ClosingCommand | undefined>(undefined);
  readonly showsThreat = signal(false);
  readonly preview = signal<SkirmishPreview | undefined>(undefined);

  /** The ability whose range is on show. */
  readonly ability: ReadonlySignal<AbilityView | undefined> = computed(() => {
    return this.abilityNamed(this.highlighted.value) ?? this.abilityNamed(this.selected.value);
  });

  /** The preview, unless the commands would be refused. */
  readonly legalPreview: ReadonlySignal<LegalPreview | undefined> = computed(() => {
    const preview = this.preview.value;
    return preview?.refused === undefined ? preview : undefined;
  });

  /** Commands joined by semicolons: as text, an unchanged intent asks for no new preview. */
  private readonly intent: ReadonlySignal<string> = computed(() => {
    if (!this.client.canAct.value) return '';
    return this.highlightedClose.value ?? this.commandsFor(this.ability.value).join(';');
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
        let isCurrent = true;
        client.preview(intent.split(';')).then((preview) => {
          if (isCurrent) this.preview.value = preview;
        });
        return () => {
          isCurrent = false;
        };
      }),
      client.snapshot.subscribe(() =>
        batch(() => {
          // After a command the keyboard starts again from the acting unit.
          const tile = cursor.tile.peek();
          cursor.reset(tile === cursor.steered.peek() ? undefined : tile);
          this.selected.value = undefined;
        }),
      ),
      effect(() => {
        if (client.hint.value === undefined) return;
        batch(() => {
          cursor.hover(undefined);
          this.selected.value = undefined;
          this.clearHighlights();
        });
      }),
    );
  }

  override hover(tile: number | undefined): void {
    batch(() => {
      this.cursor.hover(tile);
      if (tile !== undefined) this.clearHighlights();
    });
  }

  click(tile: number | undefined): void {
    this.hover(tile);
    this.give(tile === undefined ? [] : this.commandsAt(tile, this.ability.peek()));
  }

  /** Acts on the square under the cursor, or plays the hint. */
  confirm(): void {
    this.give(this.commandsFor(this.abilityNamed(this.selected.peek())));
  }

  /** An ability's card. Its key only picks it, so that there is a preview before it is used. */
  card(ability: AbilityView, by: 'click' | 'key'): Pressable {
    return {
      whyNot: this.client.whyNot.value ?? ability.whyNot,
      onPress: () => this.choose(ability, by === 'click'),
      onHighlight: (isHighlighted) => {
        this.highlighted.value = isHighlighted ? ability.id : undefined;
      },
    };
  }

  /** Picks an ability, or puts it down. One that needs no aiming can be used at once. */
  private choose(ability: AbilityView, usesAtOnce: boolean): void {
    const isSelected = this.selected.peek() === ability.id;
    if (this.isCentred(ability) && (usesAtOnce || isSelected)) {
      this.client.submit(ability.aims[0].commands);
    } else {
      playSound('select');
      this.selected.value = isSelected ? undefined : ability.id;
    }
  }

  threatToggle(): Pressable {
    const { turn, winner } = this.view.value;
    const whyNone = winner === undefined ? 'The battle has not begun.' : 'The battle is over.';
    return {
      whyNot: turn ? undefined : whyNone,
      onPress: () => {
        this.showsThreat.value = !this.showsThreat.peek();
      },
    };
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
      this.cursor.cycle(this.abilityNamed(this.selected.peek())?.aims ?? units);
      this.clearHighlights();
    });
  }

  /** The board takes over from whichever button the pointer or the focus was left on. */
  private clearHighlights(): void {
    this.highlighted.value = undefined;
    this.highlightedClose.value = undefined;
  }

  private abilityNamed(id: string | undefined): AbilityView | undefined {
    return this.view.value.turn?.abilities.find((ability) => ability.id === id);
  }

  /** What is pointed at, or else the hint. */
  private commandsFor(ability: AbilityView | undefined): readonly string[] {
    const commands = this.commandsAt(this.cursor.tile.value, ability);
    const hint = this.client.hint.value;
    return commands.length > 0 || ability || hint === undefined ? commands : [hint];
  }

  private give(commands: readonly string[]): void {
    const tile = this.cursor.tile.peek();
    const view = this.view.peek();
    if (commands.length > 0) this.client.submit(commands);
    else if (tile === undefined) refuse(this.client.whyNot.peek() ?? NO_SQUARE);
    // It will be refused, and the rules give the reason.
    else this.client.submit([`${view.turn ? 'move' : 'mark'} ${squaresOf(view).name(tile)}`]);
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
    const sequences = strikesOf(this.view.value)
      .filter((aim) => aim.tile === tile)
      .map((aim) => aim.commands);
    return (
      sequences.find((commands) => commands.length === 1) ??
      sequences[0] ?? [`use ${abilities[0].id} ${square}`]
    );
  }
}
