import { isTree } from '../content/tree.ts';
import type { Field } from '../state/fields.ts';
import {
  all,
  anything,
  byName,
  type Check,
  distinct,
  listOf,
  must,
  mustBe,
  optional,
  refuse,
  shaped,
  text,
  whole,
} from './values.ts';

const KINDS: readonly unknown[] = ['number', 'flag', 'entity', 'member', 'word'];
const A_FIELD = "a field, such as int(0, 9), flag(), seat() or oneOf('up', 'down')";
const FIELDS = 'open({ count: int(0, 9) })';

const viewers: Check = must(
  "'everyone', 'nobody', 'owner' or the name of one of the game's secrets",
  (value) => typeof value === 'string',
);

const words: Check = all(listOf(text, "oneOf('up', 'down')", 1), distinct);

function isField(value: unknown): value is Field {
  return isTree(value) && KINDS.includes(value.kind);
}

/** A field, which may have these keys beside its own. */
export function fieldWith(extras: Readonly<Record<string, Check>>): Check {
  const keys = shaped(A_FIELD, {
    ...{ kind: anything, initial: anything, min: anything, max: anything, table: anything },
    ...{
      seenBy: viewers,
      pool: optional(text),
      words: optional(words),
      isSeatSet: anything,
      ...extras,
    },
  });
  return (value, place) => {
    if (!isField(value)) mustBe(A_FIELD, value, place);
    keys(value, place);
    const { kind, initial, table } = value;
    const { min = 0, max = value.words ? value.words.length - 1 : 1 } = value;
    if (kind === 'member') text(table, `The table of ${place}`);
    else if (kind !== 'entity') whole(min, max)(initial, `${place}.initial`);
  };
}

export const field: Check = fieldWith({});

/** An object of fields, each of which must pass `each`. */
export function fieldsOf(each: Check): Check {
  const group = byName(each, FIELDS);
  return (value, place) => {
    if (isField(value))
      refuse(`${place} must be a group of fields, such as ${FIELDS}, not one field alone`);
    group(value, place);
  };
}

const anyFields = fieldsOf(fieldWith({ per: anything }));

/** Checked at the call, whose line is nearer the mistake than that of `declare`. */
export function checkSeenBy(who: unknown, fields: unknown): void {
  viewers(who, "Who sees the fields, as in positionSystem('everyone') or seenBy('owner', …),");
  anyFields(fields, 'fields');
}
