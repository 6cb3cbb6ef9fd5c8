import type { Entry } from '../../../engine/content/tables.ts';
import type { Measures } from '../../../engine/game.ts';
import { type Options, RANDOM } from '../../../engine/options.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { capital } from '../../../engine/words.ts';
import type { Content } from '../content/compile.ts';
import { MOST_ROUNDS } from '../content/schema.ts';
import { DEEDS, Readiness } from '../content/terms.ts';
import { turnsPerRound } from './clock.ts';
import { kindOf } from './heroes.ts';
import { tilesFor } from './map.ts';
import { cardsOwned, scoreOf } from './score.ts';
import type { State } from './state.ts';

/** Its mana, its play, its choices, and the steps and purchases that it pays for. */
const COMMANDS_PER_CARD = 20;

const FAME_METRICS = Array.from({ length: MOST_ROUNDS }, (_, round) => `fameRound${round + 1}`);
const DEED_METRICS = DEEDS.map((deed) => `turns${capital(deed)}`);

/** Sums over the party. Each `fameRound` is the fame in hand when that round closed. */
function metrics(state: State): Record<string, number> {
  const { tally, heroes } = state;
  const total = (counts: Int32Array): number => heroes.reduce((sum, hero) => sum + counts[hero], 0);
  const counted: Record<string, number> = {
    score: heroes.reduce((sum, _, seat) => sum + scoreOf(state, seat), 0),
    rounds: state.clock.round,
    cityFound: Number(state.map.city !== NONE),
    defendersLeft: state.garrison.filter((enemy) => enemy !== NONE).length,
    steps: total(tally.steps),
    kills: total(tally.kills),
    wounds: total(tally.wounds),
  };
  let fame = 0;
  for (const round of state.content.rules.rounds.keys()) {
    fame += total(tally.fameIn[round]);
    counted[FAME_METRICS[round]] = fame;
  }
  for (const [deed, name] of DEED_METRICS.entries()) counted[name] = total(tally.deeds[deed]);
  return counted;
}

function usable(content: Content, options: Options, seats: number): Record<string, boolean> {
  const picked = options.heroes === RANDOM ? [] : options.heroes.split(',');
  const heroes = content.heroes.filter(({ id }) => picked.length < seats || picked.includes(id));
  const tiles = tilesFor(content, seats);
  const allowed = new Set<Entry>([
    ...heroes,
    ...heroes.flatMap(({ deck }) => deck),
    ...content.cards.filter(({ copies, isWound }) => copies > 0 || isWound),

    ...tiles,
    ...content.sites,
    ...content.skills,
    ...content.enemies,
    ...content.terrain,
  ]);
  const tables = ['heroes', 'cards', 'skills', 'enemies', 'sites', 'terrain', 'mapTiles'] as const;
  const entries = tables.flatMap((table): readonly Entry[] => content[table]);
  return Object.fromEntries(entries.map((entry) => [entry.path, allowed.has(entry)]));
}

export const measures: Measures<State> = {
  stallLimit: (state) =>
    state.content.rules.rounds.length *
    (state.cards.length + turnsPerRound(state) * state.heroes.length) *
    COMMANDS_PER_CARD,
  metrics,
  /** The hero, and the cards and skills that they ended with beyond their own deck. */
  picks(state, seat) {
    const hero = state.heroes[seat];
    const gained = cardsOwned(state, seat).filter(
      ({ type, isWound }) => type !== 'basic' && !isWound,
    );
    const skills = state.content.skills.filter(
      ({ index }) => state.hero.skills[index][hero] !== Readiness.lacking,
    );
    return [...new Set([kindOf(state, hero), ...gained, ...skills])].map(({ path }) => path);
  },
  usable,
};
