import { randomBot } from '../../bots/random.ts';
import type { Game } from '../../engine/game.ts';
import { easyBot, normalBot } from './bots/greedy.ts';
import { hardBot } from './bots/hard.ts';
import { content } from './content/index.ts';
import { action } from './rules/action.ts';
import { battle } from './rules/battle.ts';
import { setUp } from './rules/deploy.ts';
import { afterEdit, flaw } from './rules/invariants.ts';
import { marking } from './rules/marking.ts';
import { measures } from './rules/measures.ts';
import { options } from './rules/options.ts';
import { declaration, SIDES, type State } from './rules/state.ts';
import { turn } from './rules/turn.ts';
import { view } from './views/battlefield.ts';
import { sketch } from './views/sketch.ts';

export const skirmish: Game<State> = {
  id: 'skirmish',
  seats: { min: SIDES, max: SIDES, usual: SIDES },
  declaration,
  content,
  options,
  steps: { battle, marking, turn, action },
  bots: { random: randomBot, easy: easyBot, normal: normalBot, hard: hardBot },
  measures,
  setUp,
  view,
  flaw,
  afterEdit,
  sketch,
  workshop: async () => (await import('./workshop.ts')).workshop,
};
