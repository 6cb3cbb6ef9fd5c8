import type { Command } from '../../../engine/flow/verbs.ts';
import { type Entity, NONE } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { moodOf } from '../../../systems/behaviour.ts';
import { hasStatus } from '../../../systems/statuses.ts';
import { effectOf } from '../content/compile.ts';
import { chanceOf, heroNeeds, isPinned, meanAttack, meanBlow } from '../rules/combat.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { monstersInView, speciesOf } from '../rules/hero/senses.ts';
import { climb, descend, wait } from '../rules/hero/walking.ts';
import { drop } from '../rules/items/handling.ts';
import { categoryOf } from '../rules/items/things.ts';
import { quaff, read, zap } from '../rules/items/using.ts';
import { NORMAL_SPEED, speedOf } from '../rules/monsters/monster-turn.ts';
import { HERO, type State } from '../rules/state.ts';
import type { Mind } from './mind.ts';
import { canReach, distanceTo, onwardStairs, stepOn, stepToward } from './routes.ts';
import { harmOf, hastens, healingOf } from './worth.ts';

/** How many turns a bot stands to let a monster walk into its first blow. */
const PATIENCE = 2;
/** The share of its HP that a fight may be expected to cost before wands come out. */
const COSTLY = 0.4;
const STAIRS_WITHIN_FLIGHT = 4;

function threatOf(state: State, monster: Entity): number {
  return isPinned(state, monster)
    ? 0
    : (meanAttack(state, monster) * speedOf(state, monster)) / NORMAL_SPEED;
}

function turnsToKill(state: State, monster: Entity): number {
  return Math.ceil(state.body.hp[monster] / meanBlow(state)) / chanceOf(heroNeeds(state, monster));
}

/** The monsters in view that mean harm, the one to deal with first at the front. */
export function foesOf(state: State): Entity[] {
  const seen = monstersInView(state);
  if (seen.length === 0) return seen;
  const urgency = (monster: Entity): number =>
    (threatOf(state, monster) + 1) / turnsToKill(state, monster);
  return seen
    .filter((monster) => distanceTo(state, monster) === 1 || moodOf(state, monster) === 'hunting')
    .sort((a, b) => urgency(b) - urgency(a));
}

/** The HP that killing them in that order is expected to cost. */
export function costOf(state: State, foes: readonly Entity[]): number {
  let turns = 0;
  let cost = 0;
  for (const foe of foes) {
    turns += turnsToKill(state, foe);
    cost += turns * threatOf(state, foe);
  }
  return cost;
}

export function isStruckUnseen({ hero, quest }: State): boolean {
  return hero.struckFrom !== NONE && quest.turns - hero.struckAt <= PATIENCE + 1;
}

export function heal(mind: Mind): Command | undefined {
  return mind.use(quaff, mind.best(healingOf));
}

export function hasten(mind: Mind): Command | undefined {
  const { state } = mind;
  if (hasStatus(state, HERO, state.content.status.hasted)) return undefined;
  return mind.use(
    quaff,
    mind.best((kind) => kind !== undefined && hastens(state, kind)),
  );
}

/** The best wand or scroll that can be aimed at the foe. An untried wand is worth a try. */
export function aimAt(mind: Mind, foe: Entity): Command | undefined {
  const { state } = mind;
  const hp = state.body.hp[foe];
  const isHampered = isPinned(state, foe) || hasStatus(state, foe, state.content.status.slowed);
  const blow = meanBlow(state) * chanceOf(heroNeeds(state, foe));
  const thing = mind.best((kind, each) => {
    if (kind === undefined) return categoryOf(state, each) === 'wand';
    const canAim = kind.aimsAtNeighbour
      ? distanceTo(state, foe) === 1
      : kind.reach >= distanceTo(state, foe) && state.item.charge[each] > 0;
    if (!canAim || (isHampered && !effectOf(kind.effects, 'damage'))) return 0;
    return harmOf(state, kind, hp) - (distanceTo(state, foe) === 1 ? blow : 0);
  });
  return mind.use(zap, thing, state.position.tile[foe]) ?? mind.use(read, thing);
}

/** By the stairs, which no monster takes; or behind a ward; or by teleport. */
export function flee(mind: Mind): Command | undefined {
  const { state } = mind;
  const stairs = state.hero.hasAmulet ? mind.try(climb) : mind.try(descend);
  return (
    stairs ??
    mind.use(
      drop,
      mind.best((kind) => kind !== undefined && kind.scaresFor > 0),
    ) ??
    mind.use(
      read,
      mind.best(
        (kind) =>
          kind?.category === 'scroll' &&
          !kind.aimsAtNeighbour &&
          effectOf(kind.effects, 'teleport') !== undefined,
      ),
    )
  );
}

function runForStairs(mind: Mind): Command | undefined {
  const { state } = mind;
  const stairs = onwardStairs(state);
  if (stairs === NONE || state.board.distance(heroTile(state), stairs) > STAIRS_WITHIN_FLIGHT)
    return undefined;
  const step = stepToward(state, [stairs]);
  return step === NONE ? undefined : stepOn(mind.match, step);
}

function useMagic(mind: Mind, foes: readonly Entity[]): Command | undefined {
  const { state } = mind;
  const hp = state.body.hp[HERO];
  const cost = costOf(state, foes);
  const threat = sumOf(foes, (foe) => threatOf(state, foe));
  const isDire =
    hp < state.body.maxHp[HERO] / 2 &&
    (foes.length === 0 ? hp < state.body.maxHp[HERO] / 3 : hp < 3 * threat + 2);
  if (isDire) {
    const flight = cost > hp || foes.length === 0 ? flee(mind) : undefined;
    const remedy = flight ?? heal(mind);
    if (remedy !== undefined) return remedy;
  }
  if (cost <= hp * COSTLY) return undefined;
  return aimAt(mind, foes[0]) ?? (cost > hp ? (hasten(mind) ?? runForStairs(mind)) : undefined);
}

/** A blow at the most pressing foe in reach, seen or not. */
export function strike(mind: Mind, foes: readonly Entity[]): Command | undefined {
  const { state, match } = mind;
  const tiles = foes.map((foe) => state.position.tile[foe]);
  const { struckFrom } = state.hero;
  if (isStruckUnseen(state) && state.quest.turns - state.hero.struckAt <= 1) tiles.push(struckFrom);
  const tile = tiles.find((each) => canReach(state, each));
  return tile === undefined ? undefined : stepOn(match, tile);
}

export function fight(mind: Mind): Command | undefined {
  const { state } = mind;
  const foes = foesOf(state);
  if (foes.length === 0 && !isStruckUnseen(state)) return undefined;
  mind.match.traceDecision?.(
    `the HP that this fight should cost, of ${state.body.hp[HERO]}`,
    costOf(state, foes),
  );
  const isComing = foes.some(
    (foe) => moodOf(state, foe) === 'hunting' && speciesOf(state, foe).ai !== 'stationary',
  );
  return (
    (mind.temper.usesMagic ? useMagic(mind, foes) : undefined) ??
    strike(mind, foes) ??
    (isComing && state.quest.turns - state.hero.stirredAt <= PATIENCE ? mind.try(wait) : undefined)
  );
}
