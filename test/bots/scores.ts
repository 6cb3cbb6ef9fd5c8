// All that the default bot is told about two games that have bots of their own.
import { attackBonus, defenseBonus, moveBonus } from '../../src/games/race/rules/combat/bonuses.ts';
import { isDown, turnsOwed } from '../../src/games/race/rules/players.ts';

export function skirmishScore({ units, unit, ct, turn, board, position: { tile } }, seat) {
  let score = 0;
  for (const each of units) {
    if (unit.hp[each] === 0) continue;
    let gap = 99;
    for (const foe of units)
      if (unit.hp[foe] > 0 && unit.side[foe] !== unit.side[each])
        gap = Math.min(gap, board.distance(tile[each], tile[foe]));
    const time =
      each === turn.unit ? 60 + turn.remaining / 2 : ct.meter[each] + unit.bank[each] / 2;
    const worth = 25 + unit.hp[each] + time / 10;
    score += unit.side[each] === seat ? worth - Math.max(gap, 3) : -worth;
  }
  return score;
}

export function raceScore(state, seat) {
  const player = state.players[seat];
  const toGoal = state.content.board.toGoal[state.position.tile[player]];
  const might = attackBonus(state, player, 'fight') + defenseBonus(state, player, 'fight');
  const gear = might + 3 * moveBonus(state, player);
  const waits = Number(isDown(state, player)) + turnsOwed(state, player);
  return gear * Math.min(1.5, toGoal / 15) + state.player.hp[player] / 4 - 2 * waits - toGoal;
}
