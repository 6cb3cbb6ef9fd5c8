// How targets and the cursor are marked. Each state has a shape of its own, as well as a colour.
import { colour } from '../../palette.ts';
import { fillOval, type Pen } from '../../stage/canvas.ts';
import type { TargetState } from '../parts.ts';
import type { Picture } from './pictures.ts';

const RING_RADIUS = 30;
const RING_BOX = 84;
const PALE_GOLD = '#fff0b8';
/** Gold would not show on a map's parchment. */
const AMBER = '#e0641a';

/** A light line with a dark edge, which shows on any ground. */
function trace(pen: Pen, path: Path2D, ink: string, width: number): void {
  Object.assign(pen, { lineJoin: 'round', lineCap: 'round' });
  Object.assign(pen, { strokeStyle: '#14100d90', lineWidth: width + 1.6 }).stroke(path);
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).stroke(path);
}

function inkOf(state: TargetState): string {
  return colour(state === 'hinted' ? 'health' : state === 'picked' ? 'cream' : 'gold');
}

function paintStar(pen: Pen, y: number, radius: number): void {
  const points = Array.from({ length: 10 }, (_, point) => {
    const [angle, out] = [(point * Math.PI) / 5, radius * (point % 2 === 0 ? 1 : 0.45)];
    return `${out * Math.sin(angle)} ${y - out * Math.cos(angle)}`;
  });
  const star = new Path2D(`M${points.join('L')}z`);
  trace(pen, star, colour('boon'), 3);
  pen.fillStyle = colour('cream');
  pen.fill(star);
}

/** A legal tile has a line round it, and a picked or hinted one a thick line. */
export function tileHighlight(state: TargetState): Picture {
  return {
    key: `tile ${state}`,
    size: [RING_BOX + 20, RING_BOX + 20],
    paint(pen, geometry) {
      const ink = inkOf(state);
      // A place is lit from outside, since pieces may cover it.
      const isPlace = geometry.kind === 'graph';
      const outline = geometry.outline(isPlace ? -5 : 3.4);
      pen.save();
      if (!isPlace) pen.clip(geometry.outline(0.6));
      Object.assign(pen, {
        strokeStyle: isPlace && state === 'legal' ? AMBER : ink,
        globalAlpha: isPlace ? 0.2 : 0.1,
        lineJoin: 'round',
      });
      for (let lineWidth = 4; lineWidth < (isPlace ? 20 : 28); lineWidth += 2.5)
        Object.assign(pen, { lineWidth }).stroke(outline);
      pen.restore();
      trace(pen, outline, state === 'legal' ? PALE_GOLD : ink, state === 'legal' ? 2 : 3.6);
    },
  };
}

/** On a legal tile that has nothing else in its middle. */
export const DOT: Picture = {
  key: 'dot',
  size: [12, 12],
  paint(pen) {
    fillOval(pen, 0, 0, 5.4, 5.4, '#14100db0');
    fillOval(pen, 0, 0, 4.2, 4.2, PALE_GOLD);
  },
};

/** A legal piece has a broken ring, a picked one a whole ring, and a hinted one a star. */
export function pieceHighlight(state: TargetState): Picture {
  return {
    key: `piece ${state}`,
    size: [RING_BOX, RING_BOX],
    paint(pen) {
      const ink = inkOf(state);
      const glow = pen.createRadialGradient(0, 0, RING_RADIUS - 8, 0, 0, RING_BOX / 2);
      glow.addColorStop(0.2, `${ink}00`);
      glow.addColorStop(0.25, ink);
      glow.addColorStop(1, `${ink}00`);
      fillOval(pen, 0, 0, RING_BOX / 2, RING_BOX / 2, glow);
      const ring = new Path2D();
      ring.arc(0, 0, RING_RADIUS, 0, 2 * Math.PI);
      if (state === 'legal')
        pen.setLineDash([RING_RADIUS * Math.PI * 0.1, RING_RADIUS * Math.PI * 0.0667]);
      trace(pen, ring, state === 'legal' ? colour('cream') : ink, state === 'legal' ? 2.2 : 4);
      if (state === 'hinted') paintStar(pen, -RING_RADIUS - 1, 10);
    },
  };
}

/** Over a hinted tile, and whatever stands there. */
export const STAR: Picture = { key: 'star', paint: (pen) => paintStar(pen, 0, 13) };

export const CURSOR: Picture = {
  key: 'cursor',
  paint: (pen, geometry) => trace(pen, geometry.outline(1.2), '#fff', 1.6),
};
