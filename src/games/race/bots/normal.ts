import { type Bot, type Command, type Entity, LEGAL, type Match, NOBODY, sumOf } from 'turnwright';
import type { Power, Treasure } from '../content/compile.ts';
import { asFighter, foesAsFighters } from '../odds/fighters.ts';
import { duelOdds, solveFight } from '../odds/solver.ts';
import { chanceOf, keptCard, treasureOf } from '../rules/cards.ts';
import { revealedCard } from '../rules/chance.ts';
import { gearMoveBonus } from '../rules/combat/bonuses.ts';
import { sharesTile } from '../rules/combat/challenges.ts';
import { opponentOf } from '../rules/combat/duel.ts';
import { hasDraft } from '../rules/items/arranging.ts';
import { belongingsOf, countOf, itemWith, nextReady } from '../rules/items/inventory.ts';
import { landingBy } from '../rules/movement/forks.ts';
import { STEP_DIRECTIONS } from '../rules/movement/instinct.ts';
import { stepBehind } from '../rules/movement/movement-history.ts';
import { isDown, nodeUnder, promptedPlayer, seatOf, tileOf } from '../rules/players.ts';
import type { ByStage, State } from '../rules/state.ts';
import { findFairSwap, ITEM_POLICIES } from './item-policies.ts';
import { hasUsefulSpare, nextPut } from './loadout.ts';
import { bestCommand, type Policy, policyByStage } from './policy.ts';
import { cardValue, chanceValue, landingValue, turnValue } from './values.ts';

/** It starts a duel only when it is this likely to win. */
const MIN_DUEL_ODDS = 0.8;
/** It drinks, or dodges a duel, when its chances are below this. */
const SAFE_ODDS = 0.75;
const HOPELESS_ODDS = 0.15;
/** It drinks to heal only at this HP or below. */
const MAX_HP_TO_HEAL = 2;
/** A one-use card must gain this many tiles. */
const MIN_CARD_GAIN = 1.9;

function ifLegal(match: Match<State>, command: Command): Command | undefined {
  return match.check(command) === LEGAL ? command : undefined;
}

function play(match: Match<State>, card: Entity): Command | undefined {
  if (card === NOBODY) return undefined;
  return ifLegal(match, match.commandNamed('play', treasureOf(match.state, card).index));
}

function playPower(match: Match<State>, power: Power): Command | undefined {
  return play(match, itemWith(match.state, promptedPlayer(match.state), power));
}

function oddsOfBeating({ state, seat }: Match<State>, other: Entity): number {
  return duelOdds(
    asFighter(state, promptedPlayer(state), 'duel', seat),
    asFighter(state, other, 'duel', seat),
  );
}

export function isOnStart(state: State): boolean {
  return nodeUnder(state, state.turn.player).type === 'start';
}

function wantsDuel(match: Match<State>, other: Entity): boolean {
  if (isOnStart(match.state)) return false;
  const odds = oddsOfBeating(match, other);
  match.traceDecision?.(
    `the odds of beating seat ${seatOf(match.state, other)}; it duels from ${MIN_DUEL_ODDS}`,
    odds,
  );
  return odds >= MIN_DUEL_ODDS;
}

/** A Trap or an Ambush is for those who are close behind. */
function layForPursuers(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  const mayAmbush =
    keptCard(state, player, 'ambush') !== NOBODY &&
    match.check(match.commandNamed('ambush')) === LEGAL;
  if (!mayAmbush && itemWith(state, player, 'trap') === NOBODY) return undefined;
  const { toGoal } = state.content.board;
  const isClose = (other: Entity): boolean => {
    const gap = toGoal[tileOf(state, other)] - toGoal[tileOf(state, player)];
    return gap > 0 && gap <= 2 * state.content.rules.movementDie;
  };
  if (!state.players.some(isClose)) return undefined;
  return mayAmbush ? match.commandNamed('ambush') : playPower(match, 'trap');
}

function duelOrTrade(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  if (state.headcount[tileOf(state, player)] === 1) return undefined;
  for (const other of state.players) {
    if (!sharesTile(state, player, other)) continue;
    const duel = ifLegal(match, match.commandNamed('duel', seatOf(state, other)));
    if (duel !== undefined && wantsDuel(match, other)) return duel;
    const trade = ifLegal(match, match.commandNamed('trade', seatOf(state, other)));
    if (trade !== undefined && findFairSwap(state, player, other)) return trade;
  }
  return undefined;
}

/** Step 2, as every bot but `random` does it: the next command of the best arrangement. */
export function manageItems(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player, phase } = state.turn;
  if (phase !== 'manage') return undefined;
  const isSlowed = gearMoveBonus(state, player) < 0;
  const hasItemsToPlace = hasDraft(state) || countOf(state, player, 'overflow') > 0;
  if (!isSlowed && !hasItemsToPlace && !hasUsefulSpare(state, player)) return undefined;
  return nextPut(match) ?? (hasDraft(state) ? match.commandNamed('confirm') : undefined);
}

/** Being downed costs little more than sleeping does, so it sleeps only when it must. */
function chooseAction(match: Match<State>): Command {
  const { state } = match;
  const first = manageItems(match) ?? duelOrTrade(match) ?? layForPursuers(match);
  if (first !== undefined) return first;
  match.traceDecision?.(
    'nothing to rearrange, nobody to duel or trade with, nothing worth laying',
    undefined,
  );
  return isDown(state, state.turn.player)
    ? (playPower(match, 'dust') ?? match.commandNamed('sleep'))
    : match.commandNamed('roll');
}

function beforeTile(match: Match<State>): Command {
  const { state } = match;
  const { player } = state.turn;
  const node = nodeUnder(state, player);
  const valueOfCommand = (command: Command): number => {
    const name = match.nameOf(command);
    const [choice] = match.paramsOf(command);
    if (name === 'pass') return landingValue(state, player, tileOf(state, player));
    if (name === 'blink') return landingValue(state, player, choice) - MIN_CARD_GAIN;
    if (name === 'step') {
      const [tile] = STEP_DIRECTIONS[choice] === 'ahead' ? node.neighbors : node.preds;
      return landingValue(state, player, tile) - MIN_CARD_GAIN / 2;
    }
    const isLamp = name === 'play' && state.content.treasures[choice].power === 'lamp';
    return isLamp ? landingValue(state, player, stepBehind(state)) : Number.NEGATIVE_INFINITY;
  };
  return bestCommand(match, match.legal(), valueOfCommand);
}

/** One that strengthens, or one that heals when the need is great. */
function isPotionFor({ power, effects }: Treasure, hp: number): boolean {
  const mayHeal = hp <= MAX_HP_TO_HEAL;
  return !power && effects.length > 0 && (mayHeal || effects.every(({ kind }) => kind !== 'heal'));
}

/** A potion, if the combat is a hard one. */
function drinkFor(match: Match<State>, odds: number): Command | undefined {
  match.traceDecision?.(`the odds of winning; it drinks under ${SAFE_ODDS}`, odds);
  if (odds >= SAFE_ODDS) return undefined;
  const { state } = match;
  const player = promptedPlayer(state);
  const hp = state.player.hp[player];
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && !isPotionFor(treasureOf(state, card), hp))
    card = nextReady(state, player, card);
  return play(match, card);
}

/** A retreat costs more than a defeat, so it is only for a fight that could never be won. */
function fightRound(match: Match<State>): Command {
  const { state, seat } = match;
  const fighter = asFighter(state, state.turn.player, 'fight', seat);
  const { odds, target } = solveFight(fighter, foesAsFighters(state));
  return (
    drinkFor(match, odds) ??
    (odds === 0 ? match.commandNamed('retreat') : match.commandNamed('attack', target + 1))
  );
}

/** It retreats from a duel that is all but lost, if its items are worth more than the way back. */
function shouldRetreat(match: Match<State>, odds: number): boolean {
  const { state, seat } = match;
  const player = promptedPlayer(state);
  if (state.duel.isBracket || odds > HOPELESS_ODDS || state.player.hp[player] > 1) return false;
  const stake =
    turnValue(state.content) +
    sumOf(belongingsOf(state, player), (card) => cardValue(state, card, seat));
  return stake > state.content.rules.retreatTiles;
}

function oddsInDuel(match: Match<State>): number {
  return oddsOfBeating(match, opponentOf(match.state, promptedPlayer(match.state)));
}

function duelRound(match: Match<State>): Command {
  const odds = oddsInDuel(match);
  return (
    drinkFor(match, odds) ?? match.commandNamed(shouldRetreat(match, odds) ? 'retreat' : 'fight')
  );
}

function answerDuelOffer(match: Match<State>): Command {
  const odds = oddsOfBeating(match, match.state.duelOffered.attacker);
  match.traceDecision?.(`the odds of winning; it dodges under ${SAFE_ODDS}`, odds);
  if (odds >= SAFE_ODDS) return match.commandNamed('pass');
  return (
    ifLegal(match, match.commandNamed('decline')) ??
    ifLegal(match, match.commandNamed('call-off')) ??
    playPower(match, 'bomb') ??
    match.commandNamed('pass')
  );
}

/** A Luck Charm is for its own bad card, or a rival's good one. */
function reactToChance(match: Match<State>): Command {
  const { state } = match;
  const value = chanceValue(chanceOf(state, revealedCard(state)), state.content);
  const harm =
    promptedPlayer(state) === state.turn.player ? -value : value / (state.players.length - 1);
  match.traceDecision?.(`the harm in tiles; a charm is worth ${MIN_CARD_GAIN}`, harm);
  return (
    (harm >= MIN_CARD_GAIN ? playPower(match, 'charm') : undefined) ?? match.commandNamed('pass')
  );
}

export const NORMAL_POLICIES: ByStage<Policy> = {
  ...ITEM_POLICIES,
  'turn.plan': chooseAction,
  'turn.askChallenge': (match) =>
    match.commandNamed(wantsDuel(match, match.state.turn.player) ? 'duel' : 'pass'),
  'turn.lastPlays': (match) => layForPursuers(match) ?? match.commandNamed('pass'),
  'move.branch'(match) {
    const { state } = match;
    return bestCommand(match, match.legal(), (command) =>
      landingValue(state, state.move.target, landingBy(state, match.paramsOf(command)[0])),
    );
  },
  'aboutToResolveTile.window': beforeTile,
  'ambushed.decide': (match) =>
    match.commandNamed(wantsDuel(match, match.state.turn.player) ? 'spring' : 'pass'),
  'chanceRevealed.react': reactToChance,
  'duelOffered.answer': answerDuelOffer,
  'fight.round': fightRound,
  'fight.afterDice': (match) => match.commandNamed('stand'),
  'duel.decide': duelRound,
  'duel.afterDice': (match) =>
    match.commandNamed(shouldRetreat(match, oddsInDuel(match)) ? 'retreat' : 'stand'),
};

export const normalPolicy: Policy = policyByStage(NORMAL_POLICIES);

/** It scores each choice by heuristics and the exact odds of a combat. */
export const normalBot: Bot<State> = { choose: (context) => normalPolicy(context.liveMatch()) };
