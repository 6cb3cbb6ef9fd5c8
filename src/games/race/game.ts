import type { Game } from 'turnwright';
import { randomBot } from 'turnwright/bots';
import { easyBot } from './bots/easy.ts';
import { hardBot } from './bots/hard.ts';
import { normalBot } from './bots/normal.ts';
import { content } from './content/index.ts';
import { measures } from './measures.ts';
import { chanceDraw, chanceRevealed } from './rules/chance.ts';
import { bracket } from './rules/combat/bracket.ts';
import { duel } from './rules/combat/duel.ts';
import { duelOffered } from './rules/combat/duel-offer.ts';
import { fight } from './rules/combat/fight.ts';
import { play, quake, theft } from './rules/effects.ts';
import { afterEdit, findViolation } from './rules/invariants.ts';
import { arrangement } from './rules/items/arranging.ts';
import { overCapacityCheck } from './rules/items/over-capacity.ts';
import { trade } from './rules/items/trading.ts';
import { aboutToResolveTile } from './rules/movement/arrival.ts';
import { ambushed, trapFound } from './rules/movement/hazards.ts';
import { move } from './rules/movement/moving.ts';
import { options } from './rules/options.ts';
import { race } from './rules/rounds.ts';
import { secrets } from './rules/secrets.ts';
import { setUp } from './rules/setup.ts';
import { declaration, MAX_SEATS, type State } from './rules/state.ts';
import { turn } from './rules/turn.ts';
import type { RaceView } from './view.ts';
import { view } from './views/index.ts';
import { renderText } from './views/text.ts';

const summitRace: Game<State, RaceView> = {
  id: 'race',
  seats: { min: 2, max: MAX_SEATS, default: 4 },
  declaration,
  content,
  options,
  secrets,
  steps: {
    race,
    turn,
    move,
    aboutToResolveTile,
    trapFound,
    ambushed,
    chanceDraw,
    chanceRevealed,
    play,
    quake,
    theft,
    arrangement,
    trade,
    fight,
    duelOffered,
    duel,
    bracket,
    overCapacityCheck,
  },
  bots: { random: randomBot, easy: easyBot, normal: normalBot, hard: hardBot },
  measures,
  setUp,
  view,
  findViolation,
  afterEdit,
  renderText,
  workshop: async () => (await import('./workshop.ts')).workshop,
};

export default summitRace;
