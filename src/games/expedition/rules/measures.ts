import type { Entry } from '../../../engine/content/tables.ts';
import { sumOf } from '../../../engine/lists.ts';
import {
  type Ledger,
  type Measures,
  numberedRows,
  type TableSpec,
} from '../../../engine/measures.ts';
import { type Options, RANDOM } from '../../../engine/options.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { capital } from '../../../engine/words.ts';
import type { Content } from '../content/compile.ts';
import { DEEDS } from '../content/terms.ts';
import { turnsPerRound } from './clock.ts';
import { kindOf } from './heroes.ts';
import { tilesFor } from './map.ts';
import { cardsOwned, scoreOf } from './score.ts';
import type { State } from './state.ts';

/** Its mana, its play, its choices, and the steps and purchases that it pays for. */
const COMMANDS_PER_CARD = 20;

function total({ heroes }: State, counts: Int32Array): number {
  return sumOf(heroes, (hero) => counts[hero]);
}

function tables({ rules }: Content): TableSpec[] {
  const deeds = DEEDS.map((id) => ({ id, label: capital(id) }));
  return [
    {
      id: 'fame',
      title: "A hero's fame as each round closes",
      note: 'In the games that get to that round.',
      unit: 'mean',
      chart: 'columns',
      rows: numberedRows(rules.rounds.length),
    },
    {
      id: 'turns',
      title: 'How turns are spent',
      unit: 'share',
      chart: 'bars',
      per: 'table',
      rows: deeds,
    },
  ];
}

function conclude(state: State, ledger: Ledger): void {
  const { tally, clock, heroes } = state;
  let fame = 0;
  for (let round = 0; round < clock.round; round++) {
    fame += total(state, tally.fameIn[round]);
    ledger.add('fame', round, fame, heroes.length);
  }
  for (const deed of DEEDS.keys()) ledger.add('turns', deed, total(state, tally.deeds[deed]));
  for (const [seat, hero] of heroes.entries()) {
    const skills = state.content.skills.filter(({ index }) => state.hero.skills[index][hero] !== 0);
    for (const entry of [...cardsOwned(state, seat), ...skills]) ledger.offer(entry, seat);
  }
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
  metrics: {
    score: (state) => sumOf(state.heroes, (_, seat) => scoreOf(state, seat)),
    rounds: ({ clock }) => clock.round,
    defendersLeft: ({ garrison }) => garrison.filter((enemy) => enemy !== NONE).length,
    steps: (state) => total(state, state.tally.steps),
    kills: (state) => total(state, state.tally.kills),
    wounds: (state) => total(state, state.tally.wounds),
  },
  outcomes: { cityFound: ({ map }) => map.city !== NONE },
  picks: { table: 'heroes', of: (state, seat) => [kindOf(state, state.heroes[seat])] },
  isCooperative: true,
  held: ['cards', 'skills'],
  tables,
  conclude,
  usable,
};
