import type { Revision } from './content/load.ts';
import { Program } from './flow/program.ts';
import type { Game } from './game.ts';
import type { Shape } from './state/declaration.ts';
import { Layout } from './state/layout.ts';

/** What all matches of one game, shape and content share. */
interface Compiled {
  readonly game: Game;
  readonly layout: Layout;
  readonly program: Program;
}

/** Opening a save makes several matches in a row, and these take longer to make than a match does. */
const lastCompiled = new WeakMap<Revision, Compiled>();

export function compile(game: Game, shape: Shape, content: Revision): Compiled {
  const last = lastCompiled.get(content);
  if (last?.game === game && JSON.stringify(last.layout.shape) === JSON.stringify(shape))
    return last;
  const layout = new Layout(game.declaration, shape, content.compiled);
  const compiled = { game, layout, program: new Program(layout, game.steps) };
  lastCompiled.set(content, compiled);
  return compiled;
}
