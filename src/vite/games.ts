import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { drawnCard } from './drawn-card.ts';
import { PACKAGE } from './folders.ts';
import { iconsModule, wordsFrom } from './icons.ts';
import type { Project, ProjectGame } from './project.ts';

const RULES = '\0@project/rules';
const SCREENS = '\0@project/screens';
const ICONS = '\0@project/icons/';
const GROUP = '\0virtual:icons/';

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
    config: () => ({
      // Every file gets this copy of the engine and of Preact, wherever the project lies.
      resolve: {
        alias: [
          { find: /^turnwright$/, replacement: join(PACKAGE, 'src/package/index.ts') },
          { find: /^turnwright\/(\w+)$/, replacement: join(PACKAGE, 'src/package/$1.ts') },
        ],
      },
      oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    }),
    resolveId: { filter: { id: /^(@project|virtual:icons)\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0(@project|virtual:icons)\// },
      async handler(id) {
        if (id === RULES) return rulesModule(await project());
        if (id === SCREENS) return screensModule(await project());
        if (id.startsWith(GROUP)) {
          const groups = JSON.parse(readFileSync(join(PACKAGE, 'assets/icons.json'), 'utf8'));
          return iconsModule(groups[id.slice(GROUP.length)]);
        }
        const game = (await project()).games.find((each) => ICONS + each.id === id) as ProjectGame;
        return iconsModule(await wordsFrom(this, [game.rules, game.screen ?? game.rules]));
      },
    },
  };
}
