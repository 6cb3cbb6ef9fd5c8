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

/** @internal Any CSS colour, darkened if need be to carry light text or an icon. */
export function deepened(given: string): string {
  return `oklch(from ${given} min(l, 0.5) c h)`;
}
