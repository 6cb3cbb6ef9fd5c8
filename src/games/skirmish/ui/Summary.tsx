import type { JSX } from 'preact';
import { ScrollArea, type Snapshot, TallyTable } from 'turnwright/kit';
import type { SkirmishEvent, SkirmishView } from '../view.ts';
import { classOf, SEAT_NAMES, unitById } from './lookup.ts';
import { outcomeText } from './narration.ts';

export function Summary({
  snapshot: { view, events },
}: {
  snapshot: Snapshot<SkirmishView, SkirmishEvent>;
}): JSX.Element {
  const decided = events.find((event) => event.type === 'decided');
  const rows = view.tally.map(({ unit: id, dealt, healed, felled }) => {
    const unit = unitById(view, id);
    const cells = [unit.hp || 'fell', dealt, healed, felled];
    return { seat: unit.side, icon: classOf(view, unit).icon, name: unit.name, cells };
  });
  return (
    <>
      <p class="verdict">
        {decided && outcomeText(decided)}{' '}
        <small>
          {view.mapName}, tick {view.tick}
        </small>
      </p>
      <ScrollArea class="tallies">
        {SEAT_NAMES.map((name, side) => (
          <TallyTable
            key={name}
            nameHeading={name}
            columns={['HP', 'Dealt', 'Healed', 'Felled']}
            rows={rows.filter(({ seat }) => seat === side)}
          />
        ))}
      </ScrollArea>
      <p class="tally-note">
        Dealt and Felled count hits on foes, and not harm from statuses, spikes, collisions or dusk.
      </p>
    </>
  );
}
