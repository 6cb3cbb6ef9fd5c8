import type { Entry } from '../../../engine/content/tables.ts';
import type { Measures } from '../../../engine/measures.ts';
import type { Content } from '../content/compile.ts';
import { DEEPEST } from '../content/schema.ts';
import { conclude, tables } from './figures.ts';
import { HERO, type State } from './state.ts';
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
  metrics: {
    turns: ({ quest }) => quest.turns,
    deepest: ({ quest }) => quest.deepest,
    level: ({ hero }) => hero.level,
    hp: ({ body }) => body.hp[HERO],
    kills: ({ quest }) => quest.kills,
    score: scoreOf,
  },
  outcomes: {
    foundTheAmulet: ({ hero }) => hero.hasAmulet,
    killed: ({ quest }) => quest.fate === 'killed',
    starved: ({ quest }) => quest.fate === 'starved',
  },
  held: ['items'],
  tables,
  conclude,
  usable,
};
