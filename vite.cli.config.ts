import { defineConfig } from 'vite';
import { licences } from './scripts/licences-plugin.ts';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';

const { collect, write } = licences();

// Everything is bundled, so the installed command has no dependencies. Chunks lie beside the
// entry points because the worker and the app are found relative to them.
export default defineConfig({
  publicDir: false,
  resolve: { tsconfigPaths: true },
  plugins: [collect(), write],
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
