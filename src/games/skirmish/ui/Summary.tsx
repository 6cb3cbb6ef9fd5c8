import type { JSX } from 'preact';
import type { Snapshot } from '../../../kit/table.ts';
import { Badge } from '../../../kit/widgets/Icon.tsx';
import { Scrolls } from '../../../kit/widgets/Scrolls.tsx';
import type { SkirmishEvent, SkirmishView } from '../view.ts';
import { classOf, SEAT_NAMES, unitById } from './lookup.ts';
import { outcomeText } from './narration.ts';

export function Summary({
  snapshot: { view, events },
}: {
  snapshot: Snapshot<SkirmishView, SkirmishEvent>;
}): JSX.Element {
  const decided = events.find((event) => event.type === 'decided');
  const rows = view.tally.map((tally) => ({ ...tally, unit: unitById(view, tally.unit) }));
  return (
    <>
      <p class="verdict">
        {decided && outcomeText(decided)}{' '}
        <small>
          {view.mapName}, tick {view.tick}
        </small>
      </p>
      <Scrolls class="tallies">
        {SEAT_NAMES.map((name, side) => (
          <table key={name}>
            <thead>
              <tr>
                {[name, 'HP', 'Dealt', 'Healed', 'Felled'].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows
                .filter(({ unit }) => unit.side === side)
                .map(({ unit, dealt, healed, felled }) => (
                  <tr key={unit.id}>
                    <th scope="row">
                      <Badge seat={side} icon={classOf(view, unit).icon} /> {unit.name}
                    </th>
                    <td>{unit.hp || 'fell'}</td>
                    <td>{dealt}</td>
                    <td>{healed}</td>
                    <td>{felled}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        ))}
      </Scrolls>
    </>
  );
}
