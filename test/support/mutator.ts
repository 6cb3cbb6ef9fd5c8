// Random changes to a game's content. They follow from its JSON Schema and its data alone.
import { isTree, valueIn, withValue } from '../../src/engine/content/tree.ts';

/** Stands in for a bound that the schema leaves to the game's own checks. */
const DEFAULT_BOUND = 1000;
const MAX_LIST_LENGTH = 40;

const variantsOf = (node) => (node.oneOf ?? node.anyOf)?.flatMap(variantsOf) ?? [node];
const constantsOf = (node) => node.enum ?? ('const' in node ? [node.const] : undefined);
const isTable = (node) => isTree(node.additionalProperties);

/** Whether the value is of this variant of a union: by its type, and by any word that tags it. */
function fits(node, value) {
  if (constantsOf(node)) return constantsOf(node).includes(value);
  if (node.type === 'array') return Array.isArray(value);
  if (node.type !== 'object') return typeof value === node.type?.replace('integer', 'number');
  return (
    isTree(value) &&
    (node.required ?? []).every((key) => key in value) &&
    Object.entries(node.properties ?? {}).every(
      ([key, each]) => !(key in value) || (constantsOf(each)?.includes(value[key]) ?? true),
    )
  );
}

function childOf(node, key) {
  if (node.type === 'array') return node.prefixItems?.[key] ?? node.items;
  return node.properties?.[key] ?? node.additionalProperties;
}

/**
 * Every place in the data, with those that the schema allows and the data leaves out. Places with
 * one `field`, such as `classes.*.hp`, differ only in their entry.
 */
function placesIn(schema, data) {
  const places = [];
  const visit = (schema, value, { path, field, isOptional }) => {
    const node = value === undefined ? value : variantsOf(schema).find((each) => fits(each, value));
    places.push({ schema, node, value, path, field, isOptional });
    if (node === undefined || typeof value !== 'object') return;
    const named = node.properties ?? node.prefixItems ?? {};
    for (const key of Object.keys({ ...value, ...named })) {
      const mayBeLeftOut = node.type === 'object' && !node.required?.includes(key);
      const inner = `${field}.${key in named ? key : '*'}`;
      visit(childOf(node, key), value[key], {
        path: [...path, key],
        field: inner,
        isOptional: mayBeLeftOut,
      });
    }
  };
  visit(schema, data, { path: [], field: '', isOptional: false });
  return places;
}

/** The data without the items of lists that name the id. */
function withoutMentions(value, id) {
  if (Array.isArray(value)) {
    const mentions = (item) => item === id || (isTree(item) && Object.values(item).includes(id));
    return value.filter((item) => !mentions(item)).map((item) => withoutMentions(item, id));
  }
  if (!isTree(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, withoutMentions(inner, id)]),
  );
}

export class Mutator {
  constructor(schema, data, dice) {
    this.schema = schema;
    this.dice = dice;
    this.builtIn = placesIn(schema, data).filter(({ value }) => value !== undefined);
  }

  /** The data with one change, in one entry or in the same field of all. It may well be invalid. */
  mutate(data) {
    const { dice } = this;
    const places = placesIn(this.schema, data).slice(1);
    // Lists are where effects are recombined, so they are drawn far oftener than their number.
    const lists = places.filter(({ node }) => node?.type === 'array' && !node.prefixItems);
    const candidates = lists.length > 0 && dice.below(3) === 0 ? lists : places;
    const field = dice.pick([...new Set(candidates.map((each) => each.field))]);
    const sameField = candidates.filter((each) => each.field === field);
    const place = dice.pick(sameField);
    if (place.isOptional && place.value !== undefined && dice.below(3) === 0) {
      const rest = withValue(data, place.path, undefined);
      return field.endsWith('*') ? withoutMentions(rest, place.path.at(-1)) : rest;
    }
    const value = this.vary(place);
    // One game meets few entries, but it meets a change that is made to them all.
    const changed =
      dice.below(3) === 0 ? sameField.filter((each) => each.node === place.node) : [place];
    return changed.reduce((tree, { path }) => withValue(tree, path, value), data);
  }

  vary({ schema, node, value, path }) {
    const key = path.at(-1);
    if (node?.type === 'array' && !node.prefixItems) return this.varyList(node, value, key);
    if (node !== undefined && isTable(node) && !node.required) {
      const entries = Object.entries(value);
      const [id, entry] = this.dice.pick(entries) ?? ['new', this.generate(childOf(node), key)];
      return this.dice.below(2) === 0 ? { [id]: entry } : { ...value, [`${id}-2`]: entry };
    }
    return this.generate(schema, /^\d+$/.test(key) ? path.at(-2) : key, value);
  }

  varyList(node, list, key) {
    const { dice } = this;
    const { minItems = 0, maxItems = MAX_LIST_LENGTH } = node;
    const fresh = () => this.generate(node.items, key, dice.pick(list));
    const at = dice.below(list.length + 1);
    return dice.pick([
      () => list.slice(0, minItems),
      () => list.toSpliced(dice.below(list.length), 1),
      () => dice.shuffle([...list]),
      () => Array(Math.min(maxItems, MAX_LIST_LENGTH)).fill(dice.pick(list) ?? fresh()),
      () => list.toSpliced(at, 0, fresh()),
      () => list.toSpliced(at, 0, fresh()),
      () => Array.from({ length: Math.max(minItems, 1 + dice.below(3)) }, fresh),
    ])();
  }

  /** A value that the schema allows under the key: one borrowed from elsewhere, or a new one. */
  generate(schema, key, old = undefined) {
    const { dice } = this;
    const node = dice.pick(variantsOf(schema));
    if (constantsOf(node)) return dice.pick(constantsOf(node));
    if (node.type === 'boolean') return old === undefined ? dice.below(2) === 0 : !old;
    if (node.type === 'integer' || node.type === 'number') return this.generateNumber(node, old);
    const sameKey = this.builtIn.filter(
      ({ path, value }) =>
        path.findLast((step) => !/^\d+$/.test(step)) === key && fits(node, value),
    );
    const borrowed = dice.pick(sameKey)?.value;
    if (node.type === 'string') return this.generateText(node, borrowed ?? old);
    if (borrowed !== undefined && dice.below(2) === 0) return borrowed;
    if (node.prefixItems)
      return node.prefixItems.map((each) => this.generate(each, key)).sort((a, b) => a - b);
    if (node.type === 'array')
      return Array.from({ length: node.minItems || 1 }, () => this.generate(node.items, key));
    const names = Object.keys(node.properties ?? {}).filter(() => dice.below(3) === 0);
    return Object.fromEntries(
      [...(node.required ?? []), ...names].map((name) => [
        name,
        this.generate(childOf(node, name), name),
      ]),
    );
  }

  generateNumber({ minimum = -DEFAULT_BOUND, maximum = DEFAULT_BOUND }, old) {
    const low = minimum > Number.MIN_SAFE_INTEGER ? minimum : -DEFAULT_BOUND;
    const high = maximum < Number.MAX_SAFE_INTEGER ? maximum : DEFAULT_BOUND;
    const base = typeof old === 'number' ? old : 2;
    const anywhere = low + this.dice.below(high - low + 1);
    const choices = [low, low, high, high, 0, 1, base - 1, base * 2, anywhere];
    return Math.max(low, Math.min(high, this.dice.pick(choices)));
  }

  /** Like the model: with other digits if it has a pattern, or another id of the table that it is in. */
  generateText({ pattern }, model = 'text') {
    const { dice } = this;
    if (pattern !== undefined) {
      const text = String(model).replace(/\d+/g, () => dice.pick(['1', '1', '9', '99']));
      return new RegExp(pattern).test(text) ? text : model;
    }
    const tables = this.builtIn.filter(
      ({ node, value }) => node && isTable(node) && valueIn(value, [model]) !== undefined,
    );
    return tables.length > 0 ? dice.pick(Object.keys(dice.pick(tables).value)) : model;
  }
}
