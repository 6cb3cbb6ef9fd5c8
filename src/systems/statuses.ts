// Timed and stacking conditions. The game's content has the table `statuses`.
import { query } from 'bitecs';
import type { Entry } from '../engine/content/tables.ts';
import type { Component } from '../engine/state/declaration.ts';
import {
  type Entity,
  entity,
  int,
  member,
  NOBODY,
  NONE,
  perMember,
  seenBy,
} from '../engine/state/fields.ts';
import type { OverlayNames, System, SystemOverlay } from '../engine/system.ts';
import { entityWith, shortcut } from '../engine/workshop.ts';
import { checkNotOffBoard } from './position.ts';

/** The duration of a status that no tick wears down: a rule of the game ends it. */
export const UNTIMED = -1;
const MAX_DURATION = 9999;

const STATUSES = {
  left: perMember('statuses', int(UNTIMED, MAX_DURATION)),
  source: perMember('statuses', entity()),
};

export interface WithStatuses {
  readonly statuses: Component<typeof STATUSES>;
  readonly enrolled: { readonly statuses: readonly Entity[] };
}

/** Timed and stacking conditions, which `viewers` see. The game needs a table called `statuses`. */
export function statusSystem(viewers: string): System<WithStatuses> {
  return {
    name: 'statuses',
    components: { statuses: seenBy(viewers, STATUSES) },
    queries: (ecs, { statuses }) => ({ statuses: query(ecs, [statuses]) }),
    overlay,
  };
}

/** Whether the bearer has the status, timed or not. */
export function hasStatus(state: WithStatuses, bearer: Entity, status: Entry): boolean {
  return state.statuses.left[status.index][bearer] !== 0;
}

/** The first of the statuses that the bearer has. */
export function anyStatus<Status extends Entry>(
  state: WithStatuses,
  bearer: Entity,
  statuses: readonly Status[],
): Status | undefined {
  for (const status of statuses) if (hasStatus(state, bearer, status)) return status;
  return undefined;
}

/** The ticks that a status has left, or `UNTIMED`, or its doses if it stacks; 0 if the bearer lacks it. */
export function timeLeft(state: WithStatuses, bearer: Entity, status: Entry): number {
  return state.statuses.left[status.index][bearer];
}

/** Who gave the bearer the status, or `NOBODY`. */
export function statusSource(state: WithStatuses, bearer: Entity, status: Entry): Entity {
  return state.statuses.source[status.index][bearer];
}

/** Gives the bearer a status for so many ticks. Giving it again resets the timer; nothing stacks. */
export function addStatus(
  { statuses }: WithStatuses,
  bearer: Entity,
  status: Pick<Entry, 'index'>,
  duration: number,
  source: Entity,
): void {
  statuses.left[status.index][bearer] = duration;
  statuses.source[status.index][bearer] = source;
}

/** Adds doses of a status that adds up, and that a rule ends. `timeLeft` then counts doses, not ticks. */
export function stackStatus(
  { statuses }: WithStatuses,
  bearer: Entity,
  status: Entry,
  doses: number,
): void {
  const left = statuses.left[status.index];
  left[bearer] = Math.min(MAX_DURATION, left[bearer] + doses);
}

/** Ends a status, with all its doses. */
export function removeStatus(state: WithStatuses, bearer: Entity, status: Entry): void {
  addStatus(state, bearer, status, 0, NOBODY);
}

/** Whether any status of anybody's is being worn down by ticks. */
export function hasTimers({ statuses }: WithStatuses): boolean {
  return statuses.left.some((left) => left.some((ticks) => ticks > 0));
}

/**
 * One tick passes for every timer. `expire` must remove the status whose time has run out.
 * Returns whether any of those timers is still running.
 */
export function tickStatuses<State extends WithStatuses, Status extends Entry>(
  state: State,
  table: readonly Status[],
  expire: (state: State, bearer: Entity, status: Status) => void,
): boolean {
  const bearers = state.enrolled.statuses;
  let isRunning = false;
  for (const status of table) {
    const left = state.statuses.left[status.index];
    for (let place = 0; place < bearers.length; place++) {
      const bearer = bearers[place];
      if (left[bearer] <= 0) continue;
      if (left[bearer] === 1) expire(state, bearer, status);
      else {
        left[bearer]--;
        isRunning = true;
      }
    }
  }
  return isRunning;
}

function overlay(names: OverlayNames): SystemOverlay<WithStatuses> {
  const borne = ({ statuses }: WithStatuses, bearer: Entity): string[] =>
    names.members('statuses').filter((_, index) => statuses.left[index][bearer] !== 0);
  return {
    layers: [
      {
        label: 'Statuses',
        note: 'The statuses that each piece has.',
        draw: (state) =>
          state.enrolled.statuses
            .map((bearer) => ({ bearer, text: borne(state, bearer).join(', ') }))
            .filter(({ text }) => text !== '')
            .map(({ bearer, text }) => ({
              tile: names.tileOf(bearer) ?? NONE,
              tone: 'note',
              text,
            })),
      },
    ],
    shortcuts: [
      shortcut(
        'Set a status',
        {
          who: entityWith('statuses'),
          status: member('statuses'),
          'time left': { ...int(UNTIMED, MAX_DURATION), initial: 1 },
        },
        (state: WithStatuses, { who, status, 'time left': left }) => {
          checkNotOffBoard(names, who);
          addStatus(state, who, { index: status }, left, NOBODY);
        },
      ),
    ],
    sections: [
      {
        title: 'Statuses: time left, or −1 until a rule ends it',
        style: { kind: 'cells' },
        rows: (state) =>
          state.enrolled.statuses.flatMap((entity) =>
            borne(state, entity).map((label) => ({
              entity,
              field: `statuses.left.${label}`,
              label,
            })),
          ),
      },
    ],
  };
}
