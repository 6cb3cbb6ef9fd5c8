import {
  checkEntries,
  checkPickable,
  type Path,
  type Problem,
  problemUnless,
  sumOf,
} from 'turnwright';
import { checkTypos, validateBoard } from './board.ts';
import { copiesIn } from './compile.ts';
import { type Data, MAX_TREASURES } from './schema.ts';

function checkTreasure(
  { category, power, effects, attack, defense, move, fightAttack }: Data['treasures'][string],
  path: Path,
): Problem[] {
  const isGear = category === 'wearable' || category === 'holdable';
  const hasBonus = attack !== 0 || defense !== 0 || move !== 0 || fightAttack !== 0;
  return [
    ...problemUnless(isGear || !hasBonus, path, 'only a wearable or holdable gives bonuses'),
    ...problemUnless(power === undefined || category === 'small', path, 'only a small has a power'),
    ...problemUnless(
      effects.length === 0 || (!isGear && (power ?? 'dust') === 'dust'),
      path,
      'these effects could never be played',
    ),
  ];
}

export function check(data: Data): Problem[] {
  return [
    ...checkTypos(data.board),
    ...validateBoard(data.board),
    ...(['encounters', 'loot'] as const).flatMap((key) =>
      data.rules[key].flatMap((odds, at) =>
        problemUnless(
          sumOf(odds, ({ percent }) => percent) === 100,
          ['rules', key, at],
          'the percentages must add up to 100',
        ),
      ),
    ),
    ...(['treasures', 'chances', 'enemies'] as const).flatMap((table) =>
      problemUnless(
        copiesIn(Object.values(data[table])) <= MAX_TREASURES,
        [table],
        `a game has at most ${MAX_TREASURES} of these cards`,
      ),
    ),
    ...checkEntries(data.treasures, ['treasures'], checkTreasure),
    ...checkPickable('classes', data.classes),
  ];
}
