import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { z } from 'zod';
import { InputError, messageOf, unknownName } from '../engine/errors.ts';
import { capitalize } from '../engine/util/words.ts';
import { bundle } from './bundle.ts';
import { CONFIG_FILE, PACKAGE, shortHash } from './folders.ts';

/** A project as its config describes it, with the defaults filled in and every path in full. */
export interface Project {
  readonly folder: string;
  /** What browsers store for it goes under this. */
  readonly name: string;
  readonly title: string;
  readonly blurb?: string;
  readonly games: readonly ProjectGame[];
  /** The config, and whatever it imports. */
  readonly files: readonly string[];
}

export type ProjectGame = z.output<ReturnType<typeof manifestIn>> & { id: string; title: string };

export interface Reading {
  /** It is served on this machine, where two folders of one name may take turns at a port. */
  readonly isLocal: boolean;
}

/** That of Turnwright's own project. */
export const OWN_NAME = 'turnwright';

const PATH = '\0path:';

/** While the config is read, `import()` loads no game: it gives the path of the file. */
const pathsForImports: Plugin = {
  name: 'turnwright:paths-for-imports',
  enforce: 'pre',
  async resolveId(id, importer, { kind }) {
    if (id === 'turnwright') return join(PACKAGE, 'src/project/config.ts');
    if (kind !== 'dynamic-import') return undefined;
    return PATH + ((await this.resolve(id, importer))?.id ?? resolve(importer ?? '', '..', id));
  },
  load: (id) =>
    id.startsWith(PATH)
      ? { code: `export const path = ${JSON.stringify(id.slice(PATH.length))};`, moduleType: 'js' }
      : undefined,
};

async function runConfig(folder: string): Promise<{ config: unknown; files: string[] }> {
  const { output } = await bundle({
    root: folder,
    plugins: [pathsForImports],
    ssr: { noExternal: true },
    build: {
      ssr: CONFIG_FILE,
      write: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const [{ code, moduleIds }] = output;
  const files = moduleIds.filter((id) => !id.startsWith('\0'));
  try {
    const url = `data:text/javascript,${encodeURIComponent(code)}`;
    return { config: (await import(/* @vite-ignore */ url)).default, files };
  } catch (error) {
    throw new InputError(`${CONFIG_FILE}: ${messageOf(error)}`);
  }
}

function settings<Shape extends z.ZodRawShape>(shape: Shape, error: string) {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? unknownName('setting', issue.keys[0], Object.keys(shape))
        : error,
  });
}

const text = z.string('must be text').min(1, 'must not be empty').optional();

function manifestIn(folder: string) {
  const fileAt = (error: string) =>
    z
      .string(error)
      .transform((path) => normalizePath(resolve(folder, path)))
      .refine(existsSync, { error: ({ input }) => `there is no file ${input}` });
  const imported = (example: string) => {
    const error = `must be written as () => import('${example}')`;
    return z
      .custom<() => Promise<{ path?: string } | undefined>>((is) => typeof is === 'function', error)
      .transform(async (load) => (await load())?.path)
      .pipe(fileAt(error));
  };
  return settings(
    {
      rules: imported('./src/game.ts'),
      screen: imported('./src/screen.tsx').optional(),
      title: text,
      kind: text,
      blurb: text,
      picture: fileAt('must be the path of an image').optional(),
      icon: text,
      hasDailySeed: z.boolean('must be true or false').optional(),
    },
    "must be like { rules: () => import('./src/game.ts') }",
  );
}

function configIn(folder: string) {
  const games = z
    .record(z.string().regex(/^[a-z][a-z\d-]*$/), manifestIn(folder), {
      error: ({ code }) =>
        code === 'invalid_key'
          ? 'an id has only small letters, digits and dashes, and starts with a letter'
          : 'must list the games, each under its id',
    })
    .refine((all) => Object.keys(all).length > 0, 'must list at least one game');
  return settings(
    { games, title: text, blurb: text, name: text },
    'must end with export default defineConfig({ games: { … } })',
  );
}

function inWords(name: string): string {
  return basename(name).split(/[-_]+/).map(capitalize).join(' ');
}

function packageNameIn(folder: string): string | undefined {
  const path = join(folder, 'package.json');
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8').trim()).name : undefined;
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

export async function readProject(folder: string, reading?: Reading): Promise<Project> {
  const packageName = packageNameIn(folder);
  const { config, files } = await runConfig(folder);
  const { data, error } = await configIn(folder).safeParseAsync(config);
  if (error !== undefined) {
    const lines = error.issues.map(({ path, message }) =>
      [CONFIG_FILE, path.join('.'), message].filter(Boolean).join(': '),
    );
    throw new InputError(lines.join('\n'));
  }
  const games = Object.entries(data.games).map(([id, manifest]) => ({
    ...manifest,
    id,
    title: manifest.title ?? inWords(id),
  }));
  const name = data.name ?? packageName ?? basename(folder);
  const title = data.title ?? (games.length === 1 ? games[0].title : inWords(name));
  const isQualified = reading?.isLocal && data.name === undefined && name !== OWN_NAME;
  return {
    folder,
    name: isQualified ? `${name}-${shortHash(folder)}` : name,
    title,
    blurb: data.blurb,
    games,
    files,
  };
}
