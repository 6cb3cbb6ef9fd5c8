import { globSync } from 'tinyglobby';
import { defineConfig } from 'vite';
import { PACKAGE } from './src/vite/folders.ts';
import { games } from './src/vite/games.ts';
import { readProject } from './src/vite/project.ts';

// The entry points for Node and for tests. They are built together, so they share one engine.
export default defineConfig({
  publicDir: false,
  plugins: [games(() => readProject(PACKAGE))],
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/lib',
    rolldownOptions: {
      // The stand-in for `navigator` is a file of its own, so that it runs before Pixi is imported.
      input: [...globSync('src/package/*.ts'), 'src/kit/stage/navigator.ts'],
      output: { topLevelVar: false, chunkFileNames: '[name]-[hash].js' },
    },
  },
});
