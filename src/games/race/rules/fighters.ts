import type { Entity, Seat } from '../../../engine/state/fields.ts';
import { type Against, attackBonus, defenseBonus } from './bonuses.ts';
import { enemyOf, hasSeen, treasureOf } from './cards.ts';
import { mayReroll } from './duel.ts';
import { foesOf } from './fight.ts';
import { carried } from './inventory.ts';
import type { Fighter } from './odds.ts';
import { classOf } from './players.ts';
import type { State } from './state.ts';

/** A player's strength as one seat knows it: a Wardstone that it has seen counts as HP. */
export function asFighter(state: State, player: Entity, against: Against, viewer: Seat): Fighter {
  const { first, second } = state.duel;
  let hp = state.player.hp[player];
  for (const card of carried(state, player, 'bandolier')) {
    if (hasSeen(state, card, viewer) && treasureOf(state, card).power === 'ward') hp++;
  }
  const isDuelling = player === first || player === second;
  return {
    hp,
    attack: attackBonus(state, player, against),
    defense: defenseBonus(state, player, against),
    mayReroll:
      against === 'duel' &&
      (isDuelling ? mayReroll(state, player) : classOf(state, player).rerollsDefense),
  };
}

export function foesAsFighters(state: State): Fighter[] {
  return foesOf(state).map((foe) => {
    const { attack, defense } = enemyOf(state, foe);
    return { hp: state.enemy.hp[foe], attack, defense };
  });
}
