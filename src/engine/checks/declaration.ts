// What `declare` refuses. A table or a size needs a set-up to be judged, so `Layout` refuses those.
import { isTree } from '../content/tree.ts';
import type { Declaration } from '../state/declaration.ts';
import { systemsOf } from '../state/enrolment.ts';
import type { Fields } from '../state/fields.ts';
import type { System } from '../system.ts';
import { field, fieldsOf, fieldWith } from './fields.ts';
import { MAX_CELLS, MAX_NESTING, MAX_PAGES, MAX_POOL_SIZE } from './limits.ts';
import {
  all,
  byName,
  type Check,
  callable,
  distinct,
  known,
  listOf,
  must,
  name,
  optional,
  refuse,
  shaped,
  text,
  whole,
  yesOrNo,
} from './values.ts';

/** What every state has. */
const ENGINE_PARTS = (
  'match shape seatNames ecs flow dice diceControl pages content epoch report say enrolled script ' +
  'onChange onCommand onEffect changeTracker telemetry'
).split(' ');
const PARTS = {
  steps: 'step',
  records: 'record',
  components: 'component',
  pools: 'pool',
  grids: 'grid',
} as const;
const SEAT_NAME = /^[\p{L}\p{N}][^#,]{0,39}$/u;

const names = (example: string, least = 0): Check => all(listOf(name, example, least), distinct);
const fields = fieldsOf(field);

function systemIn(list: 'declaration' | 'pool'): Check {
  const isSystem = must(
    `a system, such as ${list === 'pool' ? "positionSystem('everyone')" : 'turnSystem()'}`,
    (value) => isTree(value) && typeof value.name === 'string',
  );
  return (value, place) => {
    isSystem(value, place);
    const { name: system, components, pools, records, grids } = value as System;
    if (list === 'declaration' && components)
      refuse(`${place}, the ${system} system, gives fields to pieces; move it to a pool's systems`);
    if (list === 'pool' && !components && (pools || records || grids))
      refuse(`${place}, the ${system} system, serves the whole game; move it to declare's systems`);
  };
}

const step = all(
  must("a step, such as step(['deal', 'play'])", (value) => isTree(value) && 'nesting' in value),
  shaped('a step', {
    stages: names("['deal', 'play']", 1),
    locals: fields,
    results: listOf(text, "['won', 'lost']"),
    nesting: whole(1, MAX_NESTING),
  }),
);

const poolSize = whole(0, MAX_POOL_SIZE, ", 'seats' or a function of the content");
const pool = shaped("a pool, such as { size: 8, components: ['unit'] }", {
  size: (size, place) =>
    typeof size === 'string' || typeof size === 'function' || poolSize(size, place),
  isSingle: optional(yesOrNo),
  components: optional(names("['unit']")),
  systems: optional(listOf(systemIn('pool'), "[positionSystem('everyone')]")),
});

const gridSize = whole(1, MAX_CELLS, ", or a table such as 'tiles' or 'seats'");
const grid = all(
  must(
    "a grid, such as grid('tiles', flag(), 'everyone')",
    (value) => isTree(value) && 'cell' in value,
  ),
  shaped('a grid', {
    over: (over, place) => typeof over === 'string' || gridSize(over, place),
    cell: field,
  }),
);

export const board: Check = must(
  'a board, such as new SquareGrid(8, 8)',
  // Reading the names would make them.
  (value) => isTree(value) && 'names' in value,
);

const seatName = must(
  'a name of up to 40 characters, with no # or comma',
  (value) => typeof value === 'string' && SEAT_NAME.test(value),
);

const declaration = shaped('an object, such as declare({ systems: [turnSystem()] })', {
  steps: optional(byName(step, "{ round: step(['deal', 'play']) }")),
  systems: optional(listOf(systemIn('declaration'), '[turnSystem()]')),
  board: optional((value, place) => typeof value === 'function' || board(value, place)),
  content: optional(must('plain data, such as { rules: { goal: 3 } }', isTree)),
  seatNames: optional(all(listOf(seatName, "['White', 'Black']"), distinct)),
  records: optional(byName(fields, '{ pot: open({ coins: int(0, 99) }) }')),
  components: optional(
    byName(fieldsOf(fieldWith({ per: optional(text) })), '{ unit: open({ hp: int(0, 9) }) }'),
  ),
  pools: optional(byName(pool, "{ units: { size: 8, components: ['unit'] } }")),
  grids: optional(byName(grid, "{ marks: grid('tiles', seat(), 'everyone') }")),
  pages: optional(
    shaped("like { count: 3, of: ['terrain'] }", {
      count: whole(1, MAX_PAGES),
      of: names("['terrain']"),
    }),
  ),
  dice: optional(names("['deal']")),
  seatDice: optional(names("['moves']")),
  tables: optional(byName(callable("() => ['north', 'south']"), "{ sides: () => ['north'] }")),
  caches: optional(callable('() => ({ paths: new Pathfinder(board) })')),
});

/** The declaration as its author wrote it. */
export function checkDeclaration(given: unknown): void {
  declaration(given, 'declare()');
  const { systems = [] } = given as Declaration;
  const repeated = systems.find(
    (one, at) => systems.findIndex((each) => each.name === one.name) < at,
  );
  if (repeated) refuse(`systems has the ${repeated.name} system twice; a game has one`);
}

/** Each part is `state.name`, so no two may have one name. */
function checkPartNames(declared: Declaration): void {
  const taken = new Map(ENGINE_PARTS.map((part) => [part, 'a part of the engine']));
  if (declared.board) taken.set('board', 'the board');
  for (const [group, what] of Object.entries(PARTS)) {
    for (const part of Object.keys(declared[group as keyof typeof PARTS] ?? {})) {
      name(part, `The name of a ${what}`);
      if (taken.has(part))
        refuse(
          `"${part}" names both ${taken.get(part)} and a ${what}, but there is one state.${part}; rename the ${what}`,
        );
      taken.set(part, `a ${what}`);
    }
  }
}

function checkPools(declared: Declaration): void {
  const { pools = {}, components = {}, records, grids = {}, steps = {} } = declared;
  for (const [key, { size, isSingle, components: own = [] }] of Object.entries(pools)) {
    for (const each of own) known('component', each, Object.keys(components), `pools.${key}`);
    if (isSingle && typeof size === 'number' && size !== 1)
      refuse(`pools.${key} is marked isSingle, so its size must be 1`);
  }
  for (const each of Object.keys(components))
    if (!Object.values(pools).some((one) => one.components?.includes(each)))
      refuse(`No pool has components.${each}; list it in one, as in components: ['${each}']`);
  const groups: [string, Fields][] = [
    ...Object.entries({ ...records, ...components }),
    ...Object.entries(steps).map(([key, { locals }]): [string, Fields] => [key, locals]),
    ...Object.entries(grids).map(([key, { cell }]): [string, Fields] => [key, { cell }]),
  ];
  for (const [group, each] of groups)
    for (const [key, { pool: from }] of Object.entries(each))
      if (from !== undefined) known('pool', from, Object.keys(pools), `${group}.${key}`);
}

/** The declaration with all that its systems bring: whatever one part says of another. */
export function checkParts(declared: Declaration): void {
  const { pools, grids, pages, dice = [], seatDice = [] } = declared;
  checkPartNames(declared);
  checkPools(declared);
  distinct([...dice, ...seatDice], 'dice, with seatDice,');
  for (const part of pages?.of ?? [])
    known('pool or grid', part, Object.keys({ ...pools, ...grids }), 'pages.of');
  for (const system of systemsOf(declared)) {
    const mistake = system.findMistake?.(declared);
    if (mistake !== undefined) refuse(mistake);
  }
}
