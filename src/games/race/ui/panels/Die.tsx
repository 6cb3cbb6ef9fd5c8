import type { JSX } from 'preact';
import { atChosenSpeed } from 'turnwright/kit';

const TUMBLE_MS = 380;
/** Which cells of a three-by-three face carry a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** It tumbles when it appears, so give each throw a new key. Only a d6 has pips. */
export function Die({
  value,
  sides = 6,
  tone = '',
}: {
  value: number;
  sides?: number;
  tone?: string;
}): JSX.Element {
  const style = { animationDuration: `${atChosenSpeed(TUMBLE_MS)}ms` };
  return (
    <svg
      class={`die ${tone}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={`d${sides}: ${value}`}
      style={style}
    >
      {sides === 6 ? (
        <rect x="2" y="2" width="36" height="36" rx="7" />
      ) : (
        <polygon points="20,2 39,37 1,37" />
      )}
      {sides === 6 ? (
        PIPS[value - 1].map((cell) => (
          <circle key={cell} cx={11 + 9 * (cell % 3)} cy={11 + 9 * Math.floor(cell / 3)} r="3.4" />
        ))
      ) : (
        <text x="20" y="32">
          {value}
        </text>
      )}
    </svg>
  );
}
