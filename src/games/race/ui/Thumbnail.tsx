import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge } from '../../../kit/widgets/Icon.tsx';
import { Painting } from '../../../kit/widgets/Painting.tsx';
import type { RaceView } from '../view.ts';
import { trailOf } from '../view.ts';
import { paintGround } from './board/ground.ts';
import { classAt } from './lookup.ts';

export function Thumbnail({ view }: { view: RaceView }): JSX.Element {
  const trail = useMemo(() => trailOf(view.glossary.tiles), [view]);
  const { bounds } = trail;
  return (
    <figure class="mountain">
      <Painting
        subject={trail}
        bounds={bounds}
        span={Math.max(bounds.width, bounds.height)}
        paint={paintGround}
      />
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
