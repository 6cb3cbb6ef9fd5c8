import { type Entity, NOBODY } from 'turnwright';
import type { RaceEvent } from '../view.ts';
import { discardTreasure, treasureOf } from './cards.ts';
import { itemWith } from './items/inventory.ts';
import { logUse } from './items/playing.ts';
import { changeHp, seatOf } from './players.ts';
import type { State } from './state.ts';
/** One instance of damage. The earliest Wardstone acts by itself; at 0 HP the player is down. */
export function dealDamage(
  state: State,
  player: Entity,
  amount: number,
  source: Extract<RaceEvent, { type: 'DamageWouldBeApplied' }>['source'],
): void {
  if (amount === 0) return;
  state.report?.({ type: 'DamageWouldBeApplied', targetId: seatOf(state, player), amount, source });
  const ward = itemWith(state, player, 'ward');
  const prevented = ward === NOBODY ? 0 : Math.min(amount, treasureOf(state, ward).strength);
  if (ward !== NOBODY) {
    logUse(state, player, ward, { prevented });
    discardTreasure(state, ward);
  }
  if (prevented < amount) changeHp(state, player, prevented - amount);
  if (state.player.hp[player] > 0) return;
  state.player.isDown[player] = 1;
  state.telemetry?.add('defeats', state.position.tile[player]);
  state.player.hasPendingTile[player] = 0;
  state.report?.({ type: 'Downed', playerId: seatOf(state, player) });
}
