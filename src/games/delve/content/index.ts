import type { ContentRules } from 'turnwright';
import deal from '../data/deal.json' with { type: 'json' };
import items from '../data/items.json' with { type: 'json' };
import looks from '../data/looks.json' with { type: 'json' };
import monsters from '../data/monsters.json' with { type: 'json' };
import ranges from '../data/ranges.json' with { type: 'json' };
import rules from '../data/rules.json' with { type: 'json' };
import statuses from '../data/statuses.json' with { type: 'json' };
import traps from '../data/traps.json' with { type: 'json' };
import { analyse } from './analysis.ts';
import { check, checkDeals } from './check.ts';
import { type Content, compile } from './compile.ts';
import { type Data, schema } from './schema.ts';

export const content: ContentRules<Content, Data> = {
  data: { rules, deal, ranges, items, looks, monsters, traps, statuses },
  schema,
  check,
  compile,
  checkCompiled: checkDeals,
  analyse,
};
