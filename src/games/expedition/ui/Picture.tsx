import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { paintArea } from '../../../kit/stage/backdrop.ts';
import type { Pen } from '../../../kit/stage/canvas.ts';
import type { Bounds } from '../../../kit/stage/stage.ts';

interface Props<Subject> {
  subject: Subject;
  bounds: Bounds;
  /** Its width as painted. It is then scaled to any box, even one that is not laid out yet. */
  pixels: number;
  paint(pen: Pen, subject: Subject): void;
}

export function Picture<Subject>({ subject, bounds, pixels, paint }: Props<Subject>): JSX.Element {
  const source = useMemo(
    () => paintArea(bounds, pixels / bounds.width, (pen) => paint(pen, subject)).toDataURL(),
    [subject],
  );
  return <img src={source} alt="" style={{ objectFit: 'contain' }} />;
}
