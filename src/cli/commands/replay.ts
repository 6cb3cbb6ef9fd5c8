import { writeFileSync } from 'node:fs';
import { assignmentOf } from '../../engine/content/differences.ts';
import { type Document, gameOf, parseJson } from '../../engine/content/documents.ts';
import { changesIn } from '../../engine/content/load.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { History, LogEntry } from '../../engine/history/history.ts';
import {
  describeRecovery,
  type Loaded,
  readSave,
  recoverSave,
  saveText,
  writeSave,
} from '../../engine/history/save.ts';
import { loadGame } from '../../project/rules.ts';
import { EXIT, printResult, readSource, sanitize, withFileErrors } from '../io.ts';

function numbered(lines: readonly string[]): string[] {
  const width = String(lines.length).length;
  return lines.map((line, index) => `${String(index + 1).padStart(width)}  ${line}`);
}

function logLines({ log, entryInfo }: History): string[] {
  return numbered(
    log.map((entry, index) =>
      typeof entry === 'string'
        ? `seat ${entryInfo[index].seat}  ${entry}`
        : `edit    ${JSON.stringify(entry)}`,
    ),
  );
}

/** The log that no longer replays. */
function divergedLogLines({ earlier }: History): string[] {
  const { log } = earlier.at(-1) as { log: LogEntry[] };
  return numbered(log.map((entry) => (typeof entry === 'string' ? entry : JSON.stringify(entry))));
}

function outcomeLine({ match }: History): string {
  if (!match.over) return `Unfinished: seat ${match.seat} is to play.`;
  const { winners } = match;
  return winners.length === 0
    ? 'Nobody won.'
    : `Won by ${winners.map((seat) => `seat ${seat}`).join(' and ')}.`;
}

interface Flags {
  readonly json?: boolean;
  /** Where to write the save again, rebuilt from its log. */
  readonly recover?: string;
}

/** A save that is refused is offered by its log, if that still replays. */
function read(game: Game, document: Document): Loaded {
  try {
    return readSave(game, document);
  } catch (error) {
    const recovered = error instanceof InputError && recoverSave(game, document);
    if (!recovered) throw error;
    throw new InputError(
      `${error.message}\n${describeRecovery(recovered)} Add --recover NEW.save.json to write that as a sound save.`,
    );
  }
}

function recover(game: Game, document: Document, to: string): Loaded {
  const recovered = recoverSave(game, document);
  if (recovered === undefined)
    throw new InputError(
      `${document.placeOf([])}: its log does not replay, so it cannot be rebuilt`,
    );
  const text = saveText(writeSave(recovered.history, recovered.players));
  withFileErrors(to, () => writeFileSync(to, text, { flag: 'wx' }));
  console.error(sanitize(`${describeRecovery(recovered)} Wrote ${to}.`));
  return recovered;
}

export async function replay(path: string, flags: Flags): Promise<void> {
  const document = parseJson(readSource(path));
  const game = await loadGame(gameOf(document, 'save'));
  const loaded =
    flags.recover === undefined ? read(game, document) : recover(game, document, flags.recover);
  const { history } = loaded;
  const divergence = loaded.divergence ?? loaded.unplayed;
  const { match, setup, log } = history;
  const { seed, options } = setup;
  const changes = changesIn(setup.content).map(assignmentOf);
  const hash = match.hash();
  const { over, winners } = match;
  const audit = history.recent(log.length).flatMap(({ rolls }) => rolls);
  const result = {
    game: game.id,
    seed,
    options,
    changes,
    log,
    audit,
    over,
    winners,
    hash,
    verified: !divergence,
    divergence,
  };
  const lines = [
    `${game.id}, seed ${seed}`,
    ...Object.entries(options).map(([name, value]) => `  ${name}=${value}`),
    ...changes.map((change) => `  changed ${change}`),
    '',
    ...(divergence ? divergedLogLines(history) : logLines(history)),
    '',
    ...(game.renderText?.(match.state) ?? []),
    '',
    outcomeLine(history),
    divergence
      ? `Not verified: ${divergence}\nThe saved position is intact (hash ${hash}), and can be played on.`
      : `Verified: the log of ${log.length} entries leads to the saved state, hash ${hash}.`,
  ];
  printResult(flags, result, lines.join('\n'));
  if (divergence) process.exitCode = EXIT.failedCheck;
}
