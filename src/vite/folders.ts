import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CONFIG_FILE = 'turnwright.config.ts';

/** The nearest folder, from `folder` upwards, that holds `file`. */
export function folderWith(file: string, folder: string): string | undefined {
  if (existsSync(join(folder, file))) return folder;
  return dirname(folder) === folder ? undefined : folderWith(file, dirname(folder));
}

/** This copy of Turnwright, whether it is a checkout or installed. */
export const PACKAGE = folderWith('index.html', dirname(fileURLToPath(import.meta.url))) as string;

export function cacheOf(project: string): string {
  return join(project, 'node_modules/.cache/turnwright');
}
