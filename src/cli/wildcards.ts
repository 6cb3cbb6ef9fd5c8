import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';

/**
 * Does for paths such as `shard-*.json` what sh would have, since cmd and PowerShell pass them on as
 * typed. One that matches nothing stays as it is, for its reader to refuse.
 */
export function expandWildcards(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const pattern = path.replaceAll(sep, '/');
    if (existsSync(path) || !isDynamicPattern(pattern)) return [path];
    // Brackets of all sorts are common in the names of folders, and no wildcards on Windows.
    const found = globSync(pattern.replace(/[()[\]{}!@+]/g, '\\$&'), {
      absolute: isAbsolute(path),
      expandDirectories: false,
      onlyFiles: false,
    });
    return found.length > 0 ? found.sort() : [path];
  });
}
