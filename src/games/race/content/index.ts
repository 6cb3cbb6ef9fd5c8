import type { ContentRules } from '../../../engine/content/load.ts';
import { checkReference, type Problem, unless } from '../../../engine/content/tables.ts';
import { checkPickable } from '../../../engine/options.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import board from '../data/board.json' with { type: 'json' };
import chances from '../data/chances.json' with { type: 'json' };
import classes from '../data/classes.json' with { type: 'json' };
import enemies from '../data/enemies.json' with { type: 'json' };
import rules from '../data/rules.json' with { type: 'json' };
import statuses from '../data/statuses.json' with { type: 'json' };
import treasures from '../data/treasures.json' with { type: 'json' };
import { checkSlips, readBoardFile, validateBoard } from './board.ts';
import { type Content, compile } from './compile.ts';
import { type Data, MAX_TREASURES, schema } from './schema.ts';

export function copiesIn(cards: readonly { copies: number }[]): number {
  return sumOf(cards, ({ copies }) => copies);
}

function checkTreasure(
  { category, power, effects, attack, defense, move, fightAttack }: Data['treasures'][string],
  path: Problem['path'],
): Problem[] {
  const isGear = category === 'wearable' || category === 'holdable';
  const hasBonus = attack !== 0 || defense !== 0 || move !== 0 || fightAttack !== 0;
  return [
    ...unless(isGear || !hasBonus, path, 'only a wearable or holdable gives bonuses'),
    ...unless(power === undefined || category === 'small', path, 'only a small has a power'),
    ...unless(
      effects.length === 0 || (!isGear && (power ?? 'dust') === 'dust'),
      path,
      'these effects could never be played',
    ),
  ];
}

function check(data: Data): Problem[] {
  const statusAt = (id: string, ...path: Problem['path']): Problem[] =>
    checkReference('status', data.statuses, id, path);
  return [
    ...checkSlips(data.board),
    ...validateBoard(data.board),
    ...statusAt(data.rules.trapStatus, 'rules', 'trapStatus'),
    ...(['encounters', 'loot'] as const).flatMap((table) =>
      data.rules[table].flatMap((odds, at) =>
        unless(
          sumOf(odds, ({ percent }) => percent) === 100,
          ['rules', table, at],
          'the percentages must add up to 100',
        ),
      ),
    ),
    ...(['treasures', 'chances', 'enemies'] as const).flatMap((table) =>
      unless(
        copiesIn(Object.values(data[table])) <= MAX_TREASURES,
        [table],
        `a game has at most ${MAX_TREASURES} of these cards`,
      ),
    ),
    ...(['treasures', 'chances'] as const).flatMap((table) =>
      Object.entries(data[table]).flatMap(
        ([id, { effects }]: [string, Pick<Data['chances'][string], 'effects'>]) =>
          effects.flatMap((effect, at) =>
            effect.kind === 'status'
              ? statusAt(effect.status, table, id, 'effects', at, 'status')
              : [],
          ),
      ),
    ),
    ...Object.entries(data.treasures).flatMap(([id, each]) =>
      checkTreasure(each, ['treasures', id]),
    ),
    ...checkPickable('classes', data.classes),
    ...Object.entries(data.classes).flatMap(([id, { startsWith }]) => [
      ...startsWith.flatMap((item, at) =>
        checkReference('treasure', data.treasures, item, ['classes', id, 'startsWith', at]),
      ),
    ]),
  ];
}

export const content: ContentRules<Content, Data> = {
  data: { rules, board, statuses, treasures, chances, enemies, classes },
  schema,
  check,
  compile,
  readOwn: readBoardFile,
};
