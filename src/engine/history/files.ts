import { type Document, gameOf, parseJson, parseYaml, type Source } from '../content/documents.ts';
import { InputError } from '../errors.ts';
import type { Game } from '../game.ts';
import { type Loaded, readSave } from './save.ts';
import { runScenario } from './scenario.ts';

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

export function readMatchFile(source: Source): MatchFile {
  const isSave = /\.save\.json$/i.test(source.name) || source.text.includes('"turnwright-save"');
  const document = isSave ? parseJson(source) : parseYaml(source);
  return {
    game: gameOf(document, isSave ? 'save' : 'scenario'),
    open: (game) => (isSave ? readSave : playScenario)(game, document),
  };
}
