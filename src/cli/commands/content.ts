import { headerFor } from '../../engine/content/documents.ts';
import { changesSchema } from '../../engine/content/json-schema.ts';
import { loadContent, readLayers } from '../../engine/content/load.ts';
import { yamlOf } from '../../engine/content/writing.ts';
import { loadGame } from '../../project/rules.ts';
import { printJson, printResult, readSource } from '../io.ts';

export interface ContentFlags {
  schema?: boolean;
  set?: string[];
  content?: string[];
  json?: boolean;
}

export async function content(name: string, flags: ContentFlags): Promise<void> {
  const game = await loadGame(name);
  if (flags.schema) return printJson(changesSchema(game));
  const layers = readLayers(game, (flags.content ?? []).map(readSource), flags.set ?? []);
  const { data } = loadContent(game.content, layers);
  const file = { ...headerFor('content', game.id), complete: true, ...data };
  printResult(flags, file, yamlOf(file).trimEnd());
}
