// The legal commands in words.

import { type Command, firstOf } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import { capitalize } from '../../../engine/util/words.ts';
import { hasSeen, isPublic } from '../../../systems/cards.ts';
import { mainWay } from '../layout.ts';
import { enemyOf, treasureOf } from '../rules/cards.ts';
import { opponentOf } from '../rules/combat/duel.ts';
import { foesOf } from '../rules/combat/fight.ts';
import { itemInSlot, itemWith, readyItem } from '../rules/items/inventory.ts';
import { landingBy } from '../rules/movement/forks.ts';
import { STEP_DIRECTIONS } from '../rules/movement/instinct.ts';
import { classOf, promptedPlayer, seatOf, tileOf } from '../rules/players.ts';
import type { ByStage, State } from '../rules/state.ts';
import type { Choice } from '../view.ts';

type ChoiceLabel = Pick<Choice, 'label' | 'icon'> & Partial<Choice>;

const PASS_LABELS: ByStage<string> = {
  'turn.askChallenge': 'Let them go',
  'turn.lastPlays': 'End turn',
  'aboutToResolveTile.window': 'Stay here',
  'ambushed.decide': 'Let them go',
  'chanceRevealed.react': 'Let it stand',
  'duelOffered.answer': 'Face the duel',
  'duel.reroll': 'Take the hit',
  'duel.loot': 'Take no more',
  'arrangement.arrange': 'Leave as it is',
};

const VERB_LABELS: Readonly<Record<string, [label: string, icon: string]>> = {
  roll: ['Roll', 'perspective-dice-six-faces-random'],
  sleep: ['Sleep', 'night-sleep'],
  ambush: ['Lay the Ambush', 'hidden'],
  confirm: ['Confirm', 'check-mark'],
  cancel: ['Cancel', 'cancel'],
  fight: ['Fight', 'crossed-swords'],
  stand: ['Stand firm', 'crossed-swords'],
  retreat: ['Retreat', 'run'],
  reroll: ['Re-roll Defense', 'perspective-dice-six-faces-random'],
  lift: ['Pick it up', 'wolf-trap'],
  spring: ['Spring it', 'crossed-swords'],
  'call-off': ['Try to call it off', 'meditation'],
  propose: ['Propose', 'shaking-hands'],
  accept: ['Accept', 'shaking-hands'],
  decline: ['Decline', 'cancel'],
};

const ORDINALS = ['1st', '2nd', '3rd'];
const OPEN_TO_ANY_CARD = ['take', 'give', 'want', 'discard'];

function itemLabel(
  match: Match<State>,
  command: Command,
  owner: Entity,
  verb: string,
): ChoiceLabel {
  const { state, seat } = match;
  const card = itemInSlot(state, owner, firstOf(command));
  const known = hasSeen(state, card, seat) ? treasureOf(state, card) : undefined;
  const [, slot, container] = match.write(command).split(' ');
  const where = verb === 'Put' ? ` in ${container}` : '';
  const faceDown = { label: `${verb} a tier ${state.card.tier[card]} card`, icon: 'uncertainty' };
  return {
    ...(known ? { label: `${verb} ${known.name}${where}`, icon: known.icon } : faceDown),
    isSecret: known !== undefined && !isPublic(state, card),
    faceDown: OPEN_TO_ANY_CARD.includes(match.nameOf(command)) ? faceDown : undefined,
    item: { seat: seatOf(state, owner), slot },
  };
}

function tileText({ content }: State, tile: number): string {
  const { id, type, tier } = content.tiles[tile];
  return `${id} (${capitalize(type)}${tier > 0 ? ` ${'I'.repeat(tier)}` : ''})`;
}

function branchLabel(state: State, way: number): ChoiceLabel {
  const fork = tileOf(state, state.move.target);
  const shortcuts = state.content.board.shortcuts[fork];
  const main = mainWay({ neighbors: state.content.tiles[fork].neighbors, shortcuts });
  const kind = way === main ? 'Main path' : shortcuts.includes(way) ? 'Shortcut' : 'Side path';
  const landing = landingBy(state, way);
  const label = `${kind} to ${tileText(state, landing)}`;
  return { label, icon: 'footsteps', tile: way, landing };
}

function labelOf(match: Match<State>, command: Command): ChoiceLabel {
  const { state } = match;
  const name = match.nameOf(command);
  const first = firstOf(command);
  const player = promptedPlayer(state);
  switch (name) {
    case 'pass':
      return { label: PASS_LABELS[state.flow.stage.name] ?? 'Pass', icon: 'check-mark' };
    case 'step':
      return { label: `Instinct: step ${STEP_DIRECTIONS[first]}`, icon: 'footsteps' };
    case 'branch':
      return branchLabel(state, first);
    case 'blink':
      return {
        label: `Blink to ${tileText(state, first)}`,
        tile: first,
        icon: 'scroll-unfurled',
        isSecret: !isPublic(state, itemWith(state, player, 'blink')),
      };
    case 'duel':
    case 'trade': {
      const other = player === state.turn.player ? state.players[first] : state.turn.player;
      const label = `${name === 'duel' ? 'Duel' : 'Trade with'} ${classOf(state, other).name}`;
      return { label, icon: name === 'duel' ? 'crossed-swords' : 'shaking-hands' };
    }
    case 'attack': {
      const foes = foesOf(state);
      const { name: foe, icon } = enemyOf(state, foes[first - 1]);
      const hasTwin = foes.filter((each) => enemyOf(state, each).name === foe).length > 1;
      return { label: `Attack ${hasTwin ? `${ORDINALS[first - 1]} ` : ''}${foe}`, icon };
    }
    case 'play':
    case 'pick': {
      const { name: item, icon } = state.content.treasures[first];
      const isSecret = name === 'play' && !isPublic(state, readyItem(state, player, first));
      return { label: `${name === 'play' ? 'Play' : 'Pick up'} ${item}`, icon, isSecret };
    }
    case 'take':
      return itemLabel(match, command, opponentOf(state, player), 'Take');
    case 'want':
      return itemLabel(match, command, state.trade.partner, 'Ask for');
    default:
      return name in VERB_LABELS
        ? { label: VERB_LABELS[name][0], icon: VERB_LABELS[name][1] }
        : itemLabel(match, command, player, capitalize(name));
  }
}

export function choicesOf(match: Match<State>): Choice[] {
  return match.legal().map((command) => ({
    command: match.write(command),
    isSecret: false,
    ...labelOf(match, command),
  }));
}
