import { changesIn, loadContent, readLayers } from '../../engine/content/load.ts';
import { quote } from '../../engine/errors.ts';
import type { Difference } from '../../engine/snapshot.ts';
import { loadGame } from '../../games/rules.ts';
import { printResult, readSource } from '../io.ts';

function describe({ path, from, to }: Difference): string {
  if (from === null) return `  ${path}: added`;
  return to === null ? `  ${path}: removed` : `  ${path}: ${quote(from)} → ${quote(to)}`;
}

export async function validate(
  name: string,
  path: string,
  flags: { json?: boolean },
): Promise<void> {
  const game = await loadGame(name);
  const changes = changesIn(
    game,
    loadContent(game.content, readLayers(game, [readSource(path)], [])),
  );
  const count = changes.length === 1 ? '1 change' : `${changes.length} changes`;
  const text = [`Valid for ${game.id}, with ${count}.`, ...changes.map(describe)].join('\n');
  printResult(flags.json, { game: game.id, valid: true, changes }, text);
}
