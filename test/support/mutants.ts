// Whatever content a game accepts must play without a failure.
import { expect, test } from 'vitest';
import { assignmentOf, differences } from '../../src/engine/content/differences.ts';
import { dataSchema } from '../../src/engine/content/json-schema.ts';
import { loadContent } from '../../src/engine/content/load.ts';
import { Dice } from '../../src/engine/dice.ts';
import { InputError } from '../../src/engine/errors.ts';
import { soak } from '../../src/testing/soak.ts';
import { Mutator } from './mutator.ts';

/** A longer search can set the number of mutants, the word that seeds them, and the changes tried on each. */
const { MUTANTS, MUTANT_SEED = 'mutant', MUTANT_CHANGES = 10 } = process.env;
const CHANGES_TRIED = Number(MUTANT_CHANGES);
/** A first checked game takes as long as twenty others, so only a longer search checks them all. */
const CHECKED_EVERY = MUTANTS ? 1 : 23;
const MIN_SHARE_ACCEPTED = 0.4;
const MIN_SHARE_PLAYED = 0.8;

const REFUSED = Symbol('refused');

function orRefused(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return REFUSED;
    return { kind: 'exception', message: error.stack };
  }
}

/** Changes the data step by step, and keeps each step unless it is refused as `validate` would. */
function mutateRepeatedly(game, mutator) {
  let { data } = game.content;
  let accepted = 0;
  for (let tried = 0; tried < CHANGES_TRIED; tried++) {
    const changed = mutator.mutate(data);
    if (orRefused(() => loadContent(game.content, [], changed)) === REFUSED) continue;
    data = changed;
    accepted++;
  }
  return { accepted, sets: differences(game.content.data, data).map(assignmentOf) };
}

/** The failure of one game, if it fails. A set-up may be refused, as for too few heroes. */
const failureOf = (game, job) => orRefused(() => soak(game, 1, job).failures[0]);

/** Drops the changes without which the game fails in the same way. */
function shrink(game, job, { kind }) {
  let { sets } = job;
  for (let size = 2 ** Math.floor(Math.log2(sets.length)); size >= 1; size /= 2) {
    for (let at = 0; at < sets.length; ) {
      const fewer = sets.toSpliced(at, size);
      if (failureOf(game, { ...job, sets: fewer })?.kind === kind) sets = fewer;
      else at += size;
    }
  }
  return { ...job, sets };
}

function describeFailure(game, job) {
  const { kind, message } = failureOf(game, job);
  const flags = [
    ...(job.check ? ['--check'] : []),
    `--games 1 --seed ${job.seed} --bots ${job.bots}`,
    ...(job.moves ? [`--moves ${job.moves}`] : []),
    ...Object.entries(job.options ?? {}).map(([name, value]) => `--option ${name}=${value}`),
    ...job.sets.map((set) => `--set '${set.replaceAll("'", "'\\''")}'`),
  ];
  return `${kind}: ${message}\n  turnwright soak ${game.id} ${flags.join(' ')}`;
}

/** Plays one game of a mutant. The same seed gives the same mutant. */
export function playMutant(game, seed, setup) {
  const mutator = new Mutator(dataSchema(game), game.content.data, new Dice().seed(seed));
  const { accepted, sets } = mutateRepeatedly(game, mutator);
  const job = { check: true, ...setup, seed, sets };
  const failure = failureOf(game, job);
  if (failure === undefined || failure === REFUSED) return { accepted, isPlayed: !failure };
  return { accepted, isPlayed: true, failure: describeFailure(game, shrink(game, job, failure)) };
}

/**
 * Enrols a game: `testMutants(game, 30, [{ bots: ['normal', 'random'] }])`. The mutants take the
 * setups in turn, and a setup is any part of a soak job.
 */
export function testMutants(game, count, setups) {
  const length = Number(MUTANTS ?? count);
  const limits = MUTANTS ? { timeout: 0 } : {};
  test(`${length} mutants of ${game.id}'s content play without a failure`, limits, () => {
    const results = Array.from({ length }, (_, index) =>
      playMutant(game, `${MUTANT_SEED}-${index}`, {
        ...setups[index % setups.length],
        check: index % CHECKED_EVERY === 0,
      }),
    );
    const mean = (key) => results.reduce((sum, result) => sum + result[key], 0) / length;
    expect(results.flatMap(({ failure }) => failure ?? []).join('\n')).toBe('');
    expect(mean('accepted') / CHANGES_TRIED).toBeGreaterThan(MIN_SHARE_ACCEPTED);
    expect(mean('isPlayed')).toBeGreaterThan(MIN_SHARE_PLAYED);
  });
}
