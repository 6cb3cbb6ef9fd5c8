import { assignmentOf } from '../../engine/content/differences.ts';
import { gameOf, parseJson } from '../../engine/content/documents.ts';
import { changesIn } from '../../engine/content/load.ts';
import type { History } from '../../engine/history/history.ts';
import { readSave } from '../../engine/history/save.ts';
import { loadGame } from '../../games/rules.ts';
import { EXIT, printResult, readSource } from '../io.ts';

function logLines({ log, marks }: History): string[] {
  const width = String(log.length).length;
  return log.map((entry, index) => {
    const what =
      typeof entry === 'string'
        ? `seat ${marks[index].seat}  ${entry}`
        : `edit    ${JSON.stringify(entry)}`;
    return `${String(index + 1).padStart(width)}  ${what}`;
  });
}

function standing({ match }: History): string {
  if (!match.over) return `Unfinished: seat ${match.seat} is to play.`;
  const { winners } = match;
  return winners.length === 0
    ? 'Nobody won.'
    : `Won by ${winners.map((seat) => `seat ${seat}`).join(' and ')}.`;
}

export async function replay(path: string, flags: { json?: boolean }): Promise<void> {
  const document = parseJson(readSource(path));
  const game = await loadGame(gameOf(document, 'save'));
  const { history, divergence } = readSave(game, document);
  const { match, setup, log } = history;
  const { seed, options } = setup;
  const changes = changesIn(game, setup.content).map(assignmentOf);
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
    ...logLines(history),
    '',
    ...(game.sketch?.(match.state) ?? []),
    '',
    standing(history),
    divergence
      ? `Not verified: ${divergence}\nThe saved position is intact (hash ${hash}), and can be played on.`
      : `Verified: the log of ${log.length} entries leads to the saved state, hash ${hash}.`,
  ];
  printResult(flags.json, result, lines.join('\n'));
  if (divergence) process.exitCode = EXIT.failedCheck;
}
