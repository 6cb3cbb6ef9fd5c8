import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HUMAN } from '../../engine/snapshot.ts';
import { useKeys } from '../../kit/input/keys.ts';
import { notify } from '../../kit/remark.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { DEFAULT_BOT } from '../../lab/defaults.ts';
import { linkTo } from '../../session/address.ts';
import { warn } from '../notices.tsx';
import { goTo } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import type { LocalClient } from './local-client.ts';
import { Playback } from './Playback.tsx';

function EventJump({ client }: { client: LocalClient }): JSX.Element {
  const [chosen, setChosen] = useState('');
  const { length } = client.snapshot.value;
  const types =
    useLoaded(String(length), async () => (await client.overlay()).eventTypes()).value ?? [];
  const jump = async (direction: 1 | -1): Promise<void> => {
    const at = await (await client.overlay()).findEvent(chosen, direction);
    if (at === undefined) notify(`There is no ${direction > 0 ? 'later' : 'earlier'} "${chosen}".`);
    else client.seek(at);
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
        whyNot={chosen === '' ? 'Choose an event to jump to first.' : undefined}
        repeats
        onPress={() => jump(-1).catch(warn)}
      >
        ‹
      </Button>
      <Button
        label="Next such event"
        whyNot={chosen === '' ? 'Choose an event to jump to first.' : undefined}
        repeats
        onPress={() => jump(1).catch(warn)}
      >
        ›
      </Button>
    </>
  );
}

/** The whole match as a line to move along. The replay viewer and the overlay share it. */
export function TimeBar({ client }: { client: LocalClient }): JSX.Element {
  const { at, length, legal, ending } = client.snapshot.value;
  const { players, screen } = client;
  const branch = async (seated: readonly string[]): Promise<void> =>
    goTo(linkTo('play', await (await client.overlay()).branch(seated)));
  const takeOver = (taken: number): Promise<void> =>
    branch(
      players.map((player, seat) =>
        seat === taken ? HUMAN : player === HUMAN ? DEFAULT_BOT : player,
      ),
    );
  const back = (): unknown => client.seek(at - 1);
  useKeys(legal.length > 0 ? {} : { ',': back }, { keepsFocus: true });
  return (
    <section class="timebar" aria-label="Timeline">
      <Button
        icon="previous-button"
        label="Step back"
        shortcut=","
        whyNot={at === 0 ? 'This is the start.' : undefined}
        repeats
        onPress={back}
      />
      <Playback client={client} />
      <input
        type="range"
        aria-label="Place in the match"
        min={0}
        max={length}
        value={client.seekTarget.value ?? at}
        onInput={(event) => client.seek(event.currentTarget.valueAsNumber)}
      />
      <output>
        {at} / {length}
      </output>
      <EventJump client={client} />
      <Button
        icon="cycle"
        whyNot={ending && 'The game is over here. Step back first.'}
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
