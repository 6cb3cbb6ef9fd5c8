// What a creature that no seat controls does with an action: sleep, chase, flee or wander.
import type { Dice } from '../engine/dice.ts';
import type { Component } from '../engine/state/declaration.ts';
import { type Entity, int, member, NONE, oneOf } from '../engine/state/fields.ts';
import type { EightWayGrid } from './eight-way-grid.ts';
import type { POSITION } from './position.ts';
import type { Tile } from './topology.ts';

const MOODS = ['dormant', 'wandering', 'hunting', 'fleeing'] as const;
export type Mood = (typeof MOODS)[number];
export const MOST_PATIENCE = 99;

export const BEHAVIOUR = {
  mood: oneOf(...MOODS),
  /** Where it last knew its prey to be. */
  trail: member('tiles'),
  /** For how many more actions it follows the trail without sight. */
  patience: int(0, MOST_PATIENCE),
};

/** How it makes for a tile. */
export type Gait = 'straight' | 'pathfinding' | 'erratic' | 'rooted';

export interface Behaving {
  readonly behaviour: Component<typeof BEHAVIOUR>;
  readonly position: Component<typeof POSITION>;
  readonly board: EightWayGrid;
}

/** What a game tells the system about its creatures and their world. */
export interface Habitat<State> {
  dice(state: State): Dice;
  prey(state: State): Tile;
  gait(state: State, creature: Entity): Gait;
  patience(state: State): number;
  sees(state: State, creature: Entity, tile: Tile): boolean;
  canStrike(state: State, from: Tile, to: Tile): boolean;
  canStep(state: State, from: Tile, to: Tile): boolean;
  /** The first step of a shortest path, or `NONE`. */
  route(state: State, from: Tile, to: Tile): Tile;
  isAfraid(state: State, creature: Entity): boolean;
  /** Whether it lets a chasing step go by. */
  hesitates(state: State, creature: Entity): boolean;
  /** Something that it wants more than its prey, or `NONE`. */
  lure(state: State, creature: Entity): Tile;
}

export function moodOf({ behaviour }: Behaving, creature: Entity): Mood {
  return MOODS[behaviour.mood[creature]];
}

function setMood({ behaviour }: Behaving, creature: Entity, mood: Mood): void {
  behaviour.mood[creature] = MOODS.indexOf(mood);
}

/** Puts it on the trail of its prey. */
export function alert<State extends Behaving>(
  state: State,
  habitat: Habitat<State>,
  creature: Entity,
): void {
  setMood(state, creature, 'hunting');
  state.behaviour.trail[creature] = habitat.prey(state);
  state.behaviour.patience[creature] = habitat.patience(state);
}

export function resetBehaviour(state: Behaving, creature: Entity): void {
  setMood(state, creature, 'dormant');
  state.behaviour.trail[creature] = NONE;
  state.behaviour.patience[creature] = 0;
}

function stray<State extends Behaving>(state: State, habitat: Habitat<State>, from: Tile): Tile {
  const to = from + habitat.dice(state).pick(state.board.steps);
  return habitat.canStep(state, from, to) ? to : NONE;
}

/** Straight at the goal, or along either axis if that is blocked. */
function beeline<State extends Behaving>(
  state: State,
  habitat: Habitat<State>,
  from: Tile,
  goal: Tile,
): Tile {
  const { x, y, width } = state.board;
  const across = Math.sign(x[goal] - x[from]);
  const down = Math.sign(y[goal] - y[from]) * width;
  if (habitat.canStep(state, from, from + across + down)) return from + across + down;
  if (across === 0 || down === 0) return NONE;
  if (habitat.canStep(state, from, from + across)) return from + across;
  return habitat.canStep(state, from, from + down) ? from + down : NONE;
}

function retreat<State extends Behaving>(
  state: State,
  habitat: Habitat<State>,
  from: Tile,
  threat: Tile,
): Tile {
  const { board } = state;
  const remoteness = (tile: Tile): number =>
    board.distance(tile, threat) + board.squares.distance(tile, threat);
  let best = from;
  for (const step of board.steps) {
    const to = from + step;
    if (remoteness(to) > remoteness(best) && habitat.canStep(state, from, to)) best = to;
  }
  return best === from ? NONE : best;
}

/** Follows its prey by sight, then by memory until its patience runs out. */
function track<State extends Behaving>(
  state: State,
  habitat: Habitat<State>,
  creature: Entity,
): void {
  const { patience } = state.behaviour;
  if (habitat.sees(state, creature, habitat.prey(state))) alert(state, habitat, creature);
  else if (patience[creature] > 0) patience[creature]--;
  else setMood(state, creature, 'wandering');
}

/** The tile that a waking creature steps on, or strikes at if its prey is there; or `NONE`. */
export function decide<State extends Behaving>(
  state: State,
  habitat: Habitat<State>,
  creature: Entity,
): Tile {
  const from = state.position.tile[creature];
  const prey = habitat.prey(state);
  const gait = habitat.gait(state, creature);
  if (habitat.isAfraid(state, creature)) {
    setMood(state, creature, 'fleeing');
    return gait === 'rooted' ? NONE : retreat(state, habitat, from, prey);
  }
  if (moodOf(state, creature) === 'fleeing') setMood(state, creature, 'wandering');
  if (habitat.canStrike(state, from, prey)) {
    alert(state, habitat, creature);
    return prey;
  }
  if (gait === 'rooted') return NONE;
  if (gait === 'erratic') return stray(state, habitat, from);
  track(state, habitat, creature);
  const lure = habitat.lure(state, creature);
  if (lure !== NONE) return beeline(state, habitat, from, lure);
  const trail = state.behaviour.trail[creature];
  if (moodOf(state, creature) !== 'hunting' || trail === from) return stray(state, habitat, from);
  if (habitat.hesitates(state, creature)) return NONE;
  if (gait === 'straight') return beeline(state, habitat, from, trail);
  const step = habitat.route(state, from, trail);
  return step !== NONE && habitat.canStep(state, from, step) ? step : NONE;
}
