import type { System } from '../system.ts';
import type { Declaration, Pool } from './declaration.ts';
import type { Fields } from './fields.ts';

/** Each system that a pool is enrolled in, once, in the order in which pools first list them. */
export function systemsOf({ pools = {} }: Declaration): System[] {
  const all = Object.values(pools).flatMap(({ systems = [] }) => systems);
  return [...new Map(all.map((system) => [system.name, system])).values()];
}

/** The declaration with the components and grids of its pools' systems written out. */
export function withSystems(declaration: Declaration): Declaration {
  const { components = {}, grids = {}, pools = {} } = declaration;
  const brought: Record<string, Fields> = {};
  const enrolled = Object.entries(pools).map(([name, pool]): [string, Pool] => {
    const added = (pool.systems ?? []).flatMap((system) => Object.entries(system.components));
    for (const [component, fields] of added) {
      brought[component] ??= fields;
      if (JSON.stringify(fields) !== JSON.stringify(brought[component]))
        throw new Error(`The pool ${name} must enrol its "${component}" as the other pools do`);
    }
    const all = new Set([...(pool.components ?? []), ...added.map(([component]) => component)]);
    return [name, { ...pool, components: [...all] }];
  });
  const merged = Object.keys({ ...components, ...brought }).map((name) => [
    name,
    { ...brought[name], ...components[name] },
  ]);
  const systemGrids = systemsOf(declaration).map((system) => system.grids);
  return {
    ...declaration,
    components: Object.fromEntries(merged),
    grids: Object.assign({ ...grids }, ...systemGrids, grids),
    pools: Object.fromEntries(enrolled),
  };
}
