import { defineConfig } from 'vitest/config';
import { turnwright } from './src/package/vite.ts';

export default defineConfig({
  plugins: [turnwright()],
  build: { outDir: 'dist/web' },
  test: { include: ['test/**/*.test.ts', 'templates/*/test/rules.test.ts'], testTimeout: 120_000 },
});
