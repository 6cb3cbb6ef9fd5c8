// What each part of the default screen is given, so that a game can replace one and keep the rest.
import type { ReadonlySignal } from '@preact/signals';
import type { DefaultView, Tabletop, TabletopEvent } from '../../defaults/tabletop.ts';
import type { MatchClient } from '../client.ts';

/** Something on the screen that a command can name. A `piece` may be a card, a die or a zone. */
export interface Target {
  readonly kind: 'piece' | 'tile' | 'seat';
  /** As the command spells it. */
  readonly word: string;
}

/** A target that is `legal` glows. One that is `picked` is part of the command being put together. */
export type TargetState = 'legal' | 'picked' | 'hinted' | 'idle';

/** Shows one event, which has made `before` into `after`. */
export type EventAnimator = (
  event: TabletopEvent,
  before: Tabletop,
  after: Tabletop,
) => Promise<void>;

/** Puts commands together from clicks and keys, and takes the screen through each event in turn. */
export interface TabletopController<View extends DefaultView = DefaultView> {
  readonly client: MatchClient<View, TabletopEvent>;
  /** That of the last snapshot. */
  readonly view: ReadonlySignal<View>;
  /** What is on show. It changes after each event's animation, and then becomes the view's. */
  readonly tabletop: ReadonlySignal<Tabletop>;
  /** What the command that is pointed at is sure to make of the tabletop. */
  readonly preview: ReadonlySignal<Tabletop | undefined>;
  /** What the pointer or the keys are on. */
  readonly pointed: ReadonlySignal<Target | undefined>;
  /** Every target that is not `idle`, by kind and then by word. */
  readonly targets: ReadonlySignal<
    Readonly<Record<Target['kind'], ReadonlyMap<string, TargetState>>>
  >;
  /** Takes the first of these that can be picked, as when a piece stands on a tile; or says why none can. */
  pick(...targets: readonly Target[]): void;
  /** The same for hovering. With none, nothing is pointed at. */
  point(...targets: readonly Target[]): void;
  /** Takes back the last pick. */
  cancel(): void;
  /** Has a part animate its share of each event, until the answer is called. */
  animateWith(animator: EventAnimator): () => void;
}

/** What each part of the default screen is given, such as a `Board` of your own. */
export interface PartProps<View extends DefaultView = DefaultView> {
  readonly controller: TabletopController<View>;
}
