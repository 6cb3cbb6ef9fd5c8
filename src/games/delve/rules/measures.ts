import type { Entry } from '../../../engine/content/tables.ts';
import type { Measures } from '../../../engine/game.ts';
import { type Content, numbersIn } from '../content/compile.ts';
import { DEEPEST } from '../content/schema.ts';
import type { State } from './state.ts';
import { scoreOf } from './stats.ts';

/** A level takes a few hundred turns, so this is many times what even a dawdler needs. */
const COMMANDS_PER_LEVEL = 4000;

function usable(content: Content): Record<string, boolean> {
  const { amuletDepth } = content.rules;
  const { items, monsters, traps, statuses } = content;
  const reached = [...items, ...monsters].filter(({ depths }) => depths[0] <= amuletDepth);
  const effects = [...reached, ...traps].flatMap((each) =>
    'onHit' in each ? each.onHit : each.effects,
  );
  const given = effects.flatMap((effect) => (effect.kind === 'status' ? [effect.status] : []));
  const allowed = new Set<Entry>([
    ...reached,
    ...traps,
    ...(amuletDepth === DEEPEST ? statuses : given),
  ]);
  return Object.fromEntries(
    [...items, ...monsters, ...traps, ...statuses].map((entry) => [entry.path, allowed.has(entry)]),
  );
}

export const measures: Measures<State> = {
  stallLimit: ({ content }) => (content.rules.amuletDepth + 1) * COMMANDS_PER_LEVEL,
  metrics(state) {
    const { quest, hero } = state;
    const diedOn = (depth: number): [string, number] => [
      `died on ${String(depth).padStart(2, '0')}`,
      Number(quest.fate !== 'escaped' && quest.depth === depth),
    ];
    return {
      turns: quest.turns,
      deepest: quest.deepest,
      level: hero.level,
      kills: quest.kills,
      score: scoreOf(state),
      amulet: Number(hero.hasAmulet),
      starved: Number(quest.fate === 'starved'),
      ...Object.fromEntries(numbersIn([1, state.content.rules.amuletDepth]).map(diedOn)),
    };
  },
  usable,
};
