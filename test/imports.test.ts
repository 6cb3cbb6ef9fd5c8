// Holds each file to the table of folders in docs/architecture.md.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import * as words from '../src/engine/util/words.ts';

const DRAWING = ['preact', '@preact/signals', 'pixi.js', 'pixi-viewport'];
const FOR_RULES = ['turnwright', 'turnwright/systems', 'turnwright/bots', 'zod'];
const FOR_SCREENS = ['turnwright/kit', 'preact', '@preact/signals', 'pixi.js'];

/** What each folder may import beside itself. The first that holds a file counts. */
const FOLDERS = {
  engine: [],
  systems: ['engine'],
  bots: ['engine'],
  defaults: ['engine', 'systems', 'bots'],
  session: ['engine'],
  'lab/report/views': ['engine', 'lab', 'preact'],
  lab: ['engine', 'comlink'],
  storage: ['engine', 'session', 'idb-keyval'],
  worker: ['engine', 'session', 'storage', 'lab', 'project/rules.ts', 'comlink'],
  'kit/default-screen': [
    ...['kit', 'engine/snapshot.ts', 'engine/util', 'defaults/tabletop.ts', 'defaults/events'],
    ...DRAWING,
  ],
  kit: ['engine/snapshot.ts', 'engine/util', 'type defaults', ...DRAWING],
  web: [
    ...['engine', 'kit', 'session', 'storage', 'lab', 'project/screens.ts', 'project/site.ts'],
    ...['project/authors-lines.ts', 'type worker/service.ts', 'comlink', ...DRAWING],
  ],
  project: ['engine', 'kit'],
  testing: ['engine', 'lab', 'vite'],
  vite: ['engine'],
  cli: ['engine', 'lab', 'vite', 'project/rules.ts', 'comlink'],
  package: ['engine', 'systems', 'bots', 'defaults', 'kit', 'project', 'testing', 'vite'],
};

/** Libraries that tie a file to the page or to a worker. Any folder may use the others. */
const BOUND = [...DRAWING, 'comlink', 'idb-keyval', 'turnwright'];

function isIn(path, ...places) {
  return places.some((place) => path === place || path.startsWith(`${place}/`));
}

/** `target` is a path from the repository's root, or else the name of a package. */
function importsOf(file, text) {
  const found = [];
  const note = ({ source, specifiers = [], importKind, exportKind }) => {
    if (typeof source?.value !== 'string') return;
    const isFile = source.value.startsWith('.');
    found.push({
      target: isFile ? posix.join(posix.dirname(file), source.value) : source.value,
      isFile,
      isType: (importKind ?? exportKind) === 'type',
      names: specifiers.map(({ imported }) => imported?.name),
    });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  }).visit(parseSync(file, text).program);
  return found;
}

function folderMayImport(file, { target, isFile, isType }) {
  const folder = Object.keys(FOLDERS).find((name) => isIn(file, `src/${name}`));
  if (folder === undefined) return false;
  const allowed = [folder, ...FOLDERS[folder]].map((place) =>
    isType ? place.replace('type ', '') : place,
  );
  if (!isFile) return !isIn(target, ...BOUND) || isIn(target, ...allowed);
  return !isIn(target, 'src') || isIn(target, ...allowed.map((place) => `src/${place}`));
}

function gameMayImport(file, { target, isFile, names }) {
  const game = file.split('/', 3).join('/');
  const within = (path, ...parts) => isIn(path, ...parts.map((part) => `${game}/${part}`));
  if (within(file, 'ui')) {
    if (target === 'turnwright') return names.every((name) => name in words);
    return isFile ? within(target, 'ui', 'view.ts') : isIn(target, ...FOR_SCREENS);
  }
  if (!isFile) return FOR_RULES.includes(target);
  const aboveRules = ['bots', 'views', 'workshop.ts', 'measures', 'measures.ts'];
  if (within(file, 'rules') && within(target, ...aboveRules)) return false;
  return isIn(target, game) && !within(target, 'ui');
}

function templateMayImport(file, { target, isFile }) {
  if (isFile) return isIn(target, file.split('/', 2).join('/'));
  return isIn(target, ...FOR_RULES, ...FOR_SCREENS, 'vitest');
}

function forbiddenIn(file, text = readFileSync(file, 'utf8')) {
  const ruleOutsideGames = isIn(file, 'templates') ? templateMayImport : folderMayImport;
  const mayImport = isIn(file, 'src/games') ? gameMayImport : ruleOutsideGames;
  return importsOf(file, text)
    .filter((each) => !mayImport(file, each))
    .map(({ target }) => `${file} imports ${target}`);
}

test('imports go one way, and games take only the entry points', () => {
  const files = globSync('{src,templates}/**/*.{ts,tsx}');
  expect(files).toContain('src/games/skirmish/game.ts');
  expect(files.flatMap((file) => forbiddenIn(file))).toEqual([]);
});

test.each([
  ['src/engine/match.ts', "import { shuffle } from '../systems/cards.ts'"],
  ['src/systems/cards.ts', "import { NONE } from 'turnwright'"],
  ['src/session/room.ts', "import { proxy } from 'comlink'"],
  ['src/lab/run/pool.ts', "export { useMemo } from 'preact/hooks'"],
  ['src/kit/client.ts', "import { Match } from '../engine/match.ts'"],
  ['src/kit/client.ts', "import { defineGame } from '../defaults/game.ts'"],
  ['src/web/main.tsx', "await import('../project/rules.ts')"],
  ['src/games/chess/game.ts', "import { Match } from '../../engine/match.ts'"],
  ['src/games/chess/game.ts', "import race from '../race/game.ts'"],
  ['src/games/chess/game.ts', "import { query } from 'bitecs'"],
  ['src/games/chess/view.ts', "import { Button } from 'turnwright/kit'"],
  ['src/games/chess/rules/moves.ts', "import { view } from '../views/index.ts'"],
  ['src/games/chess/ui/screen.ts', "import { moves } from '../rules/moves.ts'"],
  ['src/games/chess/ui/screen.ts', "import { Match, plural } from 'turnwright'"],
  ['templates/grid/src/game.ts', "import { NONE } from '../../../src/engine/state/fields.ts'"],
])('%s may not have: %s', (file, line) => {
  expect(forbiddenIn(file, line)).toHaveLength(1);
});
