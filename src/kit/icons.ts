import shell from 'virtual:icons/shell';

/** The side of the square in which every `iconOutline` is drawn. */
export const ICON_BOX = 512;

/** In quotes, as any icon must be to come with the page. */
const UNKNOWN = 'uncertainty';

const outlines = new Map(Object.entries(shell));

/** Each game adds its own group when its screen is fetched. */
export function addIcons(group: Record<string, string>): void {
  for (const [name, outline] of Object.entries(group)) outlines.set(name, outline);
}

/** An icon as SVG path data, for `Path2D`. A name that is not known shows as a question mark. */
export function iconOutline(name: string): string {
  return outlines.get(name) ?? shell[UNKNOWN];
}
