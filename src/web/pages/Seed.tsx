import type { JSX } from 'preact';

/** A seed, cut short if it is long, and whole when it is pointed at. */
export function Seed({ seed }: { seed: string }): JSX.Element {
  return (
    <span class="seed-text" data-tip={`Seed ${seed}`}>
      {seed}
    </span>
  );
}
