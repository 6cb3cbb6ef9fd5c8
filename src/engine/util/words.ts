// Small helpers for putting rules into words.

/** `+2`, `+0` or `−2`, with a true minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** The text with its first letter in upper case. */
export function capitalize(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Joins the parts with spaces, and leaves out those that are `false`. */
export function sentences(...parts: (string | false)[]): string {
  return parts.filter((part) => part !== false).join(' ');
}

/** `1 card`, `2 cards`. It only adds an s. */
export function plural(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`. */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}

/** An id or a field's name as people write it: `hitPoints` and `hit-points` are both "Hit points". */
export function labelOf(name: string): string {
  return capitalize(
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[-_]/g, ' ')
      .toLowerCase(),
  );
}
