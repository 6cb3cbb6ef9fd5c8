import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const PORT = Number(process.env.TEST_PORT ?? 4179);
const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);
if (executablePath === undefined)
  throw new Error('Put Chromium on the PATH, or set CHROMIUM to it.');

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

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
    launchOptions: { executablePath, args: [...QUIET, '--disable-3d-apis'] },
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
  projects: [
    { name: 'browser', testDir: 'test/browser', testMatch: '*.spec.ts' },
    {
      name: 'webgl',
      testDir: 'test/browser',
      testMatch: '*.webgl.ts',
      use: {
        launchOptions: {
          executablePath,
          args: [...QUIET, '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
        },
      },
    },
    { name: 'pictures', testDir: 'test/browser', testMatch: '*.pictures.ts' },
  ],
});
