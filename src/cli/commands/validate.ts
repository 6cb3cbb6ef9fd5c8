import { describeChange } from '../../engine/content/differences.ts';
import { changesIn, loadContent, readLayers } from '../../engine/content/load.ts';
import { plural } from '../../engine/util/words.ts';
import { loadGame } from '../../project/rules.ts';
import type { JsonFlag } from '../io.ts';
import { printResult, readSource } from '../io.ts';

export async function validate(name: string, path: string, flags: JsonFlag): Promise<void> {
  const game = await loadGame(name);
  const content = loadContent(game.content, readLayers(game, [readSource(path)], []));
  const changes = changesIn(content);
  const analysis = game.content?.analyse?.(content.compiled);
  const text = [
    `Valid for ${game.id}, with ${plural(changes.length, 'change')}.`,
    ...changes.map((change) => `  ${change.path}: ${describeChange(change)}`),
    ...(analysis ? ['', ...analysis.lines] : []),
  ].join('\n');
  printResult(flags, { game: game.id, valid: true, changes, figures: analysis?.figures }, text);
}
