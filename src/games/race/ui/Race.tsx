import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { HUMAN } from '../../../kit/table.ts';
import { Log } from '../../../kit/widgets/Log.tsx';
import { StageView } from '../../../kit/widgets/StageView.tsx';
import { Tips } from '../../../kit/widgets/Tips.tsx';
import { Actions } from './Actions.tsx';
import { actOut } from './board/acting.ts';
import { Board } from './board/board.ts';
import { Inventory } from './Inventory.tsx';
import { playerAt } from './lookup.ts';
import { Players } from './Players.tsx';
import { Pilot, type RaceTable } from './pilot.ts';
import { Settings } from './Settings.tsx';
import { Spotlight } from './Spotlight.tsx';

const TIPS = {
  plan: 'Press Roll to climb. Point at any tile or card to learn what it does.',
  arrange: 'Best fit equips what you found. Or drag cards, or click one and then a lit place.',
  combat: 'An Attack above the Defense costs 1 HP. Losing sets you back less than retreating does.',
  branch: 'Click the lit tile to stop on. A shortcut saves a step, but its enemies are stronger.',
};

function RaceTips({ client }: { client: RaceTable }): JSX.Element {
  const { view, at } = client.snapshot.value;
  const kind = view.ask?.choices.length ? view.ask.kind : undefined;
  return (
    <Tips
      moment={at}
      tips={Object.entries(TIPS).map(([id, text]) => ({
        id: `race-${id}`,
        text,
        applies: id === kind,
      }))}
    />
  );
}

function About({ pilot }: { pilot: Pilot }): JSX.Element | null {
  const about = pilot.about.value;
  return about ? (
    <p class="about parchment" role="status">
      <b>{about.name}</b> {about.text}
    </p>
  ) : null;
}

function Tray({ pilot }: { pilot: Pilot }): JSX.Element {
  const { view, viewer, ending } = pilot.client.snapshot.value;
  const seat = viewer >= 0 ? viewer : (ending?.winners[0] ?? Math.max(0, view.active));
  return (
    <section class="tray" aria-label="Items and actions">
      <Inventory pilot={pilot} player={playerAt(view, seat)} />
      <Actions pilot={pilot} />
    </section>
  );
}

export function Race({ client }: { client: RaceTable }): JSX.Element {
  const pilot = useMemo(() => new Pilot(client), [client]);
  useLayoutEffect(() => pilot.start(), [pilot]);
  return (
    <div class="layout race">
      <div class="side left">
        <Players pilot={pilot} />
        {client.players.includes(HUMAN) && <Settings />}
      </div>
      <StageView
        client={client}
        label="The mountain. The left and right arrows read its tiles."
        makeBoard={(stage) => new Board(stage, pilot)}
        actOut={actOut}
      />
      <About pilot={pilot} />
      <div class="side right">
        <Spotlight pilot={pilot} />
        <RaceTips client={client} />
        <Log log={client.log} />
      </div>
      <Tray pilot={pilot} />
    </div>
  );
}
