import { type Document, gameOf, parseJson, parseYaml, type Source } from '../content/documents.ts';
import { isTree } from '../content/tree.ts';
import { InputError } from '../errors.ts';
import type { Game } from '../game.ts';
import { type Loaded, readSave } from './save.ts';
import { runScenario, SCENARIO_KEYS } from './scenario.ts';

/** A file that holds a match: a save, which is JSON, or a scenario. */
export interface MatchFile {
  readonly game: string;
  open(game: Game): Loaded;
}

function playScenario(game: Game, document: Document): Loaded {
  const { history, stuck } = runScenario(game, document);
  if (stuck !== undefined) throw new InputError(stuck);
  return { history, players: undefined, divergence: undefined };
}

export function isSaveFile({ name, text }: Source): boolean {
  return /\.save\.json$/i.test(name) || text.includes('"turnwright-save"');
}

/** For a file of content changes, the game that it names or else ''; undefined for a match. */
export function contentFileFor(source: Source): string | undefined {
  if (isSaveFile(source)) return undefined;
  const { value } = parseYaml(source);
  if (!isTree(value)) return undefined;
  const isContent =
    value.format === undefined
      ? !SCENARIO_KEYS.some((key) => key in value) &&
        Object.keys(value).some((key) => key !== 'game')
      : value.format === 'turnwright-content';
  return isContent ? String(value.game ?? '') : undefined;
}

export function readMatchFile(source: Source): MatchFile {
  const isSave = isSaveFile(source);
  const document = isSave ? parseJson(source) : parseYaml(source);
  return {
    game: gameOf(document, isSave ? 'save' : 'scenario'),
    open: (game) => (isSave ? readSave : playScenario)(game, document),
  };
}
