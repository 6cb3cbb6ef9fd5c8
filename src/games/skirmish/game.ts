import { randomBot } from '../../bots/random.ts';
import type { Game } from '../../engine/game.ts';
import { easyBot, normalBot } from './bots/greedy.ts';
import { hardBot } from './bots/hard.ts';
import { content } from './content/index.ts';
import { measures } from './measures.ts';
import { action } from './rules/action.ts';
import { battle } from './rules/battle.ts';
import { marking } from './rules/board/marking.ts';
import { setUp } from './rules/deploy.ts';
import { afterEdit, findViolation } from './rules/invariants.ts';
import { options } from './rules/options.ts';
import { declaration, SIDES, type State } from './rules/state.ts';
import { turn } from './rules/turn.ts';
import type { SkirmishView } from './view.ts';
import { view } from './views/battlefield.ts';
import { renderText } from './views/sketch.ts';

export const skirmish: Game<State, SkirmishView> = {
  id: 'skirmish',
  seats: { min: SIDES, max: SIDES, default: SIDES },
  declaration,
  content,
  options,
  steps: { battle, marking, turn, action },
  bots: { random: randomBot, easy: easyBot, normal: normalBot, hard: hardBot },
  measures,
  setUp,
  view,
  findViolation,
  afterEdit,
  renderText,
  workshop: async () => (await import('./workshop.ts')).workshop,
};
