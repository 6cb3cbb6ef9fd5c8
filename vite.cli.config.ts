import { defineConfig } from 'vite';

// Everything is bundled, so the installed command has no dependencies. Chunks lie beside the
// entry points because the worker and the app are found relative to them.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'workers/soak.node.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
