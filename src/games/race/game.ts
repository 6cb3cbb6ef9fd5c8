import { randomBot } from '../../bots/random.ts';
import type { Game } from '../../engine/game.ts';
import { easyBot } from './bots/easy.ts';
import { hardBot } from './bots/hard.ts';
import { normalBot } from './bots/normal.ts';
import { content } from './content/index.ts';
import { arrangement } from './rules/arranging.ts';
import { aboutToResolveTile } from './rules/arrival.ts';
import { bracket } from './rules/bracket.ts';
import { overCapacityCheck } from './rules/capacity.ts';
import { secrets } from './rules/cards.ts';
import { chanceDraw, chanceRevealed } from './rules/chance.ts';
import { duel } from './rules/duel.ts';
import { duelOffered } from './rules/duel-offer.ts';
import { play, quake, theft } from './rules/effects.ts';
import { fight } from './rules/fight.ts';
import { ambushed, trapFound } from './rules/hazards.ts';
import { afterEdit, flaw } from './rules/invariants.ts';
import { measures } from './rules/measures.ts';
import { move } from './rules/moving.ts';
import { race } from './rules/rounds.ts';
import { options, setUp } from './rules/setup.ts';
import { declaration, MOST_SEATS, type State } from './rules/state.ts';
import { trade } from './rules/trading.ts';
import { turn } from './rules/turn.ts';
import { sketch, view } from './views/table.ts';

export const summitRace: Game<State> = {
  id: 'race',
  seats: { min: 2, max: MOST_SEATS, usual: 4 },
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
  flaw,
  afterEdit,
  sketch,
  workshop: async () => (await import('./workshop.ts')).workshop,
};
