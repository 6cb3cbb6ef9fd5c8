// Copying, saving, loading and seeking, and the longest that a `hard` bot thinks.
import { parseJson } from '../../src/engine/content/documents.ts';
import { Dice } from '../../src/engine/dice.ts';
import { History } from '../../src/engine/history/history.ts';
import { readSave, saveText, writeSave } from '../../src/engine/history/save.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { configureMatch, setupFor } from '../../src/engine/setup.ts';
import { sumOf } from '../../src/engine/util/lists.ts';
import { BatchRunner } from '../../src/lab/run/batch-runner.ts';
import { GAME_IDS, loadGame } from '../../src/project/rules.ts';
import { cpuSeconds } from './measure.ts';

const COPIES = 200;

async function begin(id, seed, request = {}) {
  const game = await loadGame(id);
  return new History(game, setupFor(game, configureMatch(game, request), seed));
}

function copyCase(id, copy) {
  return async (seed) => {
    const match = (await begin(id, seed)).match.fork(1);
    match.saveSlot(0);
    const [into, from] = [match.arena.bytes, match.arena.slot(0)];
    return () => {
      for (let done = 0; done < COPIES; done++) copy(match, into, from);
      return COPIES;
    };
  };
}

/** A hero who cannot die or starve, and walks about at random for this many commands. */
async function longDelve(seed, commands) {
  const history = await begin('delve', seed);
  history.edit({
    fields: { 'heroes[0].body.maxHp': 1e9, 'heroes[0].body.hp': 1e9, 'hero.stomach': 1e9 },
  });
  const observer = new MatchObserver(history.match);
  while (history.at < commands && !history.match.over)
    history.play(observer.commandOf(history.game.bots.random));
  if (history.at < commands) throw new Error('The long game has ended early');
  return history;
}

const LONG = {
  save: (history) => () => Number(saveText(writeSave(history)).length > 0),
  load(history) {
    const text = saveText(writeSave(history));
    return () =>
      Number(readSave(history.game, parseJson({ name: 'save', text })).divergence === undefined);
  },
  seek(history) {
    const dice = new Dice().seed('seek');
    return () => {
      history.seek(dice.below(history.log.length));
      return 1;
    };
  },
};

/** The slowest decision in some seconds of play, the first included, in seconds of wall time. */
function slowestDecision(id) {
  return async (seed) => {
    let slowest = 0;
    for (let games = 0, until = cpuSeconds() + 6; cpuSeconds() < until; games++) {
      const { match, game } = await begin(id, `${seed}-${games}`);
      const observer = new MatchObserver(match);
      while (!match.over && cpuSeconds() < until) {
        const began = performance.now();
        const command = observer.commandOf(game.bots.hard);
        slowest = Math.max(slowest, (performance.now() - began) / 1000);
        match.play(command);
      }
    }
    return { value: slowest };
  };
}

/** A soak run on this thread. It is not in the table, and is here to be profiled. */
function soakCase(id, bot) {
  return async (seed) => {
    const game = await loadGame(id);
    const bots = Array(game.seats.default).fill(bot);
    const batchRunner = new BatchRunner(game, [
      { game: id, seed, bots, options: {}, files: [], sets: [], check: false },
    ]);
    let first = 0;
    return () => {
      const rows = [];
      batchRunner.run({ first, stride: 1, count: 20 }, rows);
      first += 20;
      return sumOf(rows, (row) => row['metrics.commands']);
    };
  };
}

export const cases = Object.fromEntries([
  ...GAME_IDS.flatMap((id) => [
    [`copy ${id} ours`, copyCase(id, (match) => match.restoreSlot(0))],
    [`copy ${id} bare`, copyCase(id, (_, into, from) => into.set(from))],
    [`think ${id}`, slowestDecision(id)],
    ...['random', 'normal'].map((bot) => [`soak ${id} ${bot}`, soakCase(id, bot)]),
  ]),
  ...Object.entries(LONG).flatMap(([name, work]) =>
    [20_000, 200_000].map((commands) => [
      `${name} ${commands}`,
      async (seed) => work(await longDelve(seed, commands)),
    ]),
  ),
]);
