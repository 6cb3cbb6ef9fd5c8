import { type Entity, isInPool, NOBODY, NONE, type Seat, type SeatContext } from 'turnwright';
import { hasSeen, itemsIn, timeLeft } from 'turnwright/systems';
import { chanceOf, enemyOf, treasureOf } from '../rules/cards.ts';
import { attackBonus, defenseBonus, moveBonus } from '../rules/combat/bonuses.ts';
import { opponentOf } from '../rules/combat/duel.ts';
import { draftedPlace } from '../rules/items/arranging.ts';
import { CONTAINERS } from '../rules/items/container-lookup.ts';
import { capacityOf } from '../rules/items/containers.ts';
import { carried } from '../rules/items/inventory.ts';
import { ambusherAt } from '../rules/movement/hazards.ts';
import { classOf, isDown, promptedPlayer, seatOf, seatOrNone, tileOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import type { ItemView, PlayerView, RaceView } from '../view.ts';
import { combatView, isDuelling } from './combat.ts';
import { glossaryOf } from './glossary.ts';
import { promptView } from './prompt.ts';

function itemsOf(state: State, player: Entity, viewer: Seat): ItemView[] {
  const isOwn = seatOf(state, player) === viewer;
  return CONTAINERS.flatMap((container) =>
    carried(state, player, container).map((card, index) => ({
      slot: `${container}-${index + 1}`,
      container: isOwn ? draftedPlace(state, card) : container,
      tier: state.card.tier[card],
      id: hasSeen(state, card, viewer) ? treasureOf(state, card).id : undefined,
      isOffered: state.treasure.isOffered[card] === 1,
    })),
  );
}

function playerView(state: State, player: Entity, viewer: Seat): PlayerView {
  const seat = seatOf(state, player);
  const combat = isDuelling(state, player) ? 'duel' : 'fight';
  const { turns, tiles, duelsWon, duelsLost, gained, used, kills1, kills2, kills3 } = state.tally;
  return {
    seat,
    class: classOf(state, player).id,
    tile: tileOf(state, player),
    hp: state.player.hp[player],
    isDown: isDown(state, player),
    hasPendingTile: state.player.hasPendingTile[player] === 1,
    combat,
    attack: attackBonus(state, player, combat),
    defense: defenseBonus(state, player, combat),
    move: moveBonus(state, player),
    statuses: state.content.statuses
      .map((status) => ({ id: status.id, count: timeLeft(state, player, status) }))
      .filter(({ count }) => count > 0),
    items: itemsOf(state, player, viewer),
    capacity: {
      worn: capacityOf(state, player, 'worn'),
      hands: capacityOf(state, player, 'hands'),
      bandolier: capacityOf(state, player, 'bandolier'),
      backpack: capacityOf(state, player, 'backpack'),
    },
    kept: itemsIn(state, state.kept[seat]).map((card) => chanceOf(state, card).id),
    tally: {
      turns: turns[player],
      tiles: tiles[player],
      duelsWon: duelsWon[player],
      duelsLost: duelsLost[player],
      gained: gained[player],
      used: used[player],
      kills: [kills1[player], kills2[player], kills3[player]],
    },
  };
}

/** The party facing the prompted one, in a trade or a looting. */
function counterpartOf(state: State): Seat {
  const { trade, duel, turn } = state;
  if (trade.partner !== NOBODY)
    return seatOf(state, promptedPlayer(state) === trade.partner ? turn.player : trade.partner);
  return !state.match.over && state.flow.stage.name === 'duel.loot'
    ? seatOf(state, opponentOf(state, duel.winner))
    : NONE;
}

export function view(state: State, viewer: Seat, context: SeatContext<State>): RaceView {
  const { players, turnOrder, turn } = state;
  const onBoard = itemsIn(state, state.onBoard[0]);
  const tilesWith = (laid: Int16Array): number[] =>
    onBoard
      .map((card) => state.card.spot[card])
      .filter((tile, index) => laid[tile] === onBoard[index]);
  return {
    glossary: glossaryOf(state.content),
    players: Array.from(turnOrder.subarray(0, players.length), (player) =>
      playerView(state, player, viewer),
    ),
    active: seatOrNone(state, turn.player),
    winner: context.liveMatch().winners[0] ?? NONE,
    round: Math.ceil(state.table.turns / players.length),
    traps: tilesWith(state.trapAt),
    ambushes: tilesWith(state.ambushAt).map((tile) => ({
      tile,
      seat: seatOf(state, ambusherAt(state, tile)),
    })),
    survivors: onBoard
      .filter((card) => isInPool(state.enemies, card))
      .map((card) => ({ tile: state.card.spot[card], enemy: enemyOf(state, card).id })),
    counterpart: counterpartOf(state),
    combat: combatView(state, viewer),
    prompt: promptView(context, viewer),
  };
}
