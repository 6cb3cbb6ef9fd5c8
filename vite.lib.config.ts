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
      input: [...globSync('src/package/*.ts'), 'src/kit/stage/navigator.ts'],
      // Otherwise an entry point also exports, by a letter, whatever a lazy chunk needs of it.
      preserveEntrySignatures: 'strict',
      output: {
        topLevelVar: false,
        chunkFileNames: '[name]-[hash].js',
        // The bundler puts other packages' imports first, but Pixi needs `navigator` as it loads.
        banner: ({ name }) => (name === 'kit' ? "import './navigator.js';" : ''),
      },
    },
  },
});
