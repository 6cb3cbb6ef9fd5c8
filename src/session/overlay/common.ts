// The layers and shortcuts that follow from a game's declaration alone.
import type { Entry } from '../../engine/content/tables.ts';
import { InputError } from '../../engine/errors.ts';
import {
  type BaseState,
  type Component,
  type Declaration,
  TILES,
} from '../../engine/state/declaration.ts';
import {
  type Entity,
  entity,
  int,
  member,
  NOBODY,
  NONE,
  oneOf,
} from '../../engine/state/fields.ts';
import type { Layout } from '../../engine/state/layout.ts';
import {
  type MapLayer,
  type Shortcut,
  type ShortcutParam,
  shortcut,
} from '../../engine/workshop.ts';
import type { POSITION } from '../../systems/position.ts';
import { putFirst, putLast, type WithSlots } from '../../systems/slots.ts';
import { addStatus, UNTIMED, type WithStatuses } from '../../systems/statuses.ts';

/** Each layer or shortcut is offered only to a game that has the part of this that it uses. */
type State = BaseState<{ statuses: readonly Entry[] }> &
  WithSlots &
  WithStatuses & {
    readonly position: Component<typeof POSITION>;
    readonly enrolled: { readonly position: readonly Entity[] };
  };

const MAX_DURATION = 999;

export function commonLayers(layout: Layout): MapLayer<State>[] {
  if (layout.declaration.components?.position === undefined) return [];
  const names = layout.domainOf(entity());
  return [
    {
      label: 'Tile ids',
      note: 'Each tile as commands and scenarios name it.',
      draw: () => layout.members(TILES).map((text, tile) => ({ tile, text })),
    },
    {
      label: 'Occupancy',
      note: 'Who is on each tile.',
      draw: ({ enrolled, position }) =>
        enrolled.position
          .filter((each) => position.tile[each] !== NONE)
          .map((each) => ({
            tile: position.tile[each],
            tone: 'note',
            text: String(names.write(each)),
          })),
    },
  ];
}

function oneWith(component: string): ShortcutParam {
  return { field: entity(), among: component };
}

function checkPlaced({ position }: State, who: Entity): void {
  if (position.tile[who] === NONE) throw new InputError('it is not on the board');
}

const BY_COMPONENT: Readonly<Record<string, Shortcut<State>>> = {
  position: shortcut(
    'Move',
    { who: oneWith('position'), to: member(TILES) },
    (state: State, { who, to }) => {
      checkPlaced(state, who);
      state.position.tile[who] = to;
    },
  ),
  statuses: shortcut(
    'Set a status',
    {
      who: oneWith('statuses'),
      status: member('statuses'),
      'time left': { ...int(UNTIMED, MAX_DURATION), initial: 1 },
    },
    (state: State, { who, status, 'time left': left }) => {
      checkPlaced(state, who);
      addStatus(state, who, state.content.statuses[status], left, NOBODY);
    },
  ),
  contained: shortcut(
    'Put in a container',
    { what: oneWith('contained'), into: oneWith('container'), at: oneOf('top', 'bottom') },
    (state: State, { what, into, at }) => (at === 0 ? putFirst : putLast)(state, into, what),
  ),
};

export function commonShortcuts({ components = {} }: Declaration): Shortcut<State>[] {
  return Object.entries(BY_COMPONENT).flatMap(([component, each]) =>
    component in components ? [each] : [],
  );
}
