import {
  capitalize,
  type Measures,
  NONE,
  numberedRows,
  type Options,
  pickableForSeats,
  sumOf,
  type TableSpec,
  type Telemetry,
  usableAmong,
} from 'turnwright';
import type { Content, Script } from './content/compile.ts';
import { DEEDS } from './content/enums.ts';
import { turnsPerRound } from './rules/clock.ts';
import { amountOf } from './rules/effects/effects.ts';
import { heroKindOf, skillsOf } from './rules/heroes.ts';
import { tilesFor } from './rules/map/tiles.ts';
import { cardsOwned, scoreOf } from './rules/score.ts';
import type { State } from './rules/state.ts';

/** For a card or a skill: its mana, its play and its choices. */
const COMMANDS_PER_PLAY = 20;

function sizeOf({ effects }: Script): number {
  return sumOf(effects, amountOf);
}

/** Each point that a play gives may pay for a step, or for a ware and all its choices. */
function stallLimit(state: State): number {
  const { rules, scripts, sites, skills } = state.content;
  const wares = sites.flatMap((site) => site.wares.map(({ script }) => script));
  const commandsToSpend =
    Math.max(...scripts.map(sizeOf)) * (1 + Math.max(0, ...wares.map(sizeOf)));
  const turns = turnsPerRound(state) * state.heroes.length;
  const plays = state.cards.length + turns * (1 + skills.length);
  return rules.rounds.length * plays * (COMMANDS_PER_PLAY + commandsToSpend);
}

function total({ heroes }: State, counts: Int32Array): number {
  return sumOf(heroes, (hero) => counts[hero]);
}

function tables({ rules }: Content): TableSpec[] {
  const deeds = DEEDS.map((id) => ({ id, label: capitalize(id) }));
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

function conclude(state: State, telemetry: Telemetry): void {
  const { tally, clock, heroes } = state;
  let fame = 0;
  for (let round = 0; round < clock.round; round++) {
    fame += total(state, tally.fameIn[round]);
    telemetry.add('fame', round, fame, heroes.length);
  }
  for (const deed of DEEDS.keys()) telemetry.add('turns', deed, total(state, tally.deeds[deed]));
  for (const [seat, hero] of heroes.entries()) {
    const skills = skillsOf(state, hero);
    for (const entry of [...cardsOwned(state, seat), ...skills]) telemetry.offer(entry, seat);
  }
}

function usable(content: Content, options: Options, seats: number): Record<string, boolean> {
  const { heroes, cards, skills, enemies, sites, terrain, mapTiles } = content;
  const party = pickableForSeats(options.heroes, heroes, seats);
  return usableAmong(
    [heroes, cards, skills, enemies, sites, terrain, mapTiles],
    [
      ...party,
      ...party.flatMap(({ deck }) => deck),
      ...cards.filter(({ copies, isWound }) => copies > 0 || isWound),
      ...tilesFor(content, seats),
      ...skills,
      ...enemies,
      ...sites,
      ...terrain,
    ],
  );
}

export const measures: Measures<State> = {
  stallLimit,
  metrics: {
    score: (state) => sumOf(state.heroes, (_, seat) => scoreOf(state, seat)),
    rounds: ({ clock }) => clock.round,
    defendersLeft: ({ garrison }) => garrison.filter((enemy) => enemy !== NONE).length,
    steps: (state) => total(state, state.tally.steps),
    kills: (state) => total(state, state.tally.kills),
    wounds: (state) => total(state, state.tally.wounds),
  },
  outcomes: { cityFound: ({ map }) => map.city !== NONE },
  picks: { table: 'heroes', of: (state, seat) => [heroKindOf(state, state.heroes[seat])] },
  isCooperative: true,
  held: ['cards', 'skills'],
  tables,
  conclude,
  usable,
};
