// The one place where `turnPhase` changes, and where points are gained and lost.
import { NONE } from 'turnwright';
import {
  Deed,
  type DeedName,
  Moment,
  PHASES,
  Phase,
  type PlayTiming,
  Point,
} from '../../content/enums.ts';
import { activeSeat } from '../heroes.ts';
import { MAX_POINTS, type State } from '../state.ts';

export function phaseOf(state: State): number {
  return state.hero.turnPhase[state.turn.hero];
}

/** Which column of the timing table applies. */
export function momentOf(state: State): number {
  const phase = phaseOf(state);
  if (phase !== Phase.action) return phase;
  const { step } = state.fight;
  if (step === 'ranged') return Moment.ranged;
  if (step === 'block') return Moment.block;
  if (step === 'attack') return Moment.attack;
  return state.interaction.site === NONE ? Moment.action : Moment.interaction;
}

export function isFight(moment: number): boolean {
  return moment >= Moment.ranged;
}

/** Whatever points are in hand are lost at each change of phase (E10). */
export function enterPhase(state: State, phase: number): void {
  const { points, turn } = state;
  state.report?.({
    type: 'PhaseEntered',
    seat: activeSeat(state),
    phase: PHASES[phase],
    lostMove: points[Point.move],
    lostInfluence: Math.max(0, points[Point.influence]),
  });
  state.hero.turnPhase[turn.hero] = phase;
  turn.movePointsSpentThisPhase = 0;
  points.fill(0);
}

export function countDeed(state: State, deed: DeedName): void {
  state.tally.deeds[Deed[deed]][state.turn.hero]++;
}

/** Declaring an action in movement first ends movement, so no action ever runs in it (E8). */
export function declareAction(state: State, deed: DeedName): void {
  if (phaseOf(state) === Phase.movement) enterPhase(state, Phase.action);
  countDeed(state, deed);
}

/** Any command closes rest, unless a switch lets special effects off (E5). */
export function closeRest(state: State, timing: PlayTiming = 'normal'): void {
  if (timing !== 'special' || !state.content.rules.restAfterSpecials) state.turn.commands++;
}

/** Once their own step is over, Ranged and Siege are simply Attack. */
export function gainPoints(state: State, point: number, amount: number): void {
  const isShot = point === Point.ranged || point === Point.siege;
  const isLate = state.fight.step === 'block' || state.fight.step === 'attack';
  const kind = isShot && isLate ? Point.attack : point;
  // Move cannot be had once movement is over.
  if (kind === Point.move && phaseOf(state) !== Phase.movement) return;
  state.points[kind] = Math.min(MAX_POINTS, state.points[kind] + amount);
}
