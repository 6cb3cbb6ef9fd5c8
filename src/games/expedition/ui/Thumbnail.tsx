import type { JSX } from 'preact';
import { standInCrowd } from '../../../kit/spread.ts';
import { Badge } from '../../../kit/widgets/Icon.tsx';
import { Painting } from '../../../kit/widgets/Painting.tsx';
import type { ExpeditionView } from '../view.ts';
import { boundsOf, centreOf, RADIUS, WIDTH } from './board/geometry.ts';
import { paintGround } from './board/ground.ts';
import { heroAt } from './lookup.ts';

export function Thumbnail({ view }: { view: ExpeditionView }): JSX.Element {
  const { places } = view.glossary;
  const bounds = boundsOf(
    view.hexes.map(({ hex }) => places[hex]),
    RADIUS / 4,
  );
  const { width, height } = bounds;
  return (
    <figure class="thumbnail">
      <div style={{ '--ratio': width / height }}>
        <Painting
          subject={view}
          bounds={bounds}
          paint={(pen) => paintGround(pen, { ...view, frontier: [] })}
        />
        {view.heroes.map(({ seat, hex }) => {
          const { x, y } = centreOf(places[hex]);
          const crowd = view.heroes.filter((other) => other.hex === hex).map((other) => other.seat);
          const stand = standInCrowd(crowd.indexOf(seat), crowd.length);
          const corner = (middle: number, offset: number): number =>
            middle + (offset - stand.scale / 2) * WIDTH;
          const style = {
            left: `${(100 * (corner(x, stand.x) - bounds.x)) / width}%`,
            top: `${(100 * (corner(y, stand.y) - bounds.y)) / height}%`,
            width: `${(100 * stand.scale * WIDTH) / width}%`,
          };
          return (
            <span key={seat} style={style}>
              <Badge seat={seat} icon={heroAt(view, seat).icon} />
            </span>
          );
        })}
      </div>
    </figure>
  );
}
