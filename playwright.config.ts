import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

const PORT = Number(process.env.TEST_PORT ?? 4179);

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    // Without a GPU, Pixi's canvas renderer is several times faster than emulated WebGL.
    launchOptions: launchOptions('canvas'),
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
  projects: [
    { name: 'browser', testDir: 'test/browser', testMatch: '*.spec.ts' },
    {
      name: 'webgl',
      testDir: 'test/browser',
      testMatch: '*.webgl.ts',
      use: {
        launchOptions: launchOptions('webgl'),
      },
    },
    { name: 'firefox', testDir: 'test/browser', testMatch: '*.firefox.ts' },
    { name: 'pictures', testDir: 'test/browser', testMatch: '*.pictures.ts' },
  ],
});
