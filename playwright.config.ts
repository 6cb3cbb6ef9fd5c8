import { defineConfig } from '@playwright/test';
import type { Renderer } from './scripts/chromium.ts';

const PORT = Number(process.env.TEST_PORT ?? 4179);

export default defineConfig<object, { renderer: Renderer }>({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
  projects: [
    { name: 'browser', testDir: 'test/browser', testMatch: '*.spec.ts' },
    { name: 'webgl', testDir: 'test/browser', testMatch: '*.webgl.ts', use: { renderer: 'webgl' } },
    { name: 'firefox', testDir: 'test/browser', testMatch: '*.firefox.ts' },
    { name: 'pictures', testDir: 'test/browser', testMatch: '*.pictures.ts' },
  ],
});
