import { randomBot } from '../../bots/random.ts';
import type { Game } from '../../engine/game.ts';
import { easyBot, normalBot } from './bots/delver.ts';
import { drivers } from './bots/drivers.ts';
import { hardBot } from './bots/hard.ts';
import { content } from './content/index.ts';
import { migrations } from './migrations.ts';
import { resolving } from './rules/effects.ts';
import { fateOf } from './rules/hero.ts';
import { afterEdit, flaw } from './rules/invariants.ts';
import { measures } from './rules/measures.ts';
import { options, setUp } from './rules/start.ts';
import { declaration, type State, secrets } from './rules/state.ts';
import { scoreOf } from './rules/stats.ts';
import { suppose } from './rules/suppose.ts';
import { turn } from './rules/turn.ts';
import { reading } from './rules/using.ts';
import { sketch, view } from './views/dungeon.ts';

export const delve: Game<State> = {
  id: 'delve',
  seats: { min: 1, max: 1, usual: 1 },
  declaration,
  content,
  options,
  secrets,
  steps: { turn, reading, resolving },
  bots: { random: randomBot, easy: easyBot, normal: normalBot, hard: hardBot },
  drivers,
  hasNoUndo: true,
  measures,
  migrations,
  setUp,
  suppose,
  view,
  flaw,
  afterEdit,
  score: (state) => ({
    score: scoreOf(state),
    fate: fateOf(state),
    isWin: state.quest.fate === 'escaped',
  }),
  sketch,
  workshop: async () => (await import('./workshop.ts')).workshop,
};
