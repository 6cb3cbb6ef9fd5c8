import { Document, isScalar, visit } from 'yaml';
import { headerFor } from '../../engine/content/documents.ts';
import { changesSchema } from '../../engine/content/json-schema.ts';
import { loadContent, readLayers } from '../../engine/content/load.ts';
import { loadGame } from '../../games/rules.ts';
import { printJson, printResult, readSource } from '../io.ts';

const LONGEST_INLINE_LIST = 4;

export interface ContentFlags {
  schema?: boolean;
  set?: string[];
  content?: string[];
  json?: boolean;
}

function yamlOf(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.length <= LONGEST_INLINE_LIST && list.items.every(isScalar);
    },
  });
  return document.toString({ flowCollectionPadding: false }).trimEnd();
}

export async function content(name: string, flags: ContentFlags): Promise<void> {
  const game = await loadGame(name);
  if (flags.schema) return printJson(changesSchema(game));
  const layers = readLayers(game, (flags.content ?? []).map(readSource), flags.set ?? []);
  const file = { ...headerFor('content', game.id), ...loadContent(game.content, layers).data };
  printResult(flags.json, file, yamlOf(file));
}
