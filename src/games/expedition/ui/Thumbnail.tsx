import type { JSX } from 'preact';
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
          const crowd = view.heroes.filter((other) => other.hex === hex);
          const aside =
            (crowd.findIndex((other) => other.seat === seat) - (crowd.length - 1) / 2) * 0.6;
          const style = {
            left: `${(100 * (x + (aside - 0.5) * WIDTH - bounds.x)) / width}%`,
            top: `${(100 * (y - WIDTH / 2 - bounds.y)) / height}%`,
            width: `${(100 * WIDTH) / width}%`,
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
