import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bounds, Pen } from '../stage/canvas.ts';
import { pixelRatio } from '../stage/pixel-ratio.ts';

interface Props<Subject> {
  /** It is painted again when this changes. */
  subject: Subject;
  bounds: Bounds;
  /** Its longer side as painted, in CSS pixels. The stylesheet then fits it to its box. */
  size?: number;
  paint(pen: Pen, subject: Subject): void;
}

/** A still picture of part of a board, painted in board units. */
export function Painting<Subject>({
  subject,
  bounds,
  size = 640,
  paint,
}: Props<Subject>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = (size * pixelRatio().value) / Math.max(bounds.width, bounds.height);
  const [width, height] = [bounds.width, bounds.height].map((side) => Math.ceil(side * scale));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d') as Pen;
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.setTransform(scale, 0, 0, scale, -bounds.x * scale, -bounds.y * scale);
    paint(pen, subject);
    pen.restore();
  }, [subject, width, height]);
  return <canvas ref={canvas} width={width} height={height} style={{ objectFit: 'contain' }} />;
}
