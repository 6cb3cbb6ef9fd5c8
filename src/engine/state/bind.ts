import { addComponent, addEntity, createWorld, query, type World } from 'bitecs';
import { refuse } from '../checks/values.ts';
import { Dice, DiceControl } from '../dice.ts';
import { Flow } from '../flow/flow.ts';
import type { Program } from '../flow/program.ts';
import type { Arena } from './arena.ts';
import { MATCH_STATUS, seatNamesOf } from './builtins.ts';
import type { BaseState, MatchStatus } from './declaration.ts';
import type { Entity, Fields } from './fields.ts';
import { entries } from './layout.ts';
import { Pages } from './pages.ts';
import { bindRecord, type RecordCells } from './records.ts';

type Parts = [name: string, part: unknown][];

export interface Bound {
  state: BaseState;
  streams: Dice[];
}

/** Builds the object that rules call `state`: every declared name, as a view on the arena. */
export function bindState(arena: Arena, program: Program, content: unknown): Bound {
  const { declaration, shape, board } = arena.layout;
  const ecs = createWorld();
  const diceControl = new DiceControl(cellsOf(arena, 'script') as Int16Array);
  const match = recordOf(arena, 'match', MATCH_STATUS, 1) as unknown as MatchStatus;
  const steps = entries(declaration.steps).map(
    ([name, { locals, nesting }]): [string, RecordCells] => [
      name,
      recordOf(arena, name, locals, nesting),
    ],
  );
  const flow = new Flow(
    program,
    match,
    cellsOf(arena, 'stack.stage') as Int32Array,
    cellsOf(arena, 'stack.instance') as Int32Array,
    steps.map(([, locals]) => locals),
  );
  const { dice, streams } = bindDice(arena, diceControl);
  const base: BaseState = {
    match,
    shape,
    seatNames: seatNamesOf(declaration, shape.seats),
    ecs,
    flow,
    diceControl,
    pages: new Pages(arena),
    content,
    epoch: 0,
    report: undefined,
    say: undefined,
    onChange: undefined,
    onCommand: undefined,
    changeTracker: undefined,
    telemetry: undefined,
    onEffect: undefined,
  };
  const state = objectOf([
    ...Object.entries(base),
    ['dice', dice],
    ...Object.entries(board ? { board } : {}),
    ...steps,
    ...entries(declaration.records).map(([name, fields]): Parts[0] => [
      name,
      recordOf(arena, name, fields, 1),
    ]),
    ...entries(declaration.grids).map(([name]): Parts[0] => [name, cellsOf(arena, name)]),
    ...bindEntities(arena, ecs),
  ]);
  return { state: state as BaseState, streams };
}

/** Defined, not assigned: V8 turns an object into a slow dictionary after many computed stores. */
function objectOf(parts: Parts): object {
  const built = {};
  for (const [name, value] of parts) {
    if (Object.hasOwn(built, name)) refuse(`"${name}" names two parts of the state; rename one`);
    Object.defineProperty(built, name, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
  return built;
}

function cellsOf(arena: Arena, name: string): Int16Array | Int32Array {
  return arena.view(arena.layout.span(name));
}

function recordOf(arena: Arena, name: string, fields: Fields, stride: number): RecordCells {
  const keys = Object.keys(fields);
  const offset = keys.length > 0 ? arena.layout.span(`${name}.${keys[0]}`).offset : 0;
  const cells = arena.view({ offset, length: keys.length * stride, cellBytes: 4 });
  return bindRecord(fields, cells as Int32Array, stride);
}

function bindDice(arena: Arena, diceControl: DiceControl): { dice: object; streams: Dice[] } {
  const { declaration, shape } = arena.layout;
  const stream = (name: string): Dice =>
    new Dice(name, cellsOf(arena, `dice.${name}`) as Int32Array, diceControl);
  const shared = (declaration.dice ?? []).map((name): [string, Dice] => [name, stream(name)]);
  const bySeat = (declaration.seatDice ?? []).map((name): [string, Dice[]] => [
    name,
    Array.from({ length: shape.seats }, (_, seat) => stream(`${name}.${seat}`)),
  ]);
  const all = [...shared, ...bySeat];
  return { dice: objectOf(all), streams: all.flatMap(([, each]) => each) };
}

/**
 * bitecs numbers the entities, records their components and answers the queries. It keeps all that
 * outside the arena, so this happens once: a restore is then a plain copy.
 */
function bindEntities(arena: Arena, ecs: World): Parts {
  const { layout } = arena;
  const components = new Map(
    entries(layout.declaration.components).map(([name, fields]) => {
      const arrays = entries(fields).map(([key, { per }]): Parts[0] => [
        key,
        per
          ? layout.members(per).map((id) => cellsOf(arena, `${name}.${key}.${id}`))
          : cellsOf(arena, `${name}.${key}`),
      ]);
      return [name, objectOf(arrays)];
    }),
  );
  const pools = layout.pools.map((pool): [string, Entity[]] => {
    const members = Array.from({ length: pool.size }, () => addEntity(ecs));
    for (const name of pool.components) {
      for (const each of members) addComponent(ecs, each, components.get(name));
    }
    return [pool.name, members];
  });
  const parts = Object.fromEntries(components);
  const ofSystems = Object.assign(
    {},
    ...layout.systems.map((system) => system.queries?.(ecs, parts)),
  );
  const enrolled = Object.keys({ ...parts, ...ofSystems }).map((name): Parts[0] => [
    name,
    // bitecs answers with an array of its own, and promises no order.
    [...(ofSystems[name] ?? query(ecs, [parts[name]]))].sort((a, b) => a - b),
  ]);
  const named = pools.map(([name, members]): Parts[0] => [
    name,
    layout.declaration.pools?.[name].isSingle ? members[0] : members,
  ]);
  const caches = [
    layout.declaration.caches?.(layout.shape, Object.fromEntries(pools)),
    ...layout.systems.map((system) => system.caches?.({ ...parts, ...Object.fromEntries(named) })),
  ].flatMap((each) => Object.entries(each ?? {}));
  return [...components, ...named, ...caches, ['enrolled', objectOf(enrolled)]];
}
