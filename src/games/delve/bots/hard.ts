// In a dangerous fight, plays each option out several times in an imagined dungeon.
import { bestOverDeals } from '../../../bots/sampling.ts';
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot, Outlook } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { NOBODY } from '../../../engine/state/fields.ts';
import { HERO, type State } from '../rules/state.ts';
import { carried, knownKind } from '../rules/things.ts';
import { delve, NORMAL, type Temper } from './delver.ts';
import { aimAt, costOf, fight, flee, foesOf, hasten, heal, strike } from './fighting.ts';
import { Mind } from './mind.ts';
import { healingOf } from './worth.ts';

const CAREFUL: Temper = { ...NORMAL, restsUnder: 0.85, restsUntil: 1 };
const DEALS = 16;
const DOUBT = 1;
const LONGEST_ROLLOUT = 16;
/** A fight is worth the thought when it is expected to cost this share of the hero's HP. */
const DANGEROUS = 0.45;
/** In HP: what death costs, and what a charge or a scroll is worth. */
const DEATH = 300;
const SUPPLY = 6;

function fortuneOf(state: State): number {
  let fortune = state.body.hp[HERO];
  for (const thing of carried(state)) {
    const kind = knownKind(state, thing);
    if (kind?.isMagic)
      fortune +=
        healingOf(kind) + SUPPLY * (kind.category === 'wand' ? state.item.charge[thing] : 1);
  }
  return fortune - costOf(state, foesOf(state));
}

function playOut(world: Match<State>): number {
  for (let count = 0; count < LONGEST_ROLLOUT && !world.over; count++) {
    const command =
      world.state.reading.scroll === NOBODY ? fight(new Mind(world, true)) : delve(world, CAREFUL);
    if (command === undefined) break;
    world.play(command);
  }
  if (world.over) return world.winners.length > 0 ? DEATH : -DEATH;
  return fortuneOf(world.state);
}

function choose(outlook: Outlook<State>): Command {
  const match = outlook.glance();
  const { state } = match;
  const habit = delve(match, CAREFUL);
  const foes = foesOf(state);
  if (state.reading.scroll !== NOBODY || costOf(state, foes) <= state.body.hp[HERO] * DANGEROUS)
    return habit;
  const mind = new Mind(match, true);
  const ideas = [
    heal(mind),
    hasten(mind),
    flee(mind),
    ...foes.flatMap((foe) => [strike(mind, [foe]), aimAt(mind, foe)]),
  ];
  const options = [...new Set([habit, ...ideas])].filter((each) => each !== undefined);
  return bestOverDeals(outlook, options, { deals: DEALS, doubt: DOUBT, score: playOut });
}

export const hardBot: Bot<State> = { choose };
