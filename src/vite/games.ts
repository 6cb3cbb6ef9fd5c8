import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Plugin, Rolldown } from 'vite';
import { findNondeterminism } from './determinism.ts';
import { drawnCard } from './drawn-card.ts';
import { PACKAGE } from './folders.ts';
import { iconsModule, wordsFrom } from './icons.ts';
import { OWN_NAME, type Project, type ProjectGame } from './project.ts';

const RULES = '\0@project/rules';
const SCREENS = '\0@project/screens';
const ICONS = '\0@project/icons/';
const SHELL_ICONS = '\0virtual:icons/shell';
const DEFAULT_SCREEN = join(PACKAGE, 'src/kit/default-screen/index.ts');
const VIRTUAL = /^(@project|virtual:icons)\//;
const ENTRY_POINT = /^turnwright(\/\w+)?$/;

const JSX = { runtime: 'automatic', importSource: 'preact' } as const;

const json = JSON.stringify;

/** An expression that loads the rules, unless their source holds a clock or loose dice. */
function importOf(context: Rolldown.PluginContext, rules: string): string {
  const [first, ...others] = findNondeterminism(rules);
  if (first === undefined) return `import(${json(rules)})`;
  const places = [...new Set(others.map((other) => other.split(': ')[0]))];
  const message = places.length > 0 ? `${first}. See also ${places.join(', ')}` : first;
  if (context.environment.mode !== 'dev') context.error(message);
  // The server follows only the files that it has served, and the page must come back once they are mended.
  return `import(${json(rules)}).then(() => Promise.reject(${json(message)}))`;
}

function rulesModule(context: Rolldown.PluginContext, { name, games }: Project): string {
  // Turnwright's own games are held to the same by its linter.
  const load = (rules: string): string =>
    name === OWN_NAME ? `import(${json(rules)})` : importOf(context, rules);
  const manifests = games.map(
    ({ id, rules, screen }) =>
      `${json(id)}: { rules: () => ${load(rules)}, screen: ${screen !== undefined} }`,
  );
  return `export default { games: { ${manifests.join(', ')} } };`;
}

function screensModule({ title, blurb, games }: Project): string {
  const pictures = games.map((game, index) =>
    game.picture === undefined
      ? `const picture${index} = ${json(drawnCard(game, index))};`
      : `import picture${index} from ${json(`${game.picture}?url`)};`,
  );
  const byDefault = `import(${json(DEFAULT_SCREEN)}).then((kit) => ({ default: kit.defaultScreen() }))`;
  const cards = games.map(
    ({ rules, screen, picture, icon, ...words }, index) => `{
      ...${json(words)},
      picture: picture${index},
      screen: () => ${screen === undefined ? byDefault : `import(${json(screen)})`},
      icons: () => import(${json(ICONS.slice(1) + words.id)}),
    }`,
  );
  return `${pictures.join('\n')}\nexport default { ...${json({ title, blurb })}, games: [${cards}] };`;
}

function sources(pattern: string, ignore: string[] = []): string[] {
  return globSync(pattern, { cwd: PACKAGE, absolute: true, ignore });
}

/** Their icons come with the home page. */
function shellWords(context: Rolldown.PluginContext): Promise<Set<string>> {
  // Vite counts a watched file as an import, and reloads the page only for a change that reaches a
  // module which nothing imports. So the page's entry is left out.
  const ignore = ['src/kit/default-screen/**', 'src/web/main.tsx'];
  return wordsFrom(context, sources('src/{web,kit}/**', ignore));
}

/** A game of `defineGame`'s also has the icons of the default view and screen. */
async function wordsOf(
  context: Rolldown.PluginContext,
  { rules, screen = rules }: ProjectGame,
): Promise<Set<string>> {
  const own = await wordsFrom(context, [rules, screen]);
  if (!own.has('defineGame')) return own;
  return new Set([
    ...own,
    ...(await wordsFrom(context, sources('src/{defaults,kit/default-screen}/**'))),
  ]);
}

/**
 * Makes the modules through which the app, its workers and the command line know a project's games.
 * Rules and screens are in separate ones, so that no bundle holds what it does not run.
 */
export function games(project: () => Promise<Project>): Plugin {
  return {
    name: 'turnwright:games',
    enforce: 'pre',
    async config() {
      const { name } = await project();
      return {
        define: {
          'import.meta.env.TURNWRIGHT_PROJECT': name === OWN_NAME ? 'undefined' : json(name),
        },
        // Every file gets the package's copy of these, wherever the project lies.
        resolve: { dedupe: ['preact', '@preact/signals', 'pixi.js', 'zod'] },
        oxc: { jsx: JSX },
        optimizeDeps: { rolldownOptions: { transform: { jsx: JSX } } },
      };
    },
    hotUpdate() {
      // Whatever has changed, the rules' source must be read again.
      const { moduleGraph } = this.environment;
      const rules = moduleGraph.getModuleById(RULES);
      if (rules) moduleGraph.invalidateModule(rules);
    },
    resolveId: {
      filter: { id: [VIRTUAL, ENTRY_POINT] },
      handler(id, importer) {
        if (VIRTUAL.test(id)) return `\0${id}`;
        return this.resolve(
          join(PACKAGE, `src/package/${id.split('/')[1] ?? 'index'}.ts`),
          importer,
        );
      },
    },
    load: {
      filter: { id: /^\0(@project|virtual:icons)\// },
      async handler(id) {
        if (id === RULES) return rulesModule(this, await project());
        if (id === SCREENS) return screensModule(await project());
        if (id === SHELL_ICONS) return iconsModule(await shellWords(this));
        const game = (await project()).games.find((each) => ICONS + each.id === id) as ProjectGame;
        const [own, shell] = await Promise.all([wordsOf(this, game), shellWords(this)]);
        return iconsModule([...own].filter((word) => !shell.has(word)));
      },
    },
  };
}
