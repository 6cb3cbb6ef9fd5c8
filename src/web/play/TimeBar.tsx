import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HUMAN, isAsking } from '../../engine/snapshot.ts';
import { useKeys } from '../../kit/input/keys.ts';
import { refuse } from '../../kit/remark.ts';
import { Button, type Pressable, press } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { Menu } from '../../kit/widgets/Menu.tsx';
import { playerName } from '../../kit/widgets/Panel.tsx';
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
    if (at === undefined) refuse(`There is no ${direction > 0 ? 'later' : 'earlier'} one.`);
    else client.seek(at);
  };
  const jumping = (direction: 1 | -1): Pressable => ({
    whyNot: chosen === '' ? 'Choose an event to jump to first.' : undefined,
    repeats: true,
    onPress: () => jump(direction).catch(warn),
  });
  return (
    <>
      <Menu label="Event to jump to" value={chosen} onChoose={setChosen}>
        <option value="">Jump to…</option>
        {types.map(({ type, name, count }) => (
          <option key={type} value={type}>
            {name} ({count})
          </option>
        ))}
      </Menu>
      <Button label="Previous such event" {...jumping(-1)}>
        ‹
      </Button>
      <Button label="Next such event" {...jumping(1)}>
        ›
      </Button>
    </>
  );
}

function branch(client: LocalClient, players: readonly string[]): void {
  client
    .overlay()
    .then(async (service) => goTo(linkTo('play', await service.branch(players))))
    .catch(warn);
}

function TakeOver({ client, whyNot }: { client: LocalClient; whyNot?: string }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const { players } = client;
  const { currentSeat } = client.snapshot.value;
  const take = (taken: number): void =>
    branch(
      client,
      players.map((player, seat) =>
        seat === taken ? HUMAN : player === HUMAN ? DEFAULT_BOT : player,
      ),
    );
  const ask = (): void => {
    // The position that is taken over is the one that was on show.
    if (client.isReplay || !client.hasHuman) client.pause();
    setChoosing(true);
  };
  const hasChoice = players.length > 1;
  return (
    <>
      <Button icon="meeple" whyNot={whyNot} onPress={hasChoice ? ask : () => take(0)}>
        Take over{hasChoice && '…'}
      </Button>
      {isChoosing && (
        <Dialog title="Take over a seat" icon="meeple" onClose={() => setChoosing(false)}>
          <p>You play on from here in a new game, and bots play the other seats.</p>
          <div class="buttons">
            {players.map((player, seat) => (
              <Button key={seat} onPress={() => take(seat)}>
                {client.nameOf(seat)} ({playerName(player)}
                {seat === currentSeat && ', to play'})
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The whole match as a line to move along. The replay viewer and the overlay share it. */
export function TimeBar({ client }: { client: LocalClient }): JSX.Element {
  const snapshot = client.snapshot.value;
  const { length, ending } = snapshot;
  // Quick presses count from where the last one is going.
  const at = client.seekTarget.value ?? snapshot.at;
  const back: Pressable = {
    whyNot: at === 0 ? 'This is the start.' : undefined,
    repeats: true,
    onPress: () => client.seek(at - 1),
  };
  const hasKeys = !isAsking(snapshot);
  useKeys(hasKeys ? { ',': () => press(back) } : {}, { keepsFocus: true, repeating: [','] });
  const whyNot = ending && 'The game is over here. Step back first.';
  return (
    <section class="timebar" aria-label="Timeline">
      <Button
        icon="previous-button"
        label="Step back"
        shortcut={hasKeys ? ',' : undefined}
        {...back}
      />
      <Playback client={client} />
      <input
        type="range"
        aria-label="Place in the match"
        min={0}
        max={length}
        value={at}
        onInput={(event) => client.seek(event.currentTarget.valueAsNumber)}
      />
      <output>
        {snapshot.at} / {length}
      </output>
      <EventJump client={client} />
      <Button icon="cycle" whyNot={whyNot} onPress={() => branch(client, client.players)}>
        Branch here
      </Button>
      <TakeOver client={client} whyNot={whyNot} />
    </section>
  );
}
