import shell from 'virtual:icons/shell';

/** Every outline is drawn in a square of this size. */
export const ICON_BOX = 512;

const outlines = new Map(Object.entries(shell));

/** Each game adds its own group when its screen is fetched. */
export function addIcons(group: Record<string, string>): void {
  for (const [name, outline] of Object.entries(group)) outlines.set(name, outline);
}

/** A designer's content may name an icon that is not in the list; it shows as a question mark. */
export function iconOutline(name: string): string {
  return outlines.get(name) ?? shell.uncertainty;
}
