import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge, colour, fillOval, Painting, type Pen, standInCrowd } from 'turnwright/kit';
import { type RaceView, type Trail, trailOf } from '../view.ts';
import { paintGround } from './board/ground.ts';
import { classAt } from './lookup.ts';

/** A climber's width as a share of the picture's, so that it is seen however small that is. */
const MARKER_SHARE = 0.085;

function paintClimbers(pen: Pen, { points, bounds }: Trail, { players }: RaceView): void {
  const width = Math.max(bounds.width, bounds.height) * MARKER_SHARE;
  for (const player of players) {
    const crowd = players.filter(({ tile }) => tile === player.tile);
    const stand = standInCrowd(crowd.indexOf(player), crowd.length);
    const { x, y } = points[player.tile];
    for (const [share, fill] of [
      [0.5, 'cream'],
      [0.4, `seat-${player.seat}`],
    ] as const) {
      const radius = width * stand.scale * share;
      fillOval(pen, x + stand.x * width, y + stand.y * width, radius, radius, colour(fill));
    }
  }
}

/** In a small box it is the picture alone. */
export function Thumbnail({ view }: { view: RaceView }): JSX.Element {
  const trail = useMemo(() => trailOf(view.glossary.tiles), [view]);
  const paint = (pen: Pen): void => {
    paintGround(pen, trail);
    paintClimbers(pen, trail, view);
  };
  return (
    <figure class="mountain">
      <div>
        <Painting subject={trail} bounds={trail.bounds} paint={paint} />
      </div>
      <figcaption>{view.glossary.title}</figcaption>
      <ul>
        {view.players.map(({ seat }) => (
          <li key={seat}>
            <Badge seat={seat} icon={classAt(view, seat).icon} /> {classAt(view, seat).name}
          </li>
        ))}
      </ul>
    </figure>
  );
}
