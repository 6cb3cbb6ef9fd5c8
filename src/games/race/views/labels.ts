// A command in words, with what it will do and what it puts at stake.

import {
  type Command,
  capitalize,
  type Entity,
  LEGAL,
  type Match,
  NOBODY,
  plural,
  type Seat,
} from 'turnwright';
import { hasSeen } from 'turnwright/systems';
import { treasureText } from '../content/wording.ts';
import { mainWay, wayKind } from '../layout.ts';
import { enemyOf, treasureOf } from '../rules/cards.ts';
import { opponentOf } from '../rules/combat/duel.ts';
import { foesOf } from '../rules/combat/fight.ts';
import { hasDraft } from '../rules/items/arranging.ts';
import { CONTAINERS } from '../rules/items/container-lookup.ts';
import { itemInSlot, itemWith, readyItem, slotOf } from '../rules/items/inventory.ts';
import { resolvesAtRest } from '../rules/movement/arrival.ts';
import { STEP_DIRECTIONS } from '../rules/movement/instinct.ts';
import { classOf, promptedPlayer, seatOf, tileOf } from '../rules/players.ts';
import { type ByStage, SLOT_NAMES, type State } from '../rules/state.ts';
import { type Choice, tileKind } from '../view.ts';
import { duelPercent } from './combat.ts';
import type { Outcomes } from './outcomes.ts';

type Label = Omit<Choice, 'command' | 'verb' | 'whyNot'>;

interface Asking {
  readonly match: Match<State>;
  readonly viewer: Seat;
  readonly outcomes: Outcomes;
}

const PASS_LABELS: ByStage<string> = {
  'turn.askChallenge': 'Let them go',
  'turn.lastPlays': 'End turn',
  'aboutToResolveTile.window': 'Stay here',
  'ambushed.decide': 'Let them go',
  'chanceRevealed.react': 'Let it stand',
  'duelOffered.answer': 'Face the duel',
  'duel.reroll': 'Take the hit',
  'duel.loot': 'Take no more',
  'overCapacityCheck.pick': 'Leave the rest',
  'arrangement.arrange': 'Leave as it is',
};

const PLAIN_LABELS: Readonly<Record<string, Label>> = {
  roll: { label: 'Roll', icon: 'perspective-dice-six-faces-random' },
  ambush: { label: 'Lay the Ambush', icon: 'hidden' },
  confirm: { label: 'Confirm', icon: 'check-mark' },
  cancel: { label: 'Cancel', icon: 'cancel' },
  fight: { label: 'Fight', icon: 'crossed-swords' },
  stand: { label: 'Stand firm', icon: 'crossed-swords' },
  reroll: { label: 'Re-roll Defense', icon: 'perspective-dice-six-faces-random' },
  lift: { label: 'Pick it up', icon: 'wolf-trap' },
  spring: { label: 'Spring it', icon: 'crossed-swords' },
  'call-off': { label: 'Try to call it off', icon: 'meditation' },
  propose: { label: 'Propose', icon: 'shaking-hands' },
  accept: { label: 'Accept', icon: 'shaking-hands' },
  decline: { label: 'Decline', icon: 'cancel' },
};

const ORDINALS = ['1st', '2nd', '3rd'];
const SLOT_VERBS = ['put', 'discard', 'stow', 'drop', 'give', 'want', 'take'];

function ownerOf(state: State, verb: string): Entity {
  const player = promptedPlayer(state);
  if (verb === 'take') return opponentOf(state, player);
  return verb === 'want' ? state.trade.partner : player;
}

/** The item that a command moves or plays, or `NOBODY`. */
export function cardOf(match: Match<State>, command: Command): Entity {
  const { state } = match;
  const verb = match.nameOf(command);
  const owner = ownerOf(state, verb);
  if (verb === 'play') return readyItem(state, owner, match.paramsOf(command)[0]);
  if (verb === 'blink') return itemWith(state, owner, 'blink');
  return SLOT_VERBS.includes(verb) ? itemInSlot(state, owner, match.paramsOf(command)[0]) : NOBODY;
}

export function itemName(state: State, card: Entity, viewer: Seat): string {
  return hasSeen(state, card, viewer)
    ? treasureOf(state, card).name
    : `a tier ${state.card.tier[card]} card`;
}

function tileText({ content }: State, tile: number): string {
  return `${content.tiles[tile].id} (${tileKind(content.tiles[tile])})`;
}

/** A move that the command makes, with whatever lies in wait on the way. */
function moveLabel(
  { match, outcomes }: Asking,
  command: Command,
  name: string,
): Omit<Label, 'icon'> {
  const { state } = match;
  const landing = match.check(command) === LEGAL ? outcomes.landing(command) : undefined;
  if (landing === undefined) return { label: name };
  const { tile, isAtFork, ambushAt } = landing;
  const { tiles } = state.content;
  const label = `${name} to ${isAtFork ? `the fork at ${tiles[tile].id}` : tileText(state, tile)}`;
  if (ambushAt !== undefined)
    return { label, landing: tile, warning: `An Ambush on ${tiles[ambushAt].id} may stop you.` };
  const isTrapped = !isAtFork && state.trapAt[tile] !== NOBODY;
  return { label, landing: tile, warning: isTrapped ? 'A Trap is set there.' : undefined };
}

function branchLabel(asking: Asking, command: Command): Label {
  const { state } = asking.match;
  const { tiles, board } = state.content;
  const [way, fork] = [asking.match.paramsOf(command)[0], tileOf(state, state.move.target)];
  const node = { ...tiles[fork], shortcuts: board.shortcuts[fork] };
  const kind = capitalize(wayKind(node, way));
  const saved = board.toGoal[mainWay(node) ?? way] - board.toGoal[way];
  const length = `${plural(Math.abs(saved), 'step')} ${saved > 0 ? 'shorter' : 'longer'}`;
  const detail = `By tile ${tiles[way].id}${saved === 0 ? '' : `: ${length} than the main path`}.`;
  return { ...moveLabel(asking, command, kind), icon: 'footsteps', detail };
}

function playLabel(asking: Asking, command: Command): Label {
  const { match, outcomes } = asking;
  const treasure = match.state.content.treasures[match.paramsOf(command)[0]];
  const { name, icon, power } = treasure;
  const detail = treasureText(treasure, match.state.content);
  if (power === 'lamp') return { ...moveLabel(asking, command, `${name}: back`), icon, detail };
  const isDrunk = power === undefined && match.check(command) === LEGAL;
  const healing = isDrunk ? outcomes.healing(command) : undefined;
  const warning = healing === 0 ? 'You are at full HP, so it heals nothing.' : undefined;
  const label = `Play ${name}${healing ? ` (+${healing} HP)` : ''}`;
  return { label, icon, detail, healing, warning };
}

function sleepLabel(state: State): Label {
  const { maxHp } = state.content.rules;
  const isRested = state.player.hp[state.turn.player] === maxHp;
  const after = resolvesAtRest(state) ? ' Then this tile resolves again.' : '';
  const warning = isRested ? 'You are at full HP already.' : undefined;
  const detail = `Stay here and heal to ${maxHp} HP.${after}`;
  return { label: 'Sleep', icon: 'night-sleep', detail, warning };
}

function passLabel({ match: { state }, viewer }: Asking): Label {
  const stage = state.flow.stage.name;
  const label = hasDraft(state) ? 'Put all back, and go on' : (PASS_LABELS[stage] ?? 'Pass');
  const warning = stage === 'ambushed.decide' ? 'The Ambush is spent either way.' : undefined;
  const { attacker, defender } = state.duelOffered;
  const estimate =
    stage === 'duelOffered.answer'
      ? { winPercent: duelPercent(state, defender, attacker, viewer) }
      : undefined;
  return { label, icon: 'check-mark', warning, estimate };
}

function meetingLabel({ match, viewer }: Asking, command: Command): Label {
  const { state } = match;
  const player = promptedPlayer(state);
  const other =
    player === state.turn.player ? state.players[match.paramsOf(command)[0]] : state.turn.player;
  const { name } = classOf(state, other);
  if (match.nameOf(command) === 'trade')
    return { label: `Trade with ${name}`, icon: 'shaking-hands' };
  return {
    label: `Duel ${name}`,
    icon: 'crossed-swords',
    warning: "The winner may take all the loser's items.",
    estimate: { winPercent: duelPercent(state, player, other, viewer) },
  };
}

function attackLabel(state: State, number: number): Label {
  const foes = foesOf(state);
  const { name, icon } = enemyOf(state, foes[number - 1]);
  const hasTwin = foes.filter((each) => enemyOf(state, each).name === name).length > 1;
  return { label: `Attack ${hasTwin ? `${ORDINALS[number - 1]} ` : ''}${name}`, icon };
}

function slotLabel({ match, viewer }: Asking, command: Command): Label {
  const { state } = match;
  const verb = match.nameOf(command);
  const card = cardOf(match, command);
  const name = itemName(state, card, viewer);
  const icon = hasSeen(state, card, viewer) ? treasureOf(state, card).icon : 'uncertainty';
  const isOffered = state.treasure.isOffered[card] === 1;
  const action = isOffered ? 'Leave out' : verb === 'want' ? 'Ask for' : capitalize(verb);
  const where = verb === 'put' ? ` in ${capitalize(CONTAINERS[match.paramsOf(command)[1]])}` : '';
  const isLost = verb === 'discard' || verb === 'drop';
  const warning = isLost ? `You lose ${name} for good.` : undefined;
  return { label: `${action} ${name}${where}`, icon, warning };
}

function wordsOf(asking: Asking, command: Command): Label {
  const { state } = asking.match;
  const verb = asking.match.nameOf(command);
  const [first] = asking.match.paramsOf(command);
  switch (verb) {
    case 'pass':
      return passLabel(asking);
    case 'sleep':
      return sleepLabel(state);
    case 'step':
      return { label: `Instinct: step ${STEP_DIRECTIONS[first]}`, icon: 'footsteps' };
    case 'branch':
      return branchLabel(asking, command);
    case 'blink':
      return { ...moveLabel(asking, command, 'Blink'), icon: 'scroll-unfurled' };
    case 'retreat':
      return state.duel.isBracket
        ? { label: 'Forfeit', icon: 'run', warning: 'You give up the summit.' }
        : retreatLabel(asking, command);
    case 'duel':
    case 'trade':
      return meetingLabel(asking, command);
    case 'attack':
      return attackLabel(state, first);
    case 'play':
      return playLabel(asking, command);
    case 'pick': {
      const { name, icon } = state.content.treasures[first];
      return { label: `Pick up ${name}`, icon };
    }
    default:
      return PLAIN_LABELS[verb] ?? slotLabel(asking, command);
  }
}

/** Its tile does not resolve this turn, so only the number is given. */
function retreatLabel(asking: Asking, command: Command): Label {
  const { state } = asking.match;
  const { landing, warning } = moveLabel(asking, command, 'Retreat');
  const isOwnTurn = promptedPlayer(state) === state.turn.player;
  return {
    label: landing === undefined ? 'Retreat' : `Retreat to ${state.content.tiles[landing].id}`,
    icon: 'run',
    detail: isOwnTurn ? 'It ends your turn.' : 'That tile resolves as your next turn starts.',
    landing,
    warning,
  };
}

export function labelOf(asking: Asking, command: Command): Label {
  const { match } = asking;
  const { state } = match;
  const card = cardOf(match, command);
  if (card === NOBODY) return wordsOf(asking, command);
  const seat = seatOf(state, ownerOf(state, match.nameOf(command)));
  return { ...wordsOf(asking, command), item: { seat, slot: SLOT_NAMES[slotOf(state, card)] } };
}
