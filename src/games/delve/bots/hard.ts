// Plays as a veteran, and in a dangerous fight plays each option out several times in a sampled dungeon.
import { bestOverDeals } from '../../../bots/sampling.ts';
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot, SeatContext } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { climb, descend } from '../rules/hero/walking.ts';
import { carried, knownKind } from '../rules/items/things.ts';
import { HERO, type State } from '../rules/state.ts';
import { answer } from './chores.ts';
import { aimAt, costOf, flee, foesOf, hasten, heal, strike } from './fighting.ts';
import { Mind, type Temper } from './mind.ts';
import { campaign, fightOrLeave, withdraw } from './veteran.ts';
import { healingOf } from './worth.ts';

const CAREFUL: Temper = { usesMagic: true, isThorough: true, isShrewd: true };
const DEALS = 16;
const DOUBT = 1;
const MAX_ROLLOUT_LENGTH = 16;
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
  return fortune;
}

function playOut(world: Match<State>): number {
  const { state } = world;
  // What lies beyond the stairs is not sampled.
  const stairs = [climb, descend].map((verb) => world.command(verb));
  for (let count = 0; count < MAX_ROLLOUT_LENGTH && !world.over; count++) {
    const mind = new Mind(world, CAREFUL);
    const command = answer(mind) ?? fightOrLeave(mind);
    if (command === undefined || stairs.includes(command)) break;
    world.play(command);
  }
  if (world.over) return world.winners.length > 0 ? DEATH : -DEATH;
  return fortuneOf(state) - costOf(state, foesOf(state));
}

function choose(context: SeatContext<State>): Command {
  const mind = new Mind(context.liveMatch(), CAREFUL);
  const { state } = mind;
  const answered = answer(mind);
  if (answered !== undefined) return answered;
  const habit = campaign(mind);
  const foes = foesOf(state);
  if (costOf(state, foes) <= state.body.hp[HERO] * DANGEROUS) return habit;
  const ideas = [
    heal(mind),
    hasten(mind),
    flee(mind),
    withdraw(mind, foes),
    ...foes.flatMap((foe) => [strike(mind, [foe]), aimAt(mind, foe)]),
  ];
  const options = [...new Set([habit, ...ideas])].filter((each) => each !== undefined);
  return bestOverDeals(context, options, { deals: DEALS, doubt: DOUBT, score: playOut });
}

export const hardBot: Bot<State> = { choose };
