import type { Game } from 'turnwright';
import { randomBot } from 'turnwright/bots';
import { EASY, HARD, NORMAL } from './bots/config.ts';
import { HeuristicBot } from './bots/heuristic-bot.ts';
import { content } from './content/index.ts';
import { MAX_HEROES } from './content/schema.ts';
import { measures } from './measures.ts';
import { secrets } from './rules/cards/piles.ts';
import { fight } from './rules/combat/fight.ts';
import {
  cardChoice,
  colourChoice,
  offerChoice,
  roamerChoice,
  skillChoice,
} from './rules/effects/choices.ts';
import { resolution } from './rules/effects/effects.ts';
import { afterEdit, findViolation } from './rules/invariants.ts';
import { options } from './rules/options.ts';
import { rounds } from './rules/rounds.ts';
import { setUp } from './rules/setup.ts';
import { declaration, type State } from './rules/state.ts';
import { interaction } from './rules/turn/interaction.ts';
import { rest } from './rules/turn/rest.ts';
import { turn } from './rules/turn/turn.ts';
import type { ExpeditionView } from './view.ts';
import { view } from './views/index.ts';
import { renderText } from './views/text.ts';

const expedition: Game<State, ExpeditionView> = {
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
    easy: new HeuristicBot(EASY),
    normal: new HeuristicBot(NORMAL),
    hard: new HeuristicBot(HARD),
  },
  measures,
  setUp,
  view,
  findViolation,
  afterEdit,
  renderText,
  workshop: async () => (await import('./workshop.ts')).workshop,
};

export default expedition;
