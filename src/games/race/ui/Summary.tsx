import type { JSX } from 'preact';
import { type Snapshot, TallyTable } from 'turnwright/kit';
import type { RaceEvent, RaceView } from '../view.ts';
import { classAt } from './lookup.ts';

const COLUMNS = [
  'To go',
  'Turns',
  'Tiles moved',
  'Kills I / II / III',
  'Duels won / lost',
  'Items gained',
  'Items used',
];

export function Summary({
  snapshot: { view, ending },
}: {
  snapshot: Snapshot<RaceView, RaceEvent>;
}): JSX.Element {
  const winner = ending?.winners[0];
  const toGo = (tile: number): number => view.glossary.tiles[tile].toGoal;
  const rows = view.players
    .toSorted((a, b) => toGo(a.tile) - toGo(b.tile))
    .map(({ seat, tile, tally }) => ({
      ...classAt(view, seat),
      seat,
      cells: [
        toGo(tile),
        tally.turns,
        tally.tiles,
        tally.kills.join(' / '),
        `${tally.duelsWon} / ${tally.duelsLost}`,
        tally.gained,
        tally.used,
      ],
    }));
  return (
    <>
      <p class="verdict">
        {winner === undefined
          ? `Nobody has reached the summit by the end of round ${view.round}.`
          : `${classAt(view, winner).name} takes the summit in round ${view.round}.`}
      </p>
      <div class="tallies">
        <TallyTable nameHeading="Climber" columns={COLUMNS} rows={rows} />
      </div>
    </>
  );
}
