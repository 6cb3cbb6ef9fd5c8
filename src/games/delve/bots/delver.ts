import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { firstIn, nextAfter } from '../../../systems/slots.ts';
import { hasStatus } from '../../../systems/statuses.ts';
import type { Tile } from '../../../systems/topology.ts';
import { heroTile } from '../rules/hero.ts';
import { monstersInView } from '../rules/senses.ts';
import { HERO, type State } from '../rules/state.ts';
import { equipped, floorOf, trueKind } from '../rules/things.ts';
import { isFedEnoughToMend } from '../rules/upkeep.ts';
import { climb, descend, isConfused, isStuck, wait } from '../rules/walking.ts';
import { answer, pickUp, sortPack, survive, wants } from './chores.ts';
import { fight } from './fighting.ts';
import { Mind } from './mind.ts';
import { onwardStairs, stepExploring, stepOn, stepToward } from './routes.ts';

/** The pack is gone through on one turn in this many, and just after the hero has stopped. */
const SORTS_EVERY = 16;
/** Under this share of its HP, a bot rests even if it is short of food or light. */
const SPENT = 0.325;

export interface Temper {
  readonly usesMagic: boolean;
  /** It explores a whole level before it goes down. */
  readonly isThorough: boolean;
  /** It rests when under the first share of its HP, and once it has stopped, up to the second. */
  readonly restsUnder: number;
  readonly restsUntil: number;
}

export const NORMAL: Temper = {
  usesMagic: true,
  isThorough: true,
  restsUnder: 0.65,
  restsUntil: 0.9,
};
const EASY: Temper = { ...NORMAL, usesMagic: false, isThorough: false };

function isStill({ quest, hero }: State): boolean {
  return quest.turns - hero.stirredAt > 1;
}

function canAffordRest(mind: Mind): boolean {
  const { state } = mind;
  const light = equipped(state, 'light');
  const hasLight =
    (light !== NOBODY && trueKind(state, light).fuel === 0) ||
    mind.first('light') !== NOBODY;
  const ration = mind.first('food');
  return hasLight && ration !== NOBODY && mind.count(trueKind(state, ration)) > 1;
}

function rest(mind: Mind, { restsUnder, restsUntil }: Temper): Command | undefined {
  const { state } = mind;
  const health = state.body.hp[HERO] / state.body.maxHp[HERO];
  if (isConfused(state) || isStuck(state) || hasStatus(state, HERO, state.content.status.blind))
    return mind.try(wait);
  if (health >= (isStill(state) ? restsUntil : restsUnder) || !isFedEnoughToMend(state))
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
function travel(mind: Mind, isThorough: boolean): Command {
  const { state, match } = mind;
  const { hasAmulet } = state.hero;
  const stairs = hasAmulet || !isThorough ? onwardStairs(state) : NONE;
  if (stairs !== heroTile(state)) {
    let step = stairs === NONE ? NONE : stepToward(state, [stairs]);
    if (step === NONE) step = stepExploring(state, wantedTiles(mind), onwardStairs);
    if (step !== NONE) return stepOn(match, step);
    if (onwardStairs(state) !== heroTile(state))
      throw new Error(`The bot is stuck on depth ${state.quest.depth}`);
  }
  return mind.try(hasAmulet ? climb : descend) ?? match.command(wait);
}

/** What it does only with no monster in view. */
function potter(mind: Mind, temper: Temper): Command | undefined {
  const { state } = mind;
  const stillFor = state.quest.turns - state.hero.stirredAt;
  const sorts =
    (isStill(state) && stillFor < SORTS_EVERY / 2) || state.quest.turns % SORTS_EVERY === 0;
  return (
    (sorts ? mind.asks('is there anything to wear, try or drop?', sortPack(mind)) : undefined) ??
    mind.asks('should it rest?', rest(mind, temper))
  );
}

export function delve(match: Match<State>, temper: Temper): Command {
  const mind = new Mind(match, temper.usesMagic);
  const { state } = match;
  if (state.reading.scroll !== NOBODY)
    return mind.asks('what is the scroll best used on?', answer(mind));
  return (
    mind.asks('is it short of food or light?', survive(mind)) ??
    mind.asks('is there a foe to deal with?', fight(mind)) ??
    mind.asks('is something underfoot worth taking?', pickUp(mind)) ??
    (monstersInView(state).length === 0 ? potter(mind, temper) : undefined) ??
    mind.asks('where is there to go?', travel(mind, temper.isThorough))
  );
}

export const easyBot: Bot<State> = { choose: (outlook) => delve(outlook.glance(), EASY) };
export const normalBot: Bot<State> = { choose: (outlook) => delve(outlook.glance(), NORMAL) };
