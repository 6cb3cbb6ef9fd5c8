import { type Command, type Entity, NONE, sumOf } from 'turnwright';
import { hasStatus, moodOf } from 'turnwright/systems';
import { effectOf } from '../content/compile.ts';
import {
  heroRollNeeded,
  hitChance,
  meanAttack,
  meanBlow,
  meanBlowsToKill,
} from '../rules/combat.ts';
import { isAsleepOrHeld } from '../rules/conditions.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { monstersInView } from '../rules/hero/senses.ts';
import { climb, descend, wait } from '../rules/hero/walking.ts';
import { drop } from '../rules/items/handling.ts';
import { categoryOf } from '../rules/items/identity.ts';
import { quaff, read, zap } from '../rules/items/using.ts';
import { NORMAL_SPEED, speciesOf, speedOf } from '../rules/monsters/species.ts';
import { HERO, type State } from '../rules/state.ts';
import type { Decision } from './decision.ts';
import { attackValue, hastens, healingOf } from './item-values.ts';
import { canReach, distanceTo, moveOnto, onwardStairs, stepToward } from './routes.ts';

/** How many turns a bot stands to let a monster walk into its first blow. */
const MAX_TURNS_WAITING = 2;
/** The share of its HP that a fight may be expected to cost before wands come out. */
const COSTLY_FIGHT = 0.4;
const MAX_DISTANCE_TO_STAIRS = 4;

function threatOf(state: State, monster: Entity): number {
  return isAsleepOrHeld(state, monster)
    ? 0
    : (meanAttack(state, monster) * speedOf(state, monster)) / NORMAL_SPEED;
}

/** The monsters in view that mean harm, the one to deal with first at the front. */
export function foesOf(state: State): Entity[] {
  const seen = monstersInView(state);
  if (seen.length === 0) return seen;
  const urgency = (monster: Entity): number =>
    (threatOf(state, monster) + 1) / meanBlowsToKill(state, monster);
  return seen
    .filter((monster) => distanceTo(state, monster) === 1 || moodOf(state, monster) === 'hunting')
    .sort((a, b) => urgency(b) - urgency(a));
}

/** The HP that killing them in that order is expected to cost. */
export function fightCost(state: State, foes: readonly Entity[]): number {
  let turns = 0;
  let cost = 0;
  for (const foe of foes) {
    turns += meanBlowsToKill(state, foe);
    cost += turns * threatOf(state, foe);
  }
  return cost;
}

export function isStruckUnseen({ hero, quest }: State): boolean {
  return hero.struckFrom !== NONE && quest.turns - hero.struckAt <= MAX_TURNS_WAITING + 1;
}

export function heal(decision: Decision): Command | undefined {
  return decision.use(quaff, decision.bestInPack(healingOf));
}

export function hasten(decision: Decision): Command | undefined {
  const { state } = decision;
  if (hasStatus(state, HERO, state.content.status.hasted)) return undefined;
  return decision.use(
    quaff,
    decision.bestInPack((kind) => kind !== undefined && hastens(state, kind)),
  );
}

/** The best wand or scroll that can be aimed at the foe. An untried wand is worth a try. */
export function aimAt(decision: Decision, foe: Entity): Command | undefined {
  const { state } = decision;
  const hp = state.body.hp[foe];
  const isHampered =
    isAsleepOrHeld(state, foe) || hasStatus(state, foe, state.content.status.slowed);
  const blow = meanBlow(state) * hitChance(heroRollNeeded(state, foe));
  const item = decision.bestInPack((kind, each) => {
    if (kind === undefined) return categoryOf(state, each) === 'wand';
    const canAim = kind.aimsAtNeighbour
      ? distanceTo(state, foe) === 1
      : kind.reach >= distanceTo(state, foe) && state.item.charge[each] > 0;
    if (!canAim || (isHampered && !effectOf(kind.effects, 'damage'))) return 0;
    return attackValue(state, kind, hp) - (distanceTo(state, foe) === 1 ? blow : 0);
  });
  return decision.use(zap, item, state.position.tile[foe]) ?? decision.use(read, item);
}

/** By the stairs, which no monster takes; or behind a ward; or by teleport. */
export function flee(decision: Decision): Command | undefined {
  const { state } = decision;
  const stairs = state.hero.hasAmulet ? decision.ifLegal(climb) : decision.ifLegal(descend);
  return (
    stairs ??
    decision.use(
      drop,
      decision.bestInPack((kind) => kind !== undefined && kind.scaresFor > 0),
    ) ??
    decision.use(
      read,
      decision.bestInPack(
        (kind) =>
          kind?.category === 'scroll' &&
          !kind.aimsAtNeighbour &&
          effectOf(kind.effects, 'teleport') !== undefined,
      ),
    )
  );
}

function runForStairs(decision: Decision): Command | undefined {
  const { state } = decision;
  const stairs = onwardStairs(state);
  if (stairs === NONE || state.board.distance(heroTile(state), stairs) > MAX_DISTANCE_TO_STAIRS)
    return undefined;
  const step = stepToward(state, [stairs]);
  return step === NONE ? undefined : moveOnto(decision.match, step);
}

function useMagic(decision: Decision, foes: readonly Entity[]): Command | undefined {
  const { state } = decision;
  const hp = state.body.hp[HERO];
  const cost = fightCost(state, foes);
  const threat = sumOf(foes, (foe) => threatOf(state, foe));
  const isCritical =
    hp < state.body.maxHp[HERO] / 2 &&
    (foes.length === 0 ? hp < state.body.maxHp[HERO] / 3 : hp < 3 * threat + 2);
  if (isCritical) {
    const escapeCommand = cost > hp || foes.length === 0 ? flee(decision) : undefined;
    const remedy = escapeCommand ?? heal(decision);
    if (remedy !== undefined) return remedy;
  }
  if (cost <= hp * COSTLY_FIGHT) return undefined;
  return (
    aimAt(decision, foes[0]) ??
    (cost > hp ? (hasten(decision) ?? runForStairs(decision)) : undefined)
  );
}

/** A blow at the most pressing foe in reach, seen or not. */
export function strike(decision: Decision, foes: readonly Entity[]): Command | undefined {
  const { state, match } = decision;
  const tiles = foes.map((foe) => state.position.tile[foe]);
  const { struckFrom } = state.hero;
  if (isStruckUnseen(state) && state.quest.turns - state.hero.struckAt <= 1) tiles.push(struckFrom);
  const tile = tiles.find((each) => canReach(state, each));
  return tile === undefined ? undefined : moveOnto(match, tile);
}

export function fight(decision: Decision): Command | undefined {
  const { state } = decision;
  const foes = foesOf(state);
  if (foes.length === 0 && !isStruckUnseen(state)) return undefined;
  decision.match.traceDecision?.(
    `the HP that this fight should cost, of ${state.body.hp[HERO]}`,
    fightCost(state, foes),
  );
  const isComing = foes.some(
    (foe) => moodOf(state, foe) === 'hunting' && speciesOf(state, foe).ai !== 'stationary',
  );
  return (
    (decision.profile.usesMagic ? useMagic(decision, foes) : undefined) ??
    strike(decision, foes) ??
    (isComing && state.quest.turns - state.hero.stirredAt <= MAX_TURNS_WAITING
      ? decision.ifLegal(wait)
      : undefined)
  );
}
