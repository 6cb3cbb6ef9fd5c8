import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintArea } from '../stage/backdrop.ts';
import type { Pen } from '../stage/canvas.ts';
import { pixelRatio } from '../stage/pixel-ratio.ts';
import type { Bounds } from '../stage/stage.ts';

interface Props<Subject> {
  /** It is painted again when this changes. */
  subject: Subject;
  bounds: Bounds;
  /** How many board units its element is wide. */
  span?: number;
  paint(pen: Pen, subject: Subject): void;
}

/** A still picture of a board's ground, for a thumbnail. */
export function Painting<Subject>({
  subject,
  bounds,
  span = bounds.width,
  paint,
}: Props<Subject>): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const ratio = pixelRatio.value;
  useLayoutEffect(() => {
    const box = host.current as HTMLElement;
    const scale = (box.clientWidth * ratio) / span;
    box.replaceChildren(paintArea(bounds, scale, (pen) => paint(pen, subject)));
  }, [subject, ratio]);
  return <div ref={host} />;
}
