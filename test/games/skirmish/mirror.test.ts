import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { NOBODY } from '../../../src/engine/state/fields.ts';
import { indexInPool } from '../../../src/engine/state/pools.ts';
import skirmish from '../../../src/games/skirmish/game.ts';
import { speedOf } from '../../../src/games/skirmish/rules/units.ts';
import { begin } from '../../../src/testing/play.ts';

/** Cheap, wide blasts that reach their caster, on frail units. */
const BLASTS = {
  abilities: {
    blaze: {
      cost: 40,
      range: [0, 4],
      area: { radius: 2 },
      effects: [
        { kind: 'damage', power: 12 },
        { kind: 'status', status: 'burning' },
        { kind: 'damage', power: 3 },
      ],
    },
  },
  classes: Object.fromEntries(
    Object.keys(skirmish.content.data.classes).map((id) => [id, { primaries: { 0: 'blaze' } }]),
  ),
  statuses: { goaded: { endsOnHit: true } },
};
BLASTS.classes.firecaller = {};

/** Long fires, and much water that costs as much as the ground round it. */
const FIRE_AND_WATER = {
  statuses: { burning: { lasts: 40 } },
  terrain: { shallows: { stepCost: 20 } },
  classes: { firecaller: { cantrips: ['spikes'] } },
};

/** Sides deploy alternately, so a unit and its counterpart are neighbours in the pool. */
function counterpartOf({ units }, unit) {
  return units[indexInPool(units, unit) ^ 1];
}

/** What matters of a battle. With `isTurned`, the sides are swapped and the map is turned. */
function summaryOf({ state, over, winners }, { isTurned = false } = {}) {
  const { board, unit, ct, statuses, tally, beacon } = state;
  const side = (seat) => (isTurned && seat >= 0 ? 1 - seat : seat);
  const square = (tile) => (isTurned && tile >= 0 ? board.opposite(tile) : tile);
  const units = state.units.map((each) => (isTurned ? counterpartOf(state, each) : each));
  return {
    over,
    winners: winners.map(side),
    tick: state.field.tick,
    acting: [units.indexOf(state.turn.unit), state.turn.remaining],
    units: units.map((each) => ({
      squares: [state.position.tile[each], unit.spikesAt[each]].map(square),
      numbers: [unit.hp, unit.bank, ct.meter, tally.dealt, tally.healed].map((of) => of[each]),
      statuses: statuses.left.map((left) => left[each]),
    })),
    points: [0, 1].map((seat) => state.score.points[state.sides[side(seat)]]),
    beacons: state.beacons
      .map((each) => [square(beacon.tile[each]), side(beacon.owner[each])])
      .sort(),
  };
}

/** The clock gives a full tie to whoever deployed first, and that is Blue in both battles (S9). */
function isTieBroken({ state: one }, { state: other }) {
  const [first, second] = [one.turn.unit, other.turn.unit];
  if (first === NOBODY || first !== second) return false;
  return speedOf(one, first) === speedOf(one, counterpartOf(one, first));
}

/** Plays a battle, and each of its commands turned in the mirror. Returns whether both got to the end. */
function playMirrored(seed, bot, content, options) {
  const battle = begin(skirmish, { seed, content, options });
  const { match } = battle;
  const { board, beacons, beacon } = match.state;
  const turned = (text) =>
    text.replace(/(\d+),(\d+)/, (_, x, y) => `${board.width - 1 - x},${board.height - 1 - y}`);
  const { blue, red } = battle.setup.options;
  const sites = beacons.map((each) => beacon.tile[each]).filter((tile) => tile >= 0);
  const mirror = begin(skirmish, {
    seed,
    content,
    options: { ...options, ...battle.setup.options, blue: red, red: blue },
    position: Object.fromEntries(
      sites.map((tile, at) => [
        `beacons[${at}].beacon.tile`,
        turned(`${board.x[tile]},${board.y[tile]}`),
      ]),
    ),
  });
  const observer = new MatchObserver(match);
  const next = () => {
    const command = observer.commandOf(skirmish.bots[bot]);
    const text = match.write(command);
    match.play(command);
    return turned(text);
  };
  // Blue marks its captain first in both.
  const marks = battle.setup.options.objective === 'captain' ? [next(), next()] : [];
  for (const text of marks.reverse()) mirror.enter(text);
  for (let text = 'the start'; !isTieBroken(match, mirror.match); mirror.enter(text)) {
    expect(summaryOf(mirror.match, { isTurned: true }), `${seed} after ${text}`).toEqual(
      summaryOf(match),
    );
    if (match.over) return true;
    text = next();
  }
  return false;
}

describe('with the sides swapped and the map given a half turn, a battle goes the same way', () => {
  const squads = { blue: 'firecaller,pikeman,firecaller', red: 'duelist,breaker,archer' };
  const unlike = {
    blue: 'sentinel,archer,mender,clockwright',
    red: 'duelist,pikeman,breaker,firecaller',
  };
  test.each([
    ['as built in', 'normal', undefined, {}],
    [
      'under random play',
      'random',
      undefined,
      { turnsPerTick: 'unlimited', duskAfterTick: '60', ...unlike },
    ],
    ['with blasts that fell their casters', 'random', BLASTS, { map: 'crossroads' }],
    ['with paths through water and spikes', 'random', FIRE_AND_WATER, { map: 'marsh', ...squads }],
  ])('%s', (_, bot, content, options) => {
    const objectives = ['rout', 'beacons', 'captain'];
    const finished = Array.from({ length: 24 }, (_, game) =>
      playMirrored(`mirror-${game}`, bot, content, { ...options, objective: objectives[game % 3] }),
    );
    expect(finished.filter(Boolean).length).toBeGreaterThan(8);
  });
});
