import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot } from '../../../engine/game.ts';
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { firstIn, nextAfter } from '../../../systems/slots.ts';
import { hasStatus } from '../../../systems/statuses.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { monstersInView } from '../rules/hero/senses.ts';
import { isFedEnoughToMend } from '../rules/hero/upkeep.ts';
import { climb, descend, isConfused, isStuck, wait } from '../rules/hero/walking.ts';
import { equipped, floorOf, trueKind } from '../rules/items/things.ts';
import { HERO, type State } from '../rules/state.ts';
import { answer, pickUp, sortPack, survive, wants } from './chores.ts';
import { fight } from './fighting.ts';
import { Mind, type Temper } from './mind.ts';
import { onwardStairs, stepExploring, stepOn, stepToward } from './routes.ts';

/** The pack is gone through on one turn in this many, and just after the hero has stopped. */
const SORTS_EVERY = 16;
/** Under this share of its HP, a bot rests even if it is short of food or light. */
export const SPENT = 0.325;

/** It rests when under the first share of its HP, and once it has stopped, up to the second. */
const RESTS_UNDER = 0.65;
const RESTS_UNTIL = 0.9;

const NORMAL: Temper = { usesMagic: true, isThorough: true, isShrewd: false };
const EASY: Temper = { usesMagic: false, isThorough: false, isShrewd: false };

export function isDazed(state: State): boolean {
  return isConfused(state) || isStuck(state) || hasStatus(state, HERO, state.content.status.blind);
}

export function isStill({ quest, hero }: State): boolean {
  return quest.turns - hero.stirredAt > 1;
}

function canAffordRest(mind: Mind): boolean {
  const { state } = mind;
  const light = equipped(state, 'light');
  const hasLight =
    (light !== NOBODY && trueKind(state, light).fuel === 0) || mind.first('light') !== NOBODY;
  const ration = mind.first('food');
  return hasLight && ration !== NOBODY && mind.count(trueKind(state, ration)) > 1;
}

function rest(mind: Mind): Command | undefined {
  const { state } = mind;
  const health = state.body.hp[HERO] / state.body.maxHp[HERO];
  if (isDazed(state)) return mind.try(wait);
  if (health >= (isStill(state) ? RESTS_UNTIL : RESTS_UNDER) || !isFedEnoughToMend(state))
    return undefined;
  return health < SPENT || canAffordRest(mind) ? mind.try(wait) : undefined;
}

function wantedTiles(mind: Mind): Tile[] {
  const { state } = mind;
  const tiles: Tile[] = [];
  for (
    let thing = firstIn(state, floorOf(state));
    thing !== NOBODY;
    thing = nextAfter(state, thing)
  )
    if (wants(mind, thing)) tiles.push(state.item.tile[thing]);
  return tiles;
}

/** Home with the Amulet; else to whatever is wanted or unseen; else down. */
export function travel(mind: Mind): Command {
  const { state, match } = mind;
  const { hasAmulet } = state.hero;
  const stairs = hasAmulet || !mind.temper.isThorough ? onwardStairs(state) : NONE;
  if (stairs !== heroTile(state)) {
    let step = stairs === NONE ? NONE : stepToward(state, [stairs]);
    if (step === NONE) step = stepExploring(state, wantedTiles(mind), onwardStairs);
    if (step !== NONE) return stepOn(match, step);
    if (onwardStairs(state) !== heroTile(state))
      throw new Error(`The bot is stuck on depth ${state.quest.depth}`);
  }
  return mind.try(hasAmulet ? climb : descend) ?? match.command(wait);
}

export function tidy(mind: Mind): Command | undefined {
  const { state } = mind;
  const stillFor = state.quest.turns - state.hero.stirredAt;
  const sorts =
    (isStill(state) && stillFor < SORTS_EVERY / 2) || state.quest.turns % SORTS_EVERY === 0;
  return sorts ? mind.asks('is there anything to wear, try or drop?', sortPack(mind)) : undefined;
}

function delve(mind: Mind): Command {
  return (
    mind.asks('is it short of food or light?', survive(mind)) ??
    mind.asks('is there a foe to deal with?', fight(mind)) ??
    mind.asks('is something underfoot worth taking?', pickUp(mind)) ??
    (monstersInView(mind.state).length === 0
      ? (tidy(mind) ?? mind.asks('should it rest?', rest(mind)))
      : undefined) ??
    mind.asks('where is there to go?', travel(mind))
  );
}

function delver(temper: Temper): Bot<State> {
  return {
    choose(context) {
      const mind = new Mind(context.liveMatch(), temper);
      return answer(mind) ?? delve(mind);
    },
  };
}

export const easyBot = delver(EASY);
export const normalBot = delver(NORMAL);
