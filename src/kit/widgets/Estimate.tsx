import type { ComponentChildren, JSX } from 'preact';

/** A figure that others' choices or the dice can change. `assumes` says what it takes for granted. */
export function Estimate({
  assumes,
  children,
}: {
  assumes: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="estimate" data-tip={`An estimate. ${assumes}`}>
      ≈{'\u202f'}
      {children}
    </span>
  );
}
