import { defineConfig } from 'vite';
import { PACKAGE } from './src/vite/folders.ts';
import { games } from './src/vite/games.ts';
import { readProject } from './src/vite/project.ts';

// Our code is bundled as the command's is. The peers and the browser's driver stay as they are shipped.
export default defineConfig({
  publicDir: false,
  plugins: [games(() => readProject(PACKAGE))],
  ssr: { noExternal: true, external: ['playwright-core'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'node_modules/.cache/bench',
    rolldownOptions: {
      input: {
        main: 'test/bench/main.ts',
        case: 'test/bench/case.ts',
        bots: 'test/bots/measure.ts',
      },
      output: {
        topLevelVar: false,
        entryFileNames: '[name].mjs',
        chunkFileNames: '[name]-[hash].mjs',
      },
    },
  },
});
