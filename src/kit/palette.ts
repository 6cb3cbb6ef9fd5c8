const resolved = new Map<string, string>();

/**
 * A colour of the stylesheet's palette, such as `gold`, `cream`, `night` or `seat-0`, so that the
 * board and the panels agree.
 */
export function colour(name: string): string {
  const value =
    resolved.get(name) ??
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  resolved.set(name, value);
  return value;
}
