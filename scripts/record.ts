// Records the games listed in seeds/recorded.json whose files are missing. Run by `npm run record`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { History } from '../src/engine/history/history.ts';
import { saveText, writeSave } from '../src/engine/history/save.ts';
import { MatchObserver } from '../src/engine/observer.ts';
import type { Options } from '../src/engine/options.ts';
import { configureMatch, setupFor } from '../src/engine/setup.ts';
import { loadGame } from '../src/project/rules.ts';

interface Recording {
  game: string;
  seed: string;
  /** Of the file, if not the seed. */
  name?: string;
  bots: string[];
  options?: Options;
  /** Stops early, to leave a game that can be played on. */
  commands?: number;
}

const recordings: Recording[] = JSON.parse(readFileSync('seeds/recorded.json', 'utf8'));

for (const recording of recordings) {
  const {
    game: id,
    seed,
    name = seed,
    bots,
    options,
    commands = Number.POSITIVE_INFINITY,
  } = recording;

  const path = `seeds/${id}/${name}.save.json`;
  if (existsSync(path)) continue;
  const game = await loadGame(id);
  const history = new History(
    game,
    setupFor(game, configureMatch(game, { seats: bots.length, options }), seed),
  );
  const { match } = history;
  const observer = new MatchObserver(match);
  while (!match.over && history.at < commands)
    history.play(observer.commandOf(game.bots[bots[match.seat]]));
  writeFileSync(path, saveText(writeSave(history, match.over ? bots : undefined)));
  console.log(`Recorded ${path}`);
}
