import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colour, type Pen } from 'turnwright/kit';
import type { DelveView, GroundName } from '../../view.ts';
import { groundAt } from '../lookup.ts';

const INKS: Partial<Record<GroundName, string>> = {
  wall: '#6b7183',
  floor: '#3d3730',
  mappedFloor: '#2b2723',
  corridor: '#8a7052',
  mappedCorridor: '#5c4b38',
  shut: '#c08440',
  open: '#c08440',
  broken: '#8a7052',
  archway: '#8a7052',
  up: '#a8e0ff',
  down: '#78d05c',
};

/** One pixel a tile; the stylesheet enlarges it. */
export function Minimap({
  view,
  path,
  onPick,
  onPoint,
}: {
  view: DelveView;
  path: ReadonlySignal<readonly number[]>;
  onPick(tile: number): void;
  onPoint(tile: number | undefined): void;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = view;
  const way = path.value;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d') as Pen;
    const dot = (tile: number, ink: string | undefined): void => {
      if (ink === undefined) return;
      pen.fillStyle = ink;
      pen.fillRect(tile % width, Math.floor(tile / width), 1, 1);
    };
    pen.clearRect(0, 0, width, height);
    for (let tile = 0; tile < view.known.length; tile++) dot(tile, INKS[groundAt(view, tile)]);
    for (const tile of way) dot(tile, colour('cream'));
    for (const tile of [...view.auras, ...view.items.map((item) => item.tile)])
      dot(tile, colour('gold'));
    for (const { tile } of view.monsters) dot(tile, colour('threat'));
    dot(view.hero.tile, '#fff');
  }, [view, way]);
  const tileUnder = ({ offsetX, offsetY }: MouseEvent): number => {
    const { clientWidth, clientHeight } = canvas.current as HTMLCanvasElement;
    const within = (share: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return within(offsetY / clientHeight, height) * width + within(offsetX / clientWidth, width);
  };
  return (
    <canvas
      ref={canvas}
      class="minimap"
      width={width}
      height={height}
      aria-label="Map of the level"
      onClick={(event) => onPick(tileUnder(event))}
      onPointerMove={(event) => onPoint(tileUnder(event))}
      onPointerLeave={() => onPoint(undefined)}
    />
  );
}
