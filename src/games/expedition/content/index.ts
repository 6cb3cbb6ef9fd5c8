import type { ContentRules } from 'turnwright';
import cards from '../data/cards.json' with { type: 'json' };
import difficulties from '../data/difficulties.json' with { type: 'json' };
import enemies from '../data/enemies.json' with { type: 'json' };
import heroes from '../data/heroes.json' with { type: 'json' };
import levels from '../data/levels.json' with { type: 'json' };
import rules from '../data/rules.json' with { type: 'json' };
import sites from '../data/sites.json' with { type: 'json' };
import skills from '../data/skills.json' with { type: 'json' };
import terrain from '../data/terrain.json' with { type: 'json' };
import tiles from '../data/tiles.json' with { type: 'json' };
import { analyse } from './analysis.ts';
import { check } from './check.ts';
import { type Content, compile } from './compile.ts';
import { type Data, schema } from './schema.ts';

export const content: ContentRules<Content, Data> = {
  data: { rules, difficulties, cards, heroes, skills, levels, enemies, sites, terrain, tiles },
  schema,
  check,
  compile,
  analyse,
};
