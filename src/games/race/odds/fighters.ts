import { type Entity, NOBODY, type Seat } from 'turnwright';
import { hasSeen, nextAfter } from 'turnwright/systems';
import { enemyOf, treasureOf } from '../rules/cards.ts';
import { attackBonus, type CombatKind, defenseBonus } from '../rules/combat/bonuses.ts';
import { mayReroll } from '../rules/combat/duel.ts';
import { foesOf } from '../rules/combat/fight.ts';
import { firstCarried } from '../rules/items/inventory.ts';
import { classOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import type { Fighter } from './solver.ts';

/** In the duel that they are in, or else in their next. */
function hasReroll(state: State, player: Entity): boolean {
  if (!classOf(state, player).rerollsDefense) return false;
  return (player !== state.duel.first && player !== state.duel.second) || mayReroll(state, player);
}

/** A player's strength as one seat knows it: a Wardstone that it has seen counts as HP. */
export function asFighter(state: State, player: Entity, combat: CombatKind, viewer: Seat): Fighter {
  let hp = state.player.hp[player];
  for (
    let card = firstCarried(state, player, 'bandolier');
    card !== NOBODY;
    card = nextAfter(state, card)
  ) {
    if (hasSeen(state, card, viewer) && treasureOf(state, card).power === 'ward') hp++;
  }
  return {
    hp,
    attack: attackBonus(state, player, combat),
    defense: defenseBonus(state, player, combat),
    mayReroll: combat === 'duel' && hasReroll(state, player),
  };
}

export function foesAsFighters(state: State): Fighter[] {
  return foesOf(state).map((foe) => {
    const { attack, defense } = enemyOf(state, foe);
    return { hp: state.enemy.hp[foe], attack, defense, mayReroll: false };
  });
}
