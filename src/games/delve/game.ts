import type { Game } from 'turnwright';
import { randomBot } from 'turnwright/bots';
import { drivers } from './bots/drivers.ts';
import { hardBot } from './bots/hard.ts';
import { easyBot, normalBot } from './bots/normal.ts';
import { content } from './content/index.ts';
import { measures } from './measures/index.ts';
import { migrations } from './migrations.ts';
import { resolving } from './rules/effects/resolving.ts';
import { fillHidden } from './rules/fill-hidden.ts';
import { fateOf } from './rules/hero/hero.ts';
import { scoreOf } from './rules/hero/stats.ts';
import { afterEdit, findViolation } from './rules/invariants.ts';
import { reading } from './rules/items/using.ts';
import { options, setUp } from './rules/setup.ts';
import { declaration, type State, secrets } from './rules/state.ts';
import { turn } from './rules/turn.ts';
import type { DelveView } from './view.ts';
import { renderText, view } from './views/index.ts';

const delve: Game<State, DelveView> = {
  id: 'delve',
  seats: { min: 1, max: 1, default: 1 },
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
  fillHidden,
  view,
  findViolation,
  afterEdit,
  finalScore: (state) => ({
    score: scoreOf(state),
    fate: fateOf(state),
    isWin: state.quest.fate === 'escaped',
  }),
  renderText,
  workshop: async () => (await import('./workshop.ts')).workshop,
};

export default delve;
