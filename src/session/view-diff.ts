// Most of a view's bulk, such as its glossary, is the same object from one snapshot to the next.
// Copying that between threads would take longer than all the rest, so it is sent once.

type Parts = Record<string, unknown>;

/** A view with the parts left out that the page already has. */
export interface ViewDiff {
  readonly parts: Parts;
  readonly same: readonly string[];
}

export function diffView(view: unknown, last: unknown): ViewDiff {
  const isSame = ([name, part]: [string, unknown]): boolean =>
    typeof part === 'object' && part === (last as Parts | undefined)?.[name];
  const entries = Object.entries(view as Parts);
  return {
    parts: Object.fromEntries(entries.filter((entry) => !isSame(entry))),
    same: entries.filter(isSame).map(([name]) => name),
  };
}

export function patchView({ parts, same }: ViewDiff, last: unknown): unknown {
  return { ...parts, ...Object.fromEntries(same.map((name) => [name, (last as Parts)[name]])) };
}
