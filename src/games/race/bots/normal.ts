import type { StageCode } from '../../../engine/flow/program.ts';
import { type Command, firstOf, LEGAL } from '../../../engine/flow/verbs.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import type { Power, Treasure } from '../content/compile.ts';
import { chanceOf, treasureOf } from '../rules/cards.ts';
import { revealedCard } from '../rules/chance.ts';
import { moveBonus } from '../rules/combat/bonuses.ts';
import { sharesTile } from '../rules/combat/challenges.ts';
import { opponentOf } from '../rules/combat/duel.ts';
import { asFighter, foesAsFighters } from '../rules/combat/fighters.ts';
import { duelOdds, solveFight } from '../rules/combat/odds.ts';
import { hasDraft } from '../rules/items/arranging.ts';
import { belongingsOf, countOf, itemWith, nextReady } from '../rules/items/inventory.ts';
import { WAYS } from '../rules/movement/arrival.ts';
import { landingBy } from '../rules/movement/forks.ts';
import { keptCard } from '../rules/movement/hazards.ts';
import { stepBehind } from '../rules/movement/movement-history.ts';
import { isDown, nodeUnder, prompted, seatOf, tileOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import { type Answer, bestOf, DEALINGS, fairSwap } from './dealings.ts';
import { hasUsefulSpare, nextPut } from './kit.ts';
import { cardWorth, chanceWorth, stopWorth, turnWorth } from './worth.ts';

/** It starts a duel only when it is this likely to win. */
const DUEL_ODDS = 0.8;
/** It drinks, or dodges a duel, when its chances are below this. */
const WORRYING_ODDS = 0.75;
const HOPELESS_ODDS = 0.15;
/** A one-use card must gain this many tiles. */
const WORTH_A_CARD = 1.9;

function ifLegal(match: Match<State>, command: Command): Command | undefined {
  return match.check(command) === LEGAL ? command : undefined;
}

function play(match: Match<State>, card: Entity): Command | undefined {
  if (card === NOBODY) return undefined;
  return ifLegal(match, match.commandNamed('play', treasureOf(match.state, card).index));
}

function playPower(match: Match<State>, power: Power): Command | undefined {
  return play(match, itemWith(match.state, prompted(match.state), power));
}

function oddsOfBeating({ state, seat }: Match<State>, other: Entity): number {
  return duelOdds(
    asFighter(state, prompted(state), 'duel', seat),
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
    `the odds of beating seat ${seatOf(match.state, other)}; it duels from ${DUEL_ODDS}`,
    odds,
  );
  return odds >= DUEL_ODDS;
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

function meetOthers(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  if (state.headcount[tileOf(state, player)] === 1) return undefined;
  for (const other of state.players) {
    if (!sharesTile(state, player, other)) continue;
    const duel = ifLegal(match, match.commandNamed('duel', seatOf(state, other)));
    if (duel !== undefined && wantsDuel(match, other)) return duel;
    const trade = ifLegal(match, match.commandNamed('trade', seatOf(state, other)));
    if (trade !== undefined && fairSwap(state, player, other)) return trade;
  }
  return undefined;
}

/** Step 2, as every bot but `random` does it: the next command of the best arrangement. */
export function manage(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player, phase } = state.turn;
  if (phase !== 'manage') return undefined;
  const isBurdened = moveBonus(state, player, false) < 0;
  const hasNews = hasDraft(state) || countOf(state, player, 'overflow') > 0;
  if (!isBurdened && !hasNews && !hasUsefulSpare(state, player)) return undefined;
  return nextPut(match) ?? (hasDraft(state) ? match.commandNamed('confirm') : undefined);
}

/** Being downed costs little more than sleeping does, so it sleeps only when it must. */
function plan(match: Match<State>): Command {
  const { state } = match;
  const first = manage(match) ?? meetOthers(match) ?? layForPursuers(match);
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
  const worthOf = (command: Command): number => {
    const name = match.nameOf(command);
    const choice = firstOf(command);
    if (name === 'pass') return stopWorth(state, player, tileOf(state, player));
    if (name === 'blink') return stopWorth(state, player, choice) - WORTH_A_CARD;
    if (name === 'step')
      return (
        stopWorth(state, player, (WAYS[choice] === 'ahead' ? node.neighbors : node.preds)[0]) -
        WORTH_A_CARD / 2
      );
    const isLamp = name === 'play' && state.content.treasures[choice].power === 'lamp';
    return isLamp ? stopWorth(state, player, stepBehind(state)) : Number.NEGATIVE_INFINITY;
  };
  return bestOf(match, undefined, worthOf);
}

function isPotionFor({ power, effects }: Treasure, isFailing: boolean): boolean {
  return (
    !power && effects.length > 0 && (isFailing || effects.every(({ kind }) => kind !== 'heal'))
  );
}

/** A potion for a hard combat: one that strengthens, or one that heals when the need is great. */
function drinkFor(match: Match<State>, odds: number): Command | undefined {
  match.traceDecision?.(`the odds of winning; it drinks under ${WORRYING_ODDS}`, odds);
  if (odds >= WORRYING_ODDS) return undefined;
  const { state } = match;
  const player = prompted(state);
  const isFailing = state.player.hp[player] <= 2;
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && !isPotionFor(treasureOf(state, card), isFailing))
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

/** It runs from a duel that is all but lost, if its items are worth more than the way back. */
function shouldFlee(match: Match<State>, odds: number): boolean {
  const { state, seat } = match;
  const player = prompted(state);
  if (state.duel.isBracket || odds > HOPELESS_ODDS || state.player.hp[player] > 1) return false;
  const stake =
    turnWorth(state.content) +
    sumOf(belongingsOf(state, player), (card) => cardWorth(state, card, seat));
  return stake > state.content.rules.retreatTiles;
}

function duelRound(match: Match<State>): Command {
  const odds = oddsOfBeating(match, opponentOf(match.state, prompted(match.state)));
  return drinkFor(match, odds) ?? match.commandNamed(shouldFlee(match, odds) ? 'retreat' : 'fight');
}

function answerOffer(match: Match<State>): Command {
  const odds = oddsOfBeating(match, match.state.duelOffered.attacker);
  match.traceDecision?.(`the odds of winning; it dodges under ${WORRYING_ODDS}`, odds);
  if (odds >= WORRYING_ODDS) return match.commandNamed('pass');
  return (
    ifLegal(match, match.commandNamed('decline')) ??
    ifLegal(match, match.commandNamed('call-off')) ??
    playPower(match, 'bomb') ??
    match.commandNamed('pass')
  );
}

/** A Luck Charm is for its own bad card, or a rival's good one. */
function react(match: Match<State>): Command {
  const { state } = match;
  const worth = chanceWorth(chanceOf(state, revealedCard(state)), state.content);
  const harm = prompted(state) === state.turn.player ? -worth : worth / (state.players.length - 1);
  match.traceDecision?.(`the harm in tiles; a charm is worth ${WORTH_A_CARD}`, harm);
  return (
    (harm >= WORTH_A_CARD ? playPower(match, 'charm') : undefined) ?? match.commandNamed('pass')
  );
}

export const NORMAL: Readonly<Record<string, Answer>> = {
  ...DEALINGS,
  'turn.plan': plan,
  'turn.askChallenge': (match) =>
    match.commandNamed(wantsDuel(match, match.state.turn.player) ? 'duel' : 'pass'),
  'turn.lastPlays': (match) => layForPursuers(match) ?? match.commandNamed('pass'),
  'move.branch'(match) {
    const { state } = match;
    return bestOf(match, 'branch', (command) =>
      stopWorth(state, state.move.target, landingBy(state, firstOf(command))),
    );
  },
  'aboutToResolveTile.window': beforeTile,
  'ambushed.decide': (match) =>
    match.commandNamed(wantsDuel(match, match.state.turn.player) ? 'spring' : 'pass'),
  'chanceRevealed.react': react,
  'duelOffered.answer': answerOffer,
  'fight.round': fightRound,
  'fight.afterDice': (match) => match.commandNamed('stand'),
  'duel.decide': duelRound,
  'duel.afterDice': (match) =>
    match.commandNamed(
      shouldFlee(match, oddsOfBeating(match, opponentOf(match.state, prompted(match.state))))
        ? 'retreat'
        : 'stand',
    ),
};

/** Answers any prompt from a table, which is looked up by name only once for each stage. */
export function answering(answers: Readonly<Record<string, Answer>>): Answer {
  const byStage = new WeakMap<StageCode, Answer>();
  return (match) => {
    const { stage } = match.state.flow;
    let answer = byStage.get(stage);
    if (answer === undefined) {
      answer = answers[stage.name];
      byStage.set(stage, answer);
    }
    return answer(match);
  };
}

export const normalAnswer: Answer = answering(NORMAL);

/** It weighs each choice by rules of thumb and the exact odds of a combat. */
export const normalBot: Bot<State> = { choose: (context) => normalAnswer(context.liveMatch()) };
