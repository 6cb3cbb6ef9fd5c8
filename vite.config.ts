import { defineConfig } from 'vitest/config';
import { icons } from './scripts/icons-plugin.ts';
import { licences } from './scripts/licences-plugin.ts';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';

const { collect, write } = licences();

export default defineConfig({
  // Relative addresses, so that the built app works from any folder of a static host.
  base: './',
  publicDir: false,
  resolve: { tsconfigPaths: true },
  plugins: [icons(), collect(), write],
  worker: { format: 'es', plugins: () => [collect()] },
  // Found late, a worker's dependencies would make the development server reload the page.
  optimizeDeps: { entries: ['index.html', 'workers/simulation.ts', 'workers/soak.ts'] },
  build: { outDir: 'dist/web', target: OLDEST_BROWSERS },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
