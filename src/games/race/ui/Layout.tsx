import type { JSX } from 'preact';
import { HUMAN, Log, StageView, useController, useKeys } from 'turnwright/kit';
import { animateEach } from './board/animation.ts';
import { Board } from './board/board.ts';
import { Controller, type RaceClient } from './controller.ts';
import { cursorKeys } from './keys.ts';
import { playerAt } from './lookup.ts';
import { ActionBar } from './panels/ActionBar.tsx';
import { Advice } from './panels/Advice.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { Inventory } from './panels/Inventory.tsx';
import { Players } from './panels/Players.tsx';
import { Settings } from './panels/Settings.tsx';
import { Spotlight } from './panels/Spotlight.tsx';
import { GameTips } from './Tips.tsx';

/** It holds the items of whoever is at the screen; between people's turns, the active player's. */
function Tray({ controller }: { controller: Controller }): JSX.Element {
  const { client } = controller;
  const { view, viewer, currentSeat } = client.snapshot.value;
  const isOwnPrompt = controller.isAsked.value && !controller.isSharedPause.value;
  const shown = isOwnPrompt
    ? currentSeat
    : Math.max(0, view.winner >= 0 ? view.winner : view.active);
  const seat = viewer >= 0 && !controller.isHotSeat ? viewer : shown;
  return (
    <section class="tray" aria-label="Items and actions">
      <Inventory controller={controller} player={playerAt(view, seat)} />
      {client.players.includes(HUMAN) && <ActionBar controller={controller} />}
    </section>
  );
}

export function Layout({ client }: { client: RaceClient }): JSX.Element {
  const controller = useController(Controller, client);
  useKeys(cursorKeys(controller));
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
        animateEach={animateEach}
      />
      <Inspector controller={controller} />
      <div class="side right">
        <Spotlight controller={controller} />
        <GameTips controller={controller} />
        <Log log={controller.log} />
        <Advice controller={controller} />
      </div>
      <Tray controller={controller} />
    </div>
  );
}
