/** For a lookup that the rules guarantee: a miss is a fault, and `what` names it. */
export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The screen cannot find ${what}.`);
  return value;
}
