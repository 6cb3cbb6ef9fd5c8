import type { Game } from 'turnwright';
import { randomBot } from 'turnwright/bots';
import { easyBot, normalBot } from './bots/greedy.ts';
import { hardBot } from './bots/hard.ts';
import { content } from './content/index.ts';
import { measures } from './measures/index.ts';
import { afterEdit, findViolation } from './rules/invariants.ts';
import { setUp } from './rules/setup/deploy.ts';
import { options } from './rules/setup/options.ts';
import { declaration, SIDES, type State } from './rules/state.ts';
import { action } from './rules/steps/action.ts';
import { battle } from './rules/steps/battle.ts';
import { marking } from './rules/steps/marking.ts';
import { turn } from './rules/steps/turn.ts';
import type { SkirmishView } from './view.ts';
import { view } from './views/index.ts';
import { renderText } from './views/text.ts';

const skirmish: Game<State, SkirmishView> = {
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

export default skirmish;
