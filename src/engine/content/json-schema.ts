import { z } from 'zod';
import type { Game } from '../game.ts';
import { headerFor } from './documents.ts';
import { contentHeader } from './load.ts';
import { isTree, type Tree } from './tree.ts';

const orNull = (node: unknown): Tree => ({ anyOf: [allowPartial(node), { type: 'null' }] });

/** In a file of changes any part may be left out, an entry be `null`, and a list be changed by index. */
function allowPartial(node: unknown): unknown {
  if (!isTree(node)) return node;
  const variants = node.oneOf ?? node.anyOf;
  if (Array.isArray(variants)) return { anyOf: variants.map(allowPartial) };
  if (node.type === 'array') {
    const byIndex = {
      propertyNames: { pattern: '^\\d+$' },
      additionalProperties: orNull(node.items ?? {}),
    };
    return { anyOf: [node, { type: 'object', ...byIndex }] };
  }
  if (node.type !== 'object') return node;
  const { required: _, properties = {}, additionalProperties, ...rest } = node;
  const named = Object.entries(properties as Tree).map(([key, each]) => [key, allowPartial(each)]);
  return {
    ...rest,
    properties: Object.fromEntries(named),
    additionalProperties: additionalProperties && orNull(additionalProperties),
  };
}

/** The JSON Schema of the game's whole data. */
export function dataSchema(game: Game): Tree {
  return z.toJSONSchema(game.content?.schema ?? z.strictObject({}), { io: 'input' });
}

/** The JSON Schema of the game's content files, for editors. */
export function changesSchema(game: Game): Tree {
  const schema = allowPartial(dataSchema(game)) as Tree;
  const header = Object.entries(headerFor('content', game.id)).map(([key, value]) => [
    key,
    { const: value },
  ]);
  return {
    ...schema,
    title: `Turnwright content changes for ${game.id}`,
    properties: {
      $schema: { type: 'string' },
      ...Object.fromEntries(header),
      ...z.toJSONSchema(contentHeader).properties,
      ...(schema.properties as Tree),
    },
  };
}
