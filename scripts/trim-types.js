// tsc keeps a module's imports of style sheets in its declarations, where they lead nowhere.
import { readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

for (const path of globSync('dist/lib/types/**/*.d.ts'))
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^import '.*\.css';\r?\n/gm, ''));
