import type { Tabletop, TabletopEvent } from '../tabletop.ts';

/** The tabletop after an event, so that a screen can show each in turn. Other events change nothing. */
export function applyEvent(tabletop: Tabletop, event: TabletopEvent): Tabletop {
  switch (event.type) {
    case 'turn':
    case 'round':
      return { ...tabletop, turn: event.turn };
    case 'cards': {
      const zones = tabletop.zones.map(
        (zone) => event.zones.find(({ word }) => word === zone.word) ?? zone,
      );
      return { ...tabletop, zones };
    }
    case 'pieces':
      return { ...tabletop, pieces: event.pieces };
    case 'stats':
      if (event.owner < 0) return { ...tabletop, stats: event.stats };
      return { ...tabletop, seatStats: tabletop.seatStats.with(event.owner, event.stats) };
    case 'tiles': {
      const cells = tabletop.layers[event.layer].slice();
      for (const [place, tile] of event.tiles.entries()) cells[tile] = event.values[place];
      return { ...tabletop, layers: tabletop.layers.with(event.layer, cells) };
    }
    default:
      return tabletop;
  }
}
