// The log's lines for items, trades and statuses.

import { capitalize } from 'turnwright';
import type { LogLine } from 'turnwright/kit';
import type { RaceView } from '../../view.ts';
import { classAt } from '../lookup.ts';
import type { PlayerEvent } from './words.ts';

export function itemLine(event: PlayerEvent, view: RaceView, name: string): LogLine | undefined {
  const { treasures, statuses } = view.glossary;
  const item = ({ itemId, tier }: { itemId?: string; tier: number }): string =>
    itemId ? treasures[itemId].name : `a tier ${tier} Treasure`;
  switch (event.type) {
    case 'ItemDrawn':
      return { icon: 'locked-chest', text: `${name} draws ${item(event)}.` };
    case 'ItemStowed':
      return {
        icon: 'backpack',
        text: `${name} moves ${item(event)} to ${capitalize(event.container)}.`,
      };
    case 'ItemLost': {
      const taker = event.to < 0 ? '' : classAt(view, event.to).name;
      return taker
        ? { icon: 'backpack', text: `${taker} gets ${item(event)} from ${name}.` }
        : { icon: 'cancel', text: `${name} discards ${item(event)}.` };
    }
    case 'TradeProposed':
      return {
        icon: 'shaking-hands',
        text: `${name} proposes a trade to ${classAt(view, event.partnerId).name}.`,
      };
    case 'TradeAccepted':
      return { icon: 'shaking-hands', text: `${name} accepts the trade.` };
    case 'StatusGained':
    case 'StatusEnded': {
      const { icon, name: status, text } = statuses[event.status];
      return event.type === 'StatusGained'
        ? { icon, text: `${name} is now ${status.toLowerCase()}.`, detail: text }
        : { icon, text: `${name} is no longer ${status.toLowerCase()}.` };
    }
    default:
      return undefined;
  }
}
