import type { JSX } from 'preact';
import { ICON_BOX, iconOutline } from '../icons.ts';
import { TOKEN_BOX, tokenOutline } from '../seats.ts';

/** An icon from game-icons.net, in the colour of the text round it. */
export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg class="icon" viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={iconOutline(name)} />
    </svg>
  );
}

/** A `Token` for a panel: the seat's shape and colour, with an icon on it. */
export function Badge({ seat, icon }: { seat: number; icon: string }): JSX.Element {
  return (
    <svg
      class={`badge seat-${seat}`}
      viewBox={`-6 -6 ${TOKEN_BOX + 12} ${TOKEN_BOX + 12}`}
      aria-hidden="true"
    >
      <path class="badge-shape" d={tokenOutline(seat)} />
      <path
        class="badge-face"
        d={iconOutline(icon)}
        transform={`translate(17 15) scale(${66 / ICON_BOX})`}
      />
    </svg>
  );
}
