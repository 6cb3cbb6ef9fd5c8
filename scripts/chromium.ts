// How the browser tests and the benchmark start the system's Chromium.
import { findProgram } from './programs.ts';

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

export type Renderer = keyof typeof RENDERERS;

export function launchOptions(renderer: Renderer): {
  executablePath: string;
  args: string[];
} {
  const executablePath = findProgram('CHROMIUM', NAMES);
  return { executablePath, args: [...QUIET, ...RENDERERS[renderer]] };
}
