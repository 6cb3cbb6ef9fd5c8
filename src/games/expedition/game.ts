import { randomBot } from '../../bots/random.ts';
import type { Game } from '../../engine/game.ts';
import { Planner } from './bots/heuristic-bot.ts';
import { EASY, HARD, NORMAL } from './bots/config.ts';
import { content } from './content/index.ts';
import { MAX_HEROES } from './content/schema.ts';
import { measures } from './measures.ts';
import { interaction } from './rules/turn/actions.ts';
import { secrets } from './rules/cards/piles.ts';
import {
  cardChoice,
  colourChoice,
  offerChoice,
  roamerChoice,
  skillChoice,
} from './rules/effects/choices.ts';
import { resolution } from './rules/effects/effects.ts';
import { fight } from './rules/combat/fight.ts';
import { afterEdit, findViolation } from './rules/invariants.ts';
import { rest } from './rules/turn/rest.ts';
import { options, setUp } from './rules/setup.ts';
import { declaration, type State } from './rules/state.ts';
import { expedition as rounds, turn } from './rules/turn/turn.ts';
import type { ExpeditionView } from './view.ts';
import { renderText, view } from './views/index.ts';

export const expedition: Game<State, ExpeditionView> = {
  id: 'expedition',
  seats: { min: 1, max: MAX_HEROES, default: 1 },
  declaration,
  content,
  options,
  secrets,
  steps: {
    expedition: rounds,
    turn,
    rest,
    interaction,
    fight,
    resolution,
    colourChoice,
    cardChoice,
    offerChoice,
    skillChoice,
    roamerChoice,
  },
  bots: {
    random: randomBot,
    easy: new Planner(EASY),
    normal: new Planner(NORMAL),
    hard: new Planner(HARD),
  },
  measures,
  setUp,
  view,
  findViolation,
  afterEdit,
  renderText,
  workshop: async () => (await import('./workshop.ts')).workshop,
};
