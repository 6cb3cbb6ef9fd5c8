// What `hard` adds to a fight: it keeps its armour from rust, and leaves when it is losing.
import { type Command, type Entity, NOBODY, NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import { effectOf } from '../content/compile.ts';
import { Ground, WALKING } from '../rules/dungeon/ground.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { climb, descend } from '../rules/hero/walking.ts';
import { takeOff, wear } from '../rules/items/handling.ts';
import { categoryOf } from '../rules/items/identity.ts';
import { equipped } from '../rules/items/items.ts';
import { speciesOf } from '../rules/monsters/species.ts';
import { HERO, type State } from '../rules/state.ts';
import type { Decision } from './decision.ts';
import { fight, fightCost, foesOf } from './fighting.ts';
import { gearScore } from './item-values.ts';
import { hasFoodToSpare, healthOf, isImpaired } from './resting.ts';
import { blockKnownTraps, moveOnto } from './routes.ts';

/** Under this share of its max HP it thinks of leaving a fight. */
const RETREATS_UNDER = 0.75;
/** A fight is being lost when it is expected to cost this share of the HP that is left. */
const LOSING_FIGHT = 0.6;
/** In steps: how far it runs for the stairs, and how far from a monster that breathes fire. */
const MAX_RETREAT = 60;
const MAX_RETREAT_UNDER_FIRE = 5;

/** Armour comes off for foes that would only rust it, and goes back on for any others. */
function protectArmour(decision: Decision, foes: readonly Entity[]): Command | undefined {
  const { state } = decision;
  const worn = equipped(state, 'armour');
  const species = foes.map((foe) => speciesOf(state, foe));
  const wouldOnlyRust =
    species.some(({ onHit }) => effectOf(onHit, 'rust') !== undefined) &&
    species.every(({ blows }) => blows.length === 0);
  if (wouldOnlyRust) return decision.use(takeOff, worn);
  if (worn !== NOBODY) return undefined;
  const suit = decision.bestInPack(
    (_, item) =>
      categoryOf(state, item) === 'armour' &&
      gearScore(state, item) + state.content.rules.hero.unarmouredAc,
  );
  return decision.use(wear, suit);
}

/** Toward the stairs up, if they can be taken, or else down; and never within a foe's reach. */
function stepToStairs(state: State, foes: readonly Entity[]): Tile {
  const { flood, known, board } = state;
  const here = heroTile(state);
  const stairs = known.indexOf(
    state.quest.depth > 1 || state.hero.hasAmulet ? Ground.up : Ground.down,
  );
  if (stairs === NONE || stairs === here) return stairs;
  flood.from(here).toward(stairs);
  blockKnownTraps(state);
  for (const foe of foes) {
    const tile = state.position.tile[foe];
    flood.block(tile);
    for (const step of board.steps) if (tile + step !== here) flood.block(tile + step);
  }
  const isUnderFire = foes.some((foe) => speciesOf(state, foe).breath !== undefined);
  return flood.firstStep(
    flood.find(known, WALKING, isUnderFire ? MAX_RETREAT_UNDER_FIRE : MAX_RETREAT),
  );
}

/** A monster that gives chase strikes no blow, and none takes the stairs. */
export function retreat(decision: Decision, foes: readonly Entity[]): Command | undefined {
  const { state } = decision;
  const step = isImpaired(state) ? NONE : stepToStairs(state, foes);
  if (step === NONE) return undefined;
  return step === heroTile(state)
    ? (decision.ifLegal(climb) ?? decision.ifLegal(descend))
    : moveOnto(decision.match, step);
}

export function fightOrRetreat(decision: Decision): Command | undefined {
  const { state } = decision;
  const foes = foesOf(state);
  const isLosing =
    foes.length > 0 &&
    healthOf(state) < RETREATS_UNDER &&
    fightCost(state, foes) > state.body.hp[HERO] * LOSING_FIGHT &&
    hasFoodToSpare(decision);
  return (
    (isLosing ? retreat(decision, foes) : undefined) ??
    protectArmour(decision, foes) ??
    fight(decision)
  );
}
