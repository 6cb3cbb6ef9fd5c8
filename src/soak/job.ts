import { assignmentOf, differences } from '../engine/content/differences.ts';
import type { Source } from '../engine/content/documents.ts';
import { loadContent, readLayers } from '../engine/content/load.ts';
import { InputError, knownName } from '../engine/errors.ts';
import type { Bot, Game } from '../engine/game.ts';
import { readMatchFile } from '../engine/history/files.ts';
import { setupFrom } from '../engine/history/save.ts';
import type { Options } from '../engine/options.ts';
import { planMatch, type Setup, setupFor } from '../engine/setup.ts';
import { USUAL_BOT } from './bots.ts';

/** A soak run as plain data, so that it can be sent to workers. */
export interface Job {
  readonly game: string;
  readonly seed: string;
  /** One a seat. None means the usual bot in the usual number of seats. */
  readonly bots: readonly string[];
  readonly options: Options;
  /** Content files, and then `--set` changes. */
  readonly files: readonly Source[];
  readonly sets: readonly string[];
  /** A save or scenario whose position every game starts from. */
  readonly from?: Source;
  readonly check: boolean;
}

/** A job that has been checked against its game. */
export interface Prepared {
  readonly names: readonly string[];
  readonly bots: readonly Bot[];
  /** The path of each content entry, and whether the set-up lets it be used. */
  readonly usable: Readonly<Record<string, boolean>>;
  setupFor(seed: string): Setup;
}

/** Game `index` of a run depends on nothing else, whichever worker or shard plays it. */
export function seedOf(job: Job, index: number): string {
  return `${job.seed}-${index}`;
}

/** The set-up of a saved position, without its dice, so that each game rolls its own. */
function startingPoint(game: Game, job: Job, source: Source): Setup {
  if (Object.keys(job.options).length > 0) {
    throw new InputError(`${source.name} has its own options, so --option cannot go with --from`);
  }
  const { history } = readMatchFile(source).open(game);
  if (history.match.over) throw new InputError(`${source.name}: that game is already over`);
  const { data } = history.match.content;
  const changed = loadContent(game.content, readLayers(game, job.files, job.sets), data);
  history.edit({ content: differences(data, changed.data).map(assignmentOf) });
  const setup = setupFrom(history.match, history.setup);
  const fields = Object.entries(setup.position ?? {}).filter(([path]) => !path.startsWith('dice.'));
  return { ...setup, position: Object.fromEntries(fields) };
}

export function prepare(game: Game, job: Job): Prepared {
  const from = job.from && startingPoint(game, job, job.from);
  const seats = job.bots.length || (from?.seats ?? game.seats.usual);
  if (from && from.seats !== seats) throw new InputError(`that game needs ${from.seats} bots`);
  const typed = job.bots.length > 0 ? job.bots : Array<string>(seats).fill(USUAL_BOT);
  const names = typed.map((name) => knownName('bot', name, Object.keys(game.bots)));
  const plan =
    from ??
    planMatch(game, {
      seats,
      options: job.options,
      layers: readLayers(game, job.files, job.sets),
      forSoak: true,
    });
  return {
    names,
    bots: names.map((name) => game.bots[name]),
    usable: game.measures.usable?.(plan.content.compiled, plan.options, seats) ?? {},
    setupFor: (seed) => (from ? { ...from, seed } : setupFor(game, plan, seed)),
  };
}
