import { mergeConfig } from 'vite';
import { commandLine } from './src/vite/command-line.ts';
import { PACKAGE } from './src/vite/folders.ts';
import { licences } from './src/vite/licences.ts';
import { readProject } from './src/vite/project.ts';

const { collect, write } = licences();

export default mergeConfig(
  commandLine(() => readProject(PACKAGE), 'src/cli/bin.ts'),
  { plugins: [collect(), write], build: { outDir: 'dist/cli' } },
);
