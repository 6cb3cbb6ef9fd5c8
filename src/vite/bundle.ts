import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { InputError } from '../engine/errors.ts';

type Failure = Rolldown.RolldownError & { readonly errors?: Failure[] };

const NO_PACKAGE = /^Rolldown failed to resolve import "(.*)" from "(.*)"\.$/;
const BAD_IMPORT = /^"(.*)" is not exported|^Could not resolve '(.*)'/;

/** The bundler counts an import's lines after the types are taken out, so this looks in the file. */
function placeOfImport(file: string, name: string): string {
  const lines = readFileSync(file, 'utf8').split('\n');
  const line = lines.findIndex((text) => text.split(/[\s'",{}]/).includes(name)) + 1;
  return relative('', file) + (line > 0 ? `:${line}` : '');
}

function describe({ message, id, loc }: Failure): string {
  const [first] = stripVTControlCharacters(message).split('\n');
  const cause = first
    .replace(/^(\[[^\]]+\]:? |\w*Error: )+/, '')
    .replace(/"[^"]*src\/package(?:\/index|(\/\w+))\.ts"/, '"turnwright$1"');
  const [, missing, importer] = NO_PACKAGE.exec(cause) ?? [];
  if (missing !== undefined)
    return `${placeOfImport(importer, missing)}: "${missing}" is not installed, or is misspelt`;
  const file = loc?.file ?? id;
  if (file === undefined || file.startsWith('\0')) return cause;
  const [, name, path] = BAD_IMPORT.exec(cause) ?? [];
  if (name ?? path) return `${placeOfImport(file, name ?? path)}: ${cause}`;
  return `${relative('', file)}${loc ? `:${loc.line}:${loc.column + 1}` : ''}: ${cause}`;
}

/** A worker's build fails inside the page's. */
function causesOf(error: Failure): Failure[] {
  return error.errors?.flatMap(causesOf) ?? [error];
}

/** Runs a build. What stops it is told as the author's files and lines, with no trace of the bundler. */
export async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput> {
  try {
    const built = await build({ configFile: false, logLevel: 'silent', ...config });
    return built as Rolldown.RolldownOutput;
  } catch (error) {
    const causes = causesOf(error as Failure);
    if (causes[0] === error) throw error;
    throw new InputError([...new Set(causes.map(describe))].join('\n'));
  }
}
