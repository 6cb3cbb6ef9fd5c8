// What the Lab's form needs to know of a game, since the page itself never loads rules.
import { numbersIn } from '../engine/content/tree.ts';
import { configureMatch } from '../engine/setup.ts';
import { DEFAULT_BOT } from '../lab/defaults.ts';
import { figureIds, tableSpecsFor } from '../lab/run/table-specs.ts';
import { loadGame } from '../project/rules.ts';
import type { SetupForm } from './setup-form.ts';

/** What the Lab's form offers. */
export interface LabFormData extends Pick<SetupForm, 'specs' | 'seats' | 'kinds'> {
  /** Every number in the content, by its path. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly figures: readonly string[];
}

export async function labForm(id: string): Promise<LabFormData> {
  const game = await loadGame(id);
  const { specs, content, seats } = configureMatch(game);
  const tables = tableSpecsFor(game, content.compiled, { names: Array(seats).fill(DEFAULT_BOT) });
  return {
    specs,
    seats: game.seats,
    kinds: Object.keys(game.bots),
    numbers: Object.fromEntries(numbersIn(content.data)),
    figures: figureIds(tables.filter(({ chart }) => chart !== 'map')),
  };
}
