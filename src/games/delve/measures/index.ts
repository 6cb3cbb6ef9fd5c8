import { type Measures, usableAmong } from 'turnwright';
import type { Content } from '../content/compile.ts';
import { DEEPEST } from '../content/schema.ts';
import { scoreOf } from '../rules/hero/stats.ts';
import { HERO, type State } from '../rules/state.ts';
import { conclude, tables } from './tables.ts';

/** A level takes a few hundred turns, so this is many times what even a slow player needs. */
const COMMANDS_PER_LEVEL = 4000;

/** It allows for a hero who can go this many turns without food, and grows for one who lasts longer. */
const STANDARD_TURNS_UNFED = 2500;
const LEVELS_GAINED = 40;

function stallLimit({ content: { rules, hpPerLevel } }: State): number {
  const hp = rules.hero.hp + LEVELS_GAINED * hpPerLevel.mean;
  const turnsUnfed = rules.hunger.most + hp / rules.hunger.starvingDamage;
  return (
    (rules.amuletDepth + 1) * COMMANDS_PER_LEVEL * Math.ceil(turnsUnfed / STANDARD_TURNS_UNFED)
  );
}

function usable(content: Content): Record<string, boolean> {
  const { amuletDepth } = content.rules;
  const { items, monsters, traps, statuses } = content;
  const reached = [...items, ...monsters].filter(({ depths }) => depths[0] <= amuletDepth);
  const effects = [...reached, ...traps].flatMap((each) =>
    'onHit' in each ? each.onHit : each.effects,
  );
  const given = effects.flatMap((effect) => (effect.kind === 'status' ? [effect.status] : []));
  const allowed = [...reached, ...traps, ...(amuletDepth === DEEPEST ? statuses : given)];
  return usableAmong([items, monsters, traps, statuses], allowed);
}

export const measures: Measures<State> = {
  stallLimit,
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
