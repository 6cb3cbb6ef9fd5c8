import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { InputError } from '../engine/errors.ts';

type Failure = Rolldown.RolldownError & { readonly errors?: Failure[] };

function describe({ message, id, loc }: Rolldown.RolldownError): string {
  const [first] = stripVTControlCharacters(message).split('\n');
  const file = loc?.file ?? id;
  const cause = first
    .replace(/^(\[[^\]]+\]:? |\w*Error: )+/, '')
    .replace(/"[^"]*src\/package(?:\/index|(\/\w+))\.ts"/, '"turnwright$1"')
    .replace(
      /^Rolldown failed to resolve import (".*") from "(.*)"\.$/,
      (_, name, importer) => `${relative('', importer)}: ${name} is not installed, or is misspelt`,
    );
  if (file === undefined || file.startsWith('\0')) return cause;
  return `${relative('', file)}${loc ? `:${loc.line}:${loc.column + 1}` : ''}: ${cause}`;
}

/** Runs a build. What stops it is told as the author's files and lines, with no trace of the bundler. */
export async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput> {
  try {
    return (await build({
      configFile: false,
      logLevel: 'silent',
      ...config,
    })) as Rolldown.RolldownOutput;
  } catch (error) {
    const causes = causesOf(error as Failure);
    if (causes[0] === error) throw error;
    throw new InputError([...new Set(causes.map(describe))].join('\n'));
  }
}

/** A worker's build fails inside the page's. */
function causesOf(error: Failure): Rolldown.RolldownError[] {
  return error.errors?.flatMap(causesOf) ?? [error];
}
