import { refuse } from '../checks/values.ts';
import type { System } from '../system.ts';
import type { Declaration, Pool } from './declaration.ts';
import type { Fields } from './fields.ts';

/** Each system of the game, once: the declaration's, and then in the order in which pools first list them. */
export function systemsOf({ systems = [], pools = {} }: Declaration): System[] {
  const all = [...systems, ...Object.values(pools).flatMap((pool) => pool.systems ?? [])];
  return [...new Map(all.map((system) => [system.name, system])).values()];
}

/** The game's own records or pools, after those that its systems bring. */
function joined<Part>(
  own: Readonly<Record<string, Part>> = {},
  brought: readonly (Readonly<Record<string, Part>> | undefined)[],
): Record<string, Part> {
  const theirs: Record<string, Part> = Object.assign({}, ...brought);
  const taken = Object.keys(own).find((name) => Object.hasOwn(theirs, name));
  if (taken !== undefined)
    refuse(`"${taken}" is declared by one of the game's systems; give yours another name`);
  return { ...theirs, ...own };
}

/** The declaration with all that its systems bring written out. */
export function withSystems(declaration: Declaration): Declaration {
  const { components = {}, grids = {}, records, dice = [], systems = [] } = declaration;
  const pools = joined(
    declaration.pools,
    systems.map((system) => system.pools),
  );
  const brought: Record<string, Fields> = {};
  const enrolled = Object.entries(pools).map(([name, pool]): [string, Pool] => {
    const added = (pool.systems ?? []).flatMap((system) => Object.entries(system.components ?? {}));
    for (const [component, fields] of added) {
      brought[component] ??= fields;
      if (JSON.stringify(fields) !== JSON.stringify(brought[component]))
        refuse(`The pool ${name} must enrol its "${component}" as the other pools do`);
    }
    const names = new Set([...(pool.components ?? []), ...added.map(([component]) => component)]);
    return [name, { ...pool, components: [...names] }];
  });
  const merged = Object.keys({ ...components, ...brought }).map((name) => [
    name,
    { ...brought[name], ...components[name] },
  ]);
  const all = systemsOf({ systems, pools });
  return {
    ...declaration,
    components: Object.fromEntries(merged),
    grids: Object.assign({ ...grids }, ...all.map((system) => system.grids), grids),
    pools: Object.fromEntries(enrolled),
    records: joined(
      records,
      all.map((system) => system.records),
    ),
    dice: [...new Set([...dice, ...all.flatMap((system) => system.dice ?? [])])],
  };
}
