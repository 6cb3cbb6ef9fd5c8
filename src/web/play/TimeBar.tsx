import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useKeys } from '../../kit/keys.ts';
import { HUMAN } from '../../kit/table.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { USUAL_BOT } from '../../soak/usual.ts';
import { linkTo } from '../address.ts';
import { remark, warn } from '../notices.tsx';
import { goTo } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import type { LiveTable } from './live-table.ts';
import { Playback } from './Playback.tsx';

function EventJump({ table }: { table: LiveTable }): JSX.Element {
  const [chosen, setChosen] = useState('');
  const { length } = table.snapshot.value;
  const types =
    useLoaded(String(length), async () => (await table.desk()).eventTypes()).value ?? [];
  const jump = async (direction: 1 | -1): Promise<void> => {
    const at = await (await table.desk()).findEvent(chosen, direction);
    if (at === undefined) remark(`There is no ${direction > 0 ? 'later' : 'earlier'} "${chosen}".`);
    else table.seek(at);
  };
  return (
    <>
      <select
        aria-label="Event to jump to"
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        <option value="">Jump to…</option>
        {types.map(([type, count]) => (
          <option key={type} value={type}>
            {type} ({count})
          </option>
        ))}
      </select>
      <Button
        label="Previous such event"
        disabled={chosen === ''}
        onPress={() => jump(-1).catch(warn)}
      >
        ‹
      </Button>
      <Button label="Next such event" disabled={chosen === ''} onPress={() => jump(1).catch(warn)}>
        ›
      </Button>
    </>
  );
}

/** The whole match as a line to move along. The replay viewer and the overlay share it. */
export function TimeBar({ table }: { table: LiveTable }): JSX.Element {
  const { at, length, legal, ending } = table.snapshot.value;
  const { players, screen } = table;
  const branch = async (seated: readonly string[]): Promise<void> =>
    goTo(linkTo('play', await (await table.desk()).branch(seated)));
  const takeOver = (taken: number): Promise<void> =>
    branch(
      players.map((player, seat) =>
        seat === taken ? HUMAN : player === HUMAN ? USUAL_BOT : player,
      ),
    );
  const back = (): unknown => table.seek(at - 1);
  useKeys(legal.length > 0 ? {} : { ',': back });
  return (
    <section class="timebar" aria-label="Timeline">
      <Button
        icon="previous-button"
        label="Step back"
        shortcut=","
        disabled={at === 0}
        onPress={back}
      />
      <Playback table={table} />
      <input
        type="range"
        aria-label="Place in the match"
        min={0}
        max={length}
        value={table.sought.value ?? at}
        onInput={(event) => table.seek(event.currentTarget.valueAsNumber)}
      />
      <output>
        {at} / {length}
      </output>
      <EventJump table={table} />
      <Button
        icon="cycle"
        disabled={ending !== undefined}
        onPress={() => branch(players).catch(warn)}
      >
        Branch here
      </Button>
      <select
        aria-label="Take over a seat from here"
        value=""
        disabled={ending !== undefined}
        onChange={(event) => takeOver(Number(event.currentTarget.value)).catch(warn)}
      >
        <option value="">Take over…</option>
        {players.map((_, seat) => (
          <option key={screen.seatNames[seat]} value={seat}>
            {screen.seatNames[seat]}
          </option>
        ))}
      </select>
    </section>
  );
}
