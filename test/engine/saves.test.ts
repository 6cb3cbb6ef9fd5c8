import { describe, expect, test } from 'vitest';
import { assignmentOf } from '../../src/engine/content/differences.ts';
import { parseJson } from '../../src/engine/content/documents.ts';
import { changesIn } from '../../src/engine/content/load.ts';
import { withValue } from '../../src/engine/content/tree.ts';
import { InputError } from '../../src/engine/errors.ts';
import { step } from '../../src/engine/flow/steps.ts';
import { recoverSave } from '../../src/engine/history/save.ts';
import { int, open } from '../../src/engine/state/fields.ts';
import { valueAt } from '../../src/engine/state/named.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { listingOf, unmigrated } from '../../src/testing/listing.ts';
import { begin, play, playOut, reload } from '../../src/testing/play.ts';
import { connectFour } from '../examples/connect-four.ts';
import { highway } from '../examples/highway.ts';
import { load, saved } from '../support/saves.ts';

const battle = () =>
  playOut(begin(skirmish, { options: { blue: 'archer,duelist' } }), 'normal', 40);

describe('history', () => {
  test('any point of a long log can be sought, from a bounded number of checkpoints', () => {
    const history = begin(skirmish, {
      sets: ['rules.duskAfterTick=1000'],
      options: { units: '8' },
    });
    const hashes = [history.match.hash()];
    while (history.at < 1500) {
      play(history, 'wait');
      hashes.push(history.match.hash());
    }
    expect(Object.keys(history.hashes).length).toBeLessThanOrEqual(64);
    for (const at of [0, 1, 31, 32, 777, 1500, 1499]) {
      history.seek(at);
      expect(history.match.hash()).toBe(hashes[at]);
    }
  });

  test('playing from an earlier point drops the old future', () => {
    const history = playOut(begin(connectFour), 'random');
    history.seek(2);
    play(history, 'drop 0');
    expect(history.log).toHaveLength(3);
    expect(reload(history).match.hash()).toBe(history.match.hash());
  });

  test('undo reaches as far back into a loaded game as it did before the save', () => {
    const history = playOut(
      begin(skirmish, { options: { blue: 'archer,duelist' } }),
      'random',
      150,
    );
    const loaded = reload(history);
    const targetsOf = (rewound) =>
      history.entryInfo.map(({ seat }, index) => {
        rewound.seek(index + 1);
        return rewound.undoTarget(seat);
      });
    expect(
      targetsOf(history)
        .slice(0, 50)
        .some((target) => target >= 0),
    ).toBe(true);
    expect(targetsOf(loaded)).toEqual(targetsOf(history));
  });

  test('an edit is a log entry, and rewinding past it restores the old numbers', () => {
    const history = battle();
    const archerSpeed = ({ match }) =>
      match.state.content.classes.find(({ id }) => id === 'archer').speed;
    history.edit({ content: ['classes.archer.speed=12'], fields: { 'units[0].unit.hp': 5 } });
    playOut(history, 'normal', 50);
    const loaded = reload(history);
    expect([archerSpeed(loaded), loaded.match.hash()]).toEqual([12, history.match.hash()]);
    loaded.seek(40);
    expect([archerSpeed(loaded), loaded.match.hash()]).toEqual([7, battle().match.hash()]);
  });

  test.each([
    [
      { fields: { 'units[0].position.tile': '11,5', 'units[2].position.tile': '11,5' } },
      'two share a tile',
    ],
    [{ fields: { 'turn.remaining': 161 } }, 'from 0 to 160'],
    [{ fields: { 'match.depth': 1 } }, 'does not match its depth'],
    [{ content: ['abilities.cut.cost=0'] }, 'a primary must cost'],
    [{ content: ['classes.mender=null'] }, 'needs a restart'],
  ])('the edit %j is refused and changes nothing', (edit, message) => {
    const history = begin(skirmish, { options: { map: 'ford' } });
    const before = saved(history);
    expect(() => history.edit(edit)).toThrow(message);
    expect(saved(history)).toEqual(before);
  });
});

describe('a save', () => {
  test('opens from its state when a rule fix has broken its log, and keeps that log', () => {
    const history = begin(highway, { rolls: [1] });
    play(history, 'dawdle', 'dawdle', 'roll');
    const [roll, dawdle] = highway.steps.turn.choose.verbs;
    const check = ({ road }) => (road.turns === 2 ? { name: 'no', message: 'Not twice.' } : null);
    const choose = { ...highway.steps.turn.choose, verbs: [roll, { ...dawdle, check }] };
    const fixed = {
      ...highway,
      steps: { ...highway.steps, turn: { ...highway.steps.turn, choose } },
    };
    const { history: loaded, divergence } = load(fixed, saved(history));
    expect(divergence).toBe('the replay stops at command 2: "dawdle" is refused: Not twice.');
    expect([loaded.match.hash(), loaded.log]).toEqual([history.match.hash(), []]);
    play(loaded, 'roll');
    expect(saved(reload(loaded)).earlier[0].log).toEqual(['dawdle', 'dawdle', 'roll']);
  });

  test('says where a replay parts from it, and in which field', () => {
    const save = saved(battle());
    save.content.abilities.shoot.effects[0].power = 1;
    expect(load(skirmish, save).divergence).toMatch(
      /between commands \d+ and \d+|at command \d+|after command/,
    );
  });

  test('opens in mid-interrupt after a field and a step are added and the steps reordered', () => {
    const history = begin(highway, { rolls: [3] });
    play(history, 'roll');
    const { steps, records } = highway.declaration;
    const later = {
      ...highway,
      declaration: {
        ...highway.declaration,
        steps: { toll: step(['pay']), ...Object.fromEntries(Object.entries(steps).reverse()) },
        records: { weather: open({ wind: int(2, 5) }), ...records },
      },
      steps: { ...highway.steps, toll: { pay: () => 'pay' } },
    };
    const { history: loaded, divergence } = load(later, saved(history));
    expect([
      divergence,
      loaded.match.state.flow.stage.name,
      loaded.match.state.weather.wind,
    ]).toEqual([undefined, 'ambush.offer', 2]);
  });

  test('needs a migration for a renamed field, and the listing says so', () => {
    const history = begin(highway, { rolls: [1] });
    play(history, 'roll');
    const { wounds, rests, tile } = highway.declaration.components.runner;
    const components = { ...highway.declaration.components, runner: { wounds, naps: rests, tile } };
    const rest = (state) => {
      state.runner.naps[state.runners[state.turn.seat]]++;
      return 'end';
    };
    const steps = { ...highway.steps, turn: { ...highway.steps.turn, rest } };
    const renamed = { ...highway, steps, declaration: { ...highway.declaration, components } };
    const migrations = [
      {
        state: ({ 'runners.runner.rests': naps = [], ...others }) => ({
          ...others,
          'runners.runner.naps': naps,
        }),
      },
    ];
    const committed = { stateVersion: 0, lines: listingOf(highway) };
    expect(unmigrated(renamed, committed)).toEqual([
      expect.stringMatching(/^runners.runner.rests/),
    ]);
    expect(unmigrated({ ...renamed, migrations }, committed)).toEqual([]);
    const { history: loaded, divergence } = load({ ...renamed, migrations }, saved(history));
    expect([divergence, valueAt(loaded.match.arena, 'runners.runner.naps')]).toEqual([
      undefined,
      [1, 0],
    ]);
  });

  test('a listing does not hold the source of a function, which any build may spell anew', () => {
    const sized = (size) => ({ declaration: { pools: { cards: { size } } } });
    const committed = { stateVersion: 0, lines: listingOf(sized(({ cards }) => cards.length)) };
    expect(
      unmigrated(
        sized((content) => content.cards.length),
        committed,
      ),
    ).toEqual([]);
    expect(unmigrated(sized(3), committed)).toEqual(['pool cards of what the content says']);
  });

  test.each([
    ['a newer version', { version: 2 }, 'version 2 is newer than this Turnwright reads (1)'],
    ['a newer state', { stateVersion: 3 }, 'state version 3 is newer'],
    ['another game', { game: 'chess' }, 'is for the game "chess"'],
    ['another format', { format: 'turnwright-content' }, 'expected the format turnwright-save'],
    ['no state', { state: undefined }, 'state: expected a set of named values, but it is missing'],
    ['a bad option', { options: { map: 'moon' } }, 'option map: unknown value "moon"'],
    ['options that do not fit its state', { options: {} }, 'state: '],
    ['too many seats', { seats: 3 }, 'has 2 seats'],
  ])('with %s is refused', (_, change, message) => {
    const attempt = () => load(skirmish, { ...saved(battle()), ...change });
    expect(attempt).toThrow(InputError);
    expect(attempt).toThrow(message);
  });

  test('keeps its own changes apart from what a later version has changed', () => {
    const save = saved(begin(skirmish, { sets: ['classes.archer.hp=31'] }));
    const data = withValue(skirmish.content.data, ['rules', 'collisionDamage'], 9);
    const { history } = load({ ...skirmish, content: { ...skirmish.content, data } }, save);
    expect(changesIn(history.match.content).map(assignmentOf)).toEqual(['classes.archer.hp=31']);
  });

  test('with one value changed is refused as damaged', () => {
    const save = saved(battle());
    save.state['field.turns']++;
    expect(() => load(skirmish, save)).toThrow('test.save.json: the save is damaged');
  });

  test.each([
    ['a changed value', (save) => ({ state: { ...save.state, 'field.turns': 999 } }), true],
    ['a field of no game', () => ({ state: { nonsense: 1 } }), true],
    ['no state', () => ({ state: undefined }), true],
    ['another hash', () => ({ hash: '0' }), false],
  ])('with %s is refused, but can be rebuilt from its log', (_, damage, isExact) => {
    const history = battle();
    const save = { ...saved(history), ...damage(saved(history)) };
    expect(() => load(skirmish, save)).toThrow(InputError);
    const recovered = recoverSave(skirmish, { value: save, placeOf: () => 'test' });
    expect([saved(recovered.history), recovered.isExact]).toEqual([saved(history), isExact]);
  });

  test('whose log does not replay either cannot be rebuilt', () => {
    const value = { ...saved(battle()), state: {}, log: ['wait', 'fly'] };
    expect(recoverSave(skirmish, { value, placeOf: () => 'test' })).toBeUndefined();
  });

  test('plays the commands after its state as far as they go, and keeps any that do not', () => {
    const commandsAfter = ['wait', 'fly', 'wait'];
    const { history, unplayed } = load(skirmish, { ...saved(begin(skirmish)), commandsAfter });
    expect([history.log, history.earlier[0].log]).toEqual([['wait'], commandsAfter]);
    expect(unplayed).toMatch(/^2 commands at its end could not be played again: "fly" is refused/);
  });

  test('that is cut short or too deeply nested is refused', () => {
    const text = JSON.stringify(saved(battle()));
    expect(() => parseJson({ name: 'a', text: text.slice(0, 900) })).toThrow('cut short');
    expect(() => parseJson({ name: 'a', text: '['.repeat(5000) + ']'.repeat(5000) })).toThrow(
      'nested more than 32',
    );
  });
});
