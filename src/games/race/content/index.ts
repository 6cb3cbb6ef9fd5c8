import type { ContentRules } from 'turnwright';
import board from '../data/board.json' with { type: 'json' };
import chances from '../data/chances.json' with { type: 'json' };
import classes from '../data/classes.json' with { type: 'json' };
import enemies from '../data/enemies.json' with { type: 'json' };
import rules from '../data/rules.json' with { type: 'json' };
import statuses from '../data/statuses.json' with { type: 'json' };
import treasures from '../data/treasures.json' with { type: 'json' };
import { readBoardFile } from './board.ts';
import { check } from './check.ts';
import { type Content, compile } from './compile.ts';
import { type Data, schema } from './schema.ts';

export const content: ContentRules<Content, Data> = {
  data: { rules, board, statuses, treasures, chances, enemies, classes },
  schema,
  check,
  compile,
  readCustomFormat: readBoardFile,
};
