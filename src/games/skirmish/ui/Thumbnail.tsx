import type { JSX } from 'preact';
import { Badge, frameBounds, Icon, Painting, SQUARE_SIZE } from 'turnwright/kit';
import type { SkirmishView } from '../view.ts';
import { paintGround } from './board/ground.ts';
import { classOf, squaresOf } from './lookup.ts';

export function Thumbnail({ view }: { view: SkirmishView }): JSX.Element {
  const bounds = frameBounds(view);
  const { width, height } = bounds;

  const on = (tile: number, thing: JSX.Element): JSX.Element => {
    const { x, y } = squaresOf(view).corner(tile);
    const style = {
      left: `${(100 * (x - bounds.x)) / width}%`,
      top: `${(100 * (y - bounds.y)) / height}%`,
      width: `${(100 * SQUARE_SIZE) / width}%`,
    };
    return <span style={style}>{thing}</span>;
  };
  const { beacons, flag, icon } = view.objective;
  return (
    <figure class="thumbnail">
      <div style={{ '--ratio': width / height }}>
        <Painting subject={view} bounds={bounds} paint={paintGround} />
        {[...beacons.map(({ tile }) => tile), flag]
          .filter((tile) => tile >= 0)
          .map((tile) => on(tile, <Icon name={icon} />))}
        {view.units
          .filter(({ hp }) => hp > 0)
          .map((unit) => on(unit.tile, <Badge seat={unit.side} icon={classOf(view, unit).icon} />))}
      </div>
      <figcaption>{view.mapName}</figcaption>
    </figure>
  );
}
