import { defineConfig } from 'vite';
import { PACKAGE } from './src/vite/folders.ts';
import { games } from './src/vite/games.ts';
import { licences } from './src/vite/licences.ts';
import { OLDEST_BROWSERS } from './src/vite/oldest-browsers.ts';
import { readProject } from './src/vite/project.ts';

const { collect, write } = licences();

// Everything is bundled, so the installed command has no dependencies. Chunks lie beside the
// entry points because the worker and the app are found relative to them.
export default defineConfig({
  publicDir: false,
  plugins: [games(() => readProject(PACKAGE)), collect(), write],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    cssTarget: OLDEST_BROWSERS,
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'workers/soak.node.ts' },
      // Constants that stay `const` are folded into the rules' hot loops.
      output: { topLevelVar: false, chunkFileNames: '[name]-[hash].js' },
    },
  },
});
