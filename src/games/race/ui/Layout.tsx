import type { JSX } from 'preact';
import { HUMAN } from '../../../kit/client.ts';
import { useController } from '../../../kit/controller.ts';
import { Log } from '../../../kit/widgets/Log.tsx';
import { StageView } from '../../../kit/widgets/StageView.tsx';
import { animate } from './board/animation.ts';
import { Board } from './board/board.ts';
import { Controller, type RaceClient } from './controller.ts';
import { playerAt } from './lookup.ts';
import { ActionBar } from './panels/ActionBar.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { Inventory } from './panels/Inventory.tsx';
import { Players } from './panels/Players.tsx';
import { Settings } from './panels/Settings.tsx';
import { Spotlight } from './panels/Spotlight.tsx';
import { GameTips } from './Tips.tsx';

function Tray({ controller }: { controller: Controller }): JSX.Element {
  const { view, viewer, ending } = controller.client.snapshot.value;
  const seat = viewer >= 0 ? viewer : (ending?.winners[0] ?? Math.max(0, view.active));
  return (
    <section class="tray" aria-label="Items and actions">
      <Inventory controller={controller} player={playerAt(view, seat)} />
      <ActionBar controller={controller} />
    </section>
  );
}

export function Layout({ client }: { client: RaceClient }): JSX.Element {
  const controller = useController(Controller, client);

  return (
    <div class="layout race">
      <div class="side left">
        <Players controller={controller} />
        {client.players.includes(HUMAN) && <Settings />}
      </div>
      <StageView
        client={client}
        label="The mountain. The left and right arrows read its tiles."
        makeBoard={(stage) => new Board(stage, controller)}
        animate={animate}
      />
      <Inspector controller={controller} />
      <div class="side right">
        <Spotlight controller={controller} />
        <GameTips client={client} />
        <Log log={client.log} />
      </div>
      <Tray controller={controller} />
    </div>
  );
}
