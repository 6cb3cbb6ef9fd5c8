import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:icons/';
const LIST = fileURLToPath(new URL('../assets/icons.json', import.meta.url));

/** `virtual:icons/<group>` is the outlines of one group in the icon list, out of the 4,000. */
export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      this.addWatchFile(LIST);
      const names: string[] = JSON.parse(readFileSync(LIST, 'utf8'))[id.slice(PREFIX.length + 1)];
      const set = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
      const outlines = names.map((name) => {
        const outline = / d="([^"]+)"/.exec(set.icons[name]?.body ?? '')?.[1];
        return [name, outline ?? this.error(`${LIST}: game-icons has no "${name}"`)];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}
