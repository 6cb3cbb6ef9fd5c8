// The log's lines for turns, moves, tiles and Chance cards.

import { plural } from 'turnwright';
import type { LogLine } from 'turnwright/kit';
import { type Hindrance, type RaceView, tileKind, wayKind } from '../../view.ts';
import { DIE_ICON, type PlayerEvent, termsText } from './words.ts';

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  noItem: 'has no item to give up',
  nobodyInRange: 'has nobody within range to duel',
  sameTile: 'shares a tile with the nearest player, so nobody moves',
  noDuel: 'cannot start a duel here and now',
  noCardLeft: 'draws nothing: the deck is used up',
  noEnemy: 'meets no enemy',
  sanctuary: 'goes no further, because of a Sanctuary',
  start: 'is on Start, and goes back no further',
};

function movedLine(event: PlayerEvent<'Moved'>, { glossary }: RaceView, name: string): LogLine {
  const { path, reason, source, result } = event;
  const how = { forward: 'climbs', backward: 'goes back', teleport: 'jumps' }[reason];
  const steps = [path[0].from, ...path.map(({ to }) => to)].map((tile) => glossary.tiles[tile].id);
  const after = result.pendingTile ? '. It resolves on their next turn.' : '';
  return {
    icon: 'footsteps',
    text: `${name} ${source === 'defeat' ? 'has lost, and goes back' : how} to ${steps.at(-1)}.`,
    detail: `${steps.join('›')}${after}`,
  };
}

export function moveLine(event: PlayerEvent, view: RaceView, name: string): LogLine | undefined {
  const { tiles, chances } = view.glossary;
  switch (event.type) {
    case 'OrderRolled':
      return { icon: DIE_ICON, text: `${name} rolls ${event.roll} for turn order.` };
    case 'TurnMissed':
      return { icon: 'knocked-out-stars', text: `${name} misses the turn.` };
    case 'MovementRolled': {
      const sum = event.modifiers.length > 0 ? `, for ${plural(event.result, 'step')}` : '';
      const text = `${name} rolls ${event.roll}${sum}.`;
      return { icon: DIE_ICON, text, detail: termsText(event.modifiers) };
    }
    case 'Moved':
      return movedLine(event, view, name);
    case 'ChooseBranch': {
      const kind = wayKind(tiles[event.currentTileId], event.chosenNeighborId);
      return { icon: 'footsteps', text: `${name} takes the ${kind}.` };
    }
    case 'ChanceKept': {
      const card = chances[event.cardId];
      return { icon: card.icon, text: `${name} keeps ${card.name}.` };
    }
    case 'InstinctFollowed': {
      const card = chances[event.cardId];
      return { icon: card.icon, text: `${name} plays ${card.name}, for one step.` };
    }
    case 'AboutToResolveTile': {
      if (event.reason !== 'pendingTile') return undefined;
      const { id } = tiles[event.tileId];
      const text = `${name} was moved to ${id} (${tileKind(tiles[event.tileId])}), which resolves now.`;
      return { icon: 'footsteps', text };
    }
    case 'Hindered':
      return { icon: 'cancel', text: `${name} ${HINDRANCES[event.by]}.` };
    case 'Slept':
      return { icon: 'night-sleep', text: `${name} sleeps, and has ${event.hp} HP.` };
    case 'ChainEnded':
      return {
        icon: 'uncertainty',
        text: `${name} stays here: the Chance cards only go round in circles.`,
      };
    case 'AmbushLaid':
      return { icon: 'hidden', text: `${name} lays an Ambush on ${tiles[event.tileId].id}.` };
    case 'AmbushSprung':
      return { icon: 'hidden', text: `${name} springs the Ambush on ${tiles[event.tileId].id}.` };
    case 'Won':
      return { isHeading: true, icon: 'crown', text: `${name} takes the summit.` };
    default:
      return undefined;
  }
}
