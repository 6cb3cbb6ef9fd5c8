// Whatever is done to a good definition, it is refused clearly or it plays.
import { soak } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import { RulesError } from '../../src/engine/errors.ts';
import { dealing, gameOf, marking } from './sample.ts';

const TRIES = 600;
const JUNK = [undefined, null, true, 0, -1, 2.5, 1e9, Number.NaN, '', 'a b', 'seats', [], [0], {}];
/** How a runtime words a failure that no check saw coming. */
const UNCLEAR =
  /Cannot read|is not a function|is not iterable|Invalid|\[object|undefined'|fail as the/;

function copyOf(value) {
  if (Array.isArray(value)) return value.map(copyOf);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyOf(part)]));
}

/** Every place that an author writes. What a system or a field is made of is not theirs. */
function placesIn(owner, path) {
  return Object.entries(owner).flatMap(([key, value]) => {
    const isOpen = Array.isArray(value) || (value?.constructor === Object && !value.kind);
    const inside = isOpen && !path.endsWith('systems') ? placesIn(value, `${path}.${key}`) : [];
    return [{ owner, key, path: `${path}.${key}` }, ...inside];
  });
}

function damage(parts, dice) {
  const places = [...placesIn(parts.declared, 'declared'), ...placesIn(parts.defined, 'defined')];
  const { owner, key, path } = dice.pick(places);
  const how = dice.pick(['junk', 'junk', 'misplace', 'misspell']);
  if (how === 'misspell' && !Array.isArray(owner)) {
    owner[`${key}x`] = owner[key];
    delete owner[key];
    return `${path} misspelt`;
  }
  const data = places.filter((place) => typeof place.owner[place.key] !== 'function');
  const other = dice.pick(data);
  owner[key] = copyOf(how === 'junk' ? dice.pick(JUNK) : other.owner[other.key]);
  return `${path} = ${how === 'junk' ? JSON.stringify(owner[key]) : other.path}`;
}

test.each([marking, dealing])('damage to %o is refused clearly, or does no harm', (sample) => {
  const dice = new Dice().seed(sample.name);
  const unclear = [];
  let played = 0;
  for (let tried = 0; tried < TRIES; tried++) {
    const parts = copyOf(sample());
    const what = damage(parts, dice);
    let game = null;
    try {
      game = gameOf(parts);
    } catch (error) {
      if (!(error instanceof RulesError) || UNCLEAR.test(error.message))
        unclear.push(`${what}: ${error}`);
      continue;
    }
    const bots = Array(game.seats.default).fill('random');
    const [failure] = soak(game, 1, { check: true, bots }).failures;
    if (failure === undefined) played++;
    // A name that only a verb's code uses cannot be missed until that runs.
    else if (!/neither the declaration|no legal command|outside|no card/.test(failure.message))
      unclear.push(`${what}: in play, ${failure.message}`);
  }
  expect([...new Set(unclear)]).toEqual([]);
  expect(played).toBeGreaterThan(TRIES / 50);
});
