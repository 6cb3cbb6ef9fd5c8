import type { JSX } from 'preact';

interface Props {
  label: string;
  value: number;
  max: number;
  /** A class: `health`, `gold`, `pale`, or one of your own that sets `--fill`. */
  tone: string;
  /** What the value would become: the difference is drawn striped. */
  after?: number;
  /** A threshold to mark. */
  mark?: number;
}

/** A bar that shows an amount out of a maximum. */
export function Meter({ label, value, max, tone, after = value, mark }: Props): JSX.Element {
  const share = (amount: number): string => `${(100 * Math.min(amount, max)) / max}%`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element cannot show a pending change.
    <span
      class={`meter ${tone}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
    >
      <span class="meter-change" style={{ width: share(Math.max(value, after)) }} />
      <span class="meter-fill" style={{ width: share(Math.min(value, after)) }} />
      {mark !== undefined && <span class="meter-mark" style={{ left: share(mark) }} />}
    </span>
  );
}
