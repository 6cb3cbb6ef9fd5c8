// The help, the end screen's summary and the set-up screen's picture.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { picture } from '../../../kit/stage/backdrop.ts';
import type { Snapshot } from '../../../kit/table.ts';
import { Entries, Keys } from '../../../kit/widgets/Help.tsx';
import { Badge } from '../../../kit/widgets/Icon.tsx';
import { Scrolls } from '../../../kit/widgets/Scrolls.tsx';
import { TallyTable } from '../../../kit/widgets/TallyTable.tsx';
import type { RaceEvent, RaceView } from '../view.ts';
import { trailOf } from '../view.ts';
import { paintBoard } from './board/trail.ts';
import { classAt, TILE_LOOKS } from './lookup.ts';

const KEYS = {
  Enter: 'the main button',
  '1–9': 'the other buttons',
  Tab: 'go to a card',
  '← →': 'read the tiles',
  Esc: 'at a fork, the lowest tile number',
  U: 'undo',
  H: 'hint',
  M: 'mute',
};
const COLUMNS = [
  'To go',
  'Turns',
  'Tiles moved',
  'Kills I / II / III',
  'Duels won / lost',
  'Items gained',
  'Items used',
];

export function Help({ view }: { view: RaceView }): JSX.Element {
  const { rules, classes, tiles } = view.glossary;
  const kinds = (['enemy', 'treasure', 'chance', 'sanctuary'] as const).flatMap((type) => {
    const tile = tiles.find((each) => each.type === type);
    const text = {
      enemy: 'Fight; its pips show how hard.',
      treasure: 'Draw a card of the tier that its pips show.',
    }[type as string];
    return tile ? [{ ...TILE_LOOKS[type], text: text ?? tile.text }] : [];
  });
  return (
    <Scrolls class="columns">
      <section>
        <h3>The climb</h3>
        <Entries entries={[...rules.slice(0, 3), ...kinds]} />
        <Keys keys={KEYS} />
      </section>
      <section>
        <h3>Fights and items</h3>
        <Entries entries={rules.slice(3)} />
      </section>
      <section>
        <h3>Classes</h3>
        <Entries entries={Object.values(classes)} />
      </section>
    </Scrolls>
  );
}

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
      figures: [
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
        <TallyTable who="Climber" columns={COLUMNS} rows={rows} />
      </div>
    </>
  );
}

export function Thumbnail({ view }: { view: RaceView }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = host.current as HTMLElement;
    const trail = trailOf(view.glossary.tiles);
    const scale =
      (box.clientWidth * devicePixelRatio) / Math.max(trail.bounds.width, trail.bounds.height);
    box.replaceChildren(picture(trail.bounds, scale, (pen) => paintBoard(pen, trail)));
  }, [view]);
  return (
    <figure class="mountain">
      <div ref={host} />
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
