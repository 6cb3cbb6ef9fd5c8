// How the browser tests and the benchmark start the system's Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
const RENDERERS = {
  canvas: ['--disable-3d-apis'],
  webgl: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

export function launchOptions(renderer: keyof typeof RENDERERS): {
  executablePath: string;
  args: string[];
} {
  const executablePath =
    process.env.CHROMIUM ??
    (process.env.PATH ?? '')
      .split(delimiter)
      .flatMap((folder) => NAMES.map((name) => join(folder, name)))
      .find(existsSync);
  if (executablePath === undefined)
    throw new Error('Put Chromium on the PATH, or set CHROMIUM to it.');
  return { executablePath, args: [...QUIET, ...RENDERERS[renderer]] };
}
