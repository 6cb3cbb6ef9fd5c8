import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

const { webServer: _server, projects: _projects, ...shared } = config;

export default defineConfig({
  ...shared,
  timeout: 600_000,
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/package',
  globalSetup: './install.ts',
});
