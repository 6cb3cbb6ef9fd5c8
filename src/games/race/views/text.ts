import { treasureOf } from '../rules/cards.ts';
import { CONTAINERS } from '../rules/items/container-lookup.ts';
import { carried } from '../rules/items/inventory.ts';
import { classOf, seatOf, tileOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
/** The standings, for a terminal. */
export function renderText(state: State): string[] {
  return state.players.map((player) => {
    const items = CONTAINERS.flatMap((container) => carried(state, player, container)).map(
      (card) => treasureOf(state, card).name,
    );
    const place = `tile ${state.content.tiles[tileOf(state, player)].id}, ${state.player.hp[player]} HP`;
    return `${classOf(state, player).name} (seat ${seatOf(state, player)}): ${[place, ...items].join(', ')}`;
  });
}
