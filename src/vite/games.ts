import { join } from 'node:path';
import type { Plugin } from 'vite';
import { drawnCard } from './drawn-card.ts';
import { PACKAGE } from './folders.ts';
import { iconsModule, wordsFrom } from './icons.ts';
import { OWN_NAME, type Project, type ProjectGame } from './project.ts';

const RULES = '\0@project/rules';
const SCREENS = '\0@project/screens';
const ICONS = '\0@project/icons/';
const SHELL_ICONS = '\0virtual:icons/shell';
const SHELL = [join(PACKAGE, 'src/web/main.tsx'), join(PACKAGE, 'src/package/kit.ts')];
const VIRTUAL = /^(@project|virtual:icons)\//;
const ENTRY_POINT = /^turnwright(\/\w+)?$/;

const JSX = { runtime: 'automatic', importSource: 'preact' } as const;

const json = JSON.stringify;

function rulesModule({ games }: Project): string {
  const manifests = games.map(
    ({ id, rules }) => `${json(id)}: { rules: () => import(${json(rules)}) }`,
  );
  return `export default { games: { ${manifests.join(', ')} } };`;
}

function screensModule({ title, blurb, games }: Project): string {
  const pictures = games.map((game, index) =>
    game.picture === undefined
      ? `const picture${index} = ${json(drawnCard(game, index))};`
      : `import picture${index} from ${json(`${game.picture}?url`)};`,
  );
  const cards = games.map(
    ({ rules, screen, picture, icon, ...words }, index) => `{
      ...${json(words)},
      picture: picture${index},
      screen: ${screen && `() => import(${json(screen)})`},
      icons: () => import(${json(ICONS.slice(1) + words.id)}),
    }`,
  );
  return `${pictures.join('\n')}\nexport default { ...${json({ title, blurb })}, games: [${cards}] };`;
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
        if (id === RULES) return rulesModule(await project());
        if (id === SCREENS) return screensModule(await project());
        if (id === SHELL_ICONS) return iconsModule(await wordsFrom(this, SHELL));
        const game = (await project()).games.find((each) => ICONS + each.id === id) as ProjectGame;
        const [own, shell] = await Promise.all([
          wordsFrom(this, [game.rules, game.screen ?? game.rules]),
          wordsFrom(this, SHELL),
        ]);
        return iconsModule([...own].filter((word) => !shell.has(word)));
      },
    },
  };
}
