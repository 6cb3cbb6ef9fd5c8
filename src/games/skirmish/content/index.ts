import type { ContentRules } from 'turnwright';
import abilities from '../data/abilities.json' with { type: 'json' };
import classes from '../data/classes.json' with { type: 'json' };
import generator from '../data/generator.json' with { type: 'json' };
import maps from '../data/maps.json' with { type: 'json' };
import objectives from '../data/objectives.json' with { type: 'json' };
import rules from '../data/rules.json' with { type: 'json' };
import statuses from '../data/statuses.json' with { type: 'json' };
import terrain from '../data/terrain.json' with { type: 'json' };
import { check } from './check.ts';
import { type Content, compile } from './compile.ts';
import { readMapFile } from './maps.ts';
import { type Data, schema } from './schema.ts';

export const content: ContentRules<Content, Data> = {
  data: { rules, terrain, statuses, abilities, classes, objectives, maps, generator },
  schema,
  check,
  compile,
  readCustomFormat: readMapFile,
};
