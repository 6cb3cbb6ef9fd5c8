// What a creature that no seat controls does with an action: sleep, chase, flee or wander.
import { query } from 'bitecs';
import type { Dice } from '../engine/dice.ts';
import type { Component } from '../engine/state/declaration.ts';
import { type Entity, int, member, NONE, oneOf, seenBy } from '../engine/state/fields.ts';
import type { OverlayNames, System, SystemOverlay } from '../engine/system.ts';
import { maxBy } from '../engine/util/lists.ts';
import type { TileMark } from '../engine/workshop.ts';
import type { WithPosition } from './position.ts';
import type { EightWayGrid } from './topology/eight-way-grid.ts';
import type { Tile } from './topology/topology.ts';

const MOODS = ['dormant', 'wandering', 'hunting', 'fleeing'] as const;
/** What a creature is doing. It starts dormant. */
export type Mood = (typeof MOODS)[number];
/** The most actions for which a creature can follow a trail without sight. */
export const MAX_PATIENCE = 99;

const BEHAVIOUR = {
  mood: oneOf(...MOODS),
  /** Where it last knew its target to be. */
  trail: member('tiles'),
  /** For how many more actions it follows the trail without sight. */
  patience: int(0, MAX_PATIENCE),
};

/** How a creature makes for a tile. */
export type Movement = 'straight' | 'pathfinding' | 'erratic' | 'stationary';

export interface WithBehaviour extends WithPosition {
  readonly behaviour: Component<typeof BEHAVIOUR>;
  readonly enrolled: WithPosition['enrolled'] & { readonly behaviour: readonly Entity[] };
}

/** The game keeps the grid among its caches. */
type OnGrid = WithBehaviour & { readonly board: EightWayGrid };

/**
 * Creatures that no seat controls, which sleep, chase, flee or wander. Their pool must also have a
 * position. `viewers` see a creature's mood; what it remembers, nobody does.
 */
export function behaviourSystem(viewers: string): System<WithBehaviour> {
  return {
    name: 'behaviour',
    components: { behaviour: { ...BEHAVIOUR, ...seenBy(viewers, { mood: BEHAVIOUR.mood }) } },
    findMistake({ pools = {} }) {
      const [lacking] =
        Object.entries(pools).find(
          ([, { components }]) =>
            components?.includes('behaviour') && !components.includes('position'),
        ) ?? [];
      return (
        lacking && `pools.${lacking} has behaviourSystem, which needs positionSystem beside it`
      );
    },
    queries: (ecs, { behaviour, position }) => ({ behaviour: query(ecs, [behaviour, position]) }),
    overlay,
  };
}

/** What a game tells the system about its creatures and their surroundings. */
export interface BehaviourRules<State> {
  dice(state: State): Dice;
  target(state: State): Tile;
  /** Without it, every creature finds its way by `pathStep`. */
  movement?(state: State, creature: Entity): Movement;
  patience(state: State): number;
  sees(state: State, creature: Entity, tile: Tile): boolean;
  /** Without it, a creature strikes at any of its eight neighbours. */
  canStrike?(state: State, from: Tile, to: Tile): boolean;
  canStep(state: State, from: Tile, to: Tile): boolean;
  /** The first step of a shortest path, or `NONE`. */
  pathStep(state: State, from: Tile, to: Tile): Tile;
  shouldFlee?(state: State, creature: Entity): boolean;
  /** Whether it lets a chasing step go by. */
  hesitates?(state: State, creature: Entity): boolean;
  /** Something that it wants more than its target, or `NONE`. */
  distraction?(state: State, creature: Entity): Tile;
}

/** What the creature is doing now. */
export function moodOf({ behaviour }: WithBehaviour, creature: Entity): Mood {
  return MOODS[behaviour.mood[creature]];
}

function setMood({ behaviour }: WithBehaviour, creature: Entity, mood: Mood): void {
  behaviour.mood[creature] = MOODS.indexOf(mood);
}

/** Puts the creature on the trail of its target, waking it if need be. */
export function startHunting<State extends OnGrid>(
  state: State,
  rules: BehaviourRules<State>,
  creature: Entity,
): void {
  setMood(state, creature, 'hunting');
  state.behaviour.trail[creature] = rules.target(state);
  state.behaviour.patience[creature] = rules.patience(state);
}

/** Leaves the creature dormant and with no trail, as a new one should be. */
export function resetBehaviour(state: WithBehaviour, creature: Entity): void {
  setMood(state, creature, 'dormant');
  state.behaviour.trail[creature] = NONE;
  state.behaviour.patience[creature] = 0;
}

function randomStep<State extends OnGrid>(
  state: State,
  rules: BehaviourRules<State>,
  from: Tile,
): Tile {
  const to = from + rules.dice(state).pick(state.board.steps);
  return rules.canStep(state, from, to) ? to : NONE;
}

/** Straight at the goal, or along either axis if that is blocked. */
function straightStep<State extends OnGrid>(
  state: State,
  rules: BehaviourRules<State>,
  from: Tile,
  goal: Tile,
): Tile {
  const { x, y, width } = state.board;
  const across = Math.sign(x[goal] - x[from]);
  const down = Math.sign(y[goal] - y[from]) * width;
  if (rules.canStep(state, from, from + across + down)) return from + across + down;
  if (across === 0 || down === 0) return NONE;
  if (rules.canStep(state, from, from + across)) return from + across;
  return rules.canStep(state, from, from + down) ? from + down : NONE;
}

function fleeingStep<State extends OnGrid>(
  state: State,
  rules: BehaviourRules<State>,
  from: Tile,
  threat: Tile,
): Tile {
  const { board } = state;
  const distanceFromThreat = (tile: Tile): number =>
    board.distance(tile, threat) + board.squares.distance(tile, threat);
  const open = board.steps
    .map((step) => from + step)
    .filter((to) => rules.canStep(state, from, to));
  return maxBy(open, distanceFromThreat, distanceFromThreat(from)) ?? NONE;
}

/** Follows its target by sight, then by memory until its patience runs out. */
function trackTarget<State extends OnGrid>(
  state: State,
  rules: BehaviourRules<State>,
  creature: Entity,
): void {
  const { patience } = state.behaviour;
  if (rules.sees(state, creature, rules.target(state))) startHunting(state, rules, creature);
  else if (patience[creature] > 0) patience[creature]--;
  else setMood(state, creature, 'wandering');
}

/**
 * Updates an awake creature's mood, and gives the tile that it steps on, or strikes at if its
 * target is there; or `NONE`. The game then moves it.
 */
export function chooseStep<State extends OnGrid>(
  state: State,
  rules: BehaviourRules<State>,
  creature: Entity,
): Tile {
  const from = state.position.tile[creature];
  const target = rules.target(state);
  const movement = rules.movement?.(state, creature) ?? 'pathfinding';
  if (rules.shouldFlee?.(state, creature)) {
    setMood(state, creature, 'fleeing');
    return movement === 'stationary' ? NONE : fleeingStep(state, rules, from, target);
  }
  if (moodOf(state, creature) === 'fleeing') setMood(state, creature, 'wandering');
  if (rules.canStrike?.(state, from, target) ?? state.board.distance(from, target) === 1) {
    startHunting(state, rules, creature);
    return target;
  }
  if (movement === 'stationary') return NONE;
  if (movement === 'erratic') return randomStep(state, rules, from);
  trackTarget(state, rules, creature);
  const distraction = rules.distraction?.(state, creature) ?? NONE;
  if (distraction !== NONE) return straightStep(state, rules, from, distraction);
  const trail = state.behaviour.trail[creature];
  if (moodOf(state, creature) !== 'hunting' || trail === from)
    return randomStep(state, rules, from);
  if (rules.hesitates?.(state, creature)) return NONE;
  if (movement === 'straight') return straightStep(state, rules, from, trail);
  const step = rules.pathStep(state, from, trail);
  return step !== NONE && rules.canStep(state, from, step) ? step : NONE;
}

function overlay(names: OverlayNames): SystemOverlay<WithBehaviour> {
  const marksOf = (state: WithBehaviour, creature: Entity): TileMark[] => {
    const tile = state.position.tile[creature];
    const mood = moodOf(state, creature);
    const text = `${names.nameOf(creature)} ${mood}`;
    if (mood !== 'hunting') return [{ tile, tone: 'note', text }];
    const to = state.behaviour.trail[creature];
    const arrow: TileMark[] = to === NONE || to === tile ? [] : [{ tile, to, tone: 'bad' }];
    return [{ tile, tone: 'bad', text }, ...arrow];
  };
  return {
    layers: [
      {
        label: 'Monsters',
        note: "Each monster's mood, and where it thinks its target is.",
        draw: (state) => state.enrolled.behaviour.flatMap((creature) => marksOf(state, creature)),
      },
    ],
  };
}
