import type { JSX } from 'preact';
import { Log, StageView, useController, useKeys } from 'turnwright/kit';
import { animateEach } from './board/animation.ts';
import { Board } from './board/board.ts';
import { Controller, type SkirmishClient } from './controller.ts';
import { keysFor } from './keys.ts';
import { ActionBar } from './panels/ActionBar.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { ObjectivePanel } from './panels/ObjectivePanel.tsx';
import { OrderStrip } from './panels/OrderStrip.tsx';
import { Players } from './panels/Players.tsx';
import { GameTips } from './Tips.tsx';

export function Layout({ client }: { client: SkirmishClient }): JSX.Element {
  const controller = useController(Controller, client);
  useKeys(keysFor(controller));
  return (
    <div class="layout skirmish">
      <div class="side left">
        <ObjectivePanel controller={controller} />
        <Players controller={controller} />
      </div>
      <OrderStrip controller={controller} />
      <StageView
        client={client}
        label="The battlefield. Arrow keys move the cursor, and Enter acts on its square."
        makeBoard={(stage) => new Board(stage, controller)}
        animateEach={animateEach}
      />
      <ActionBar controller={controller} />
      <div class="side right">
        <Inspector controller={controller} />
        <GameTips client={client} />
        <Log log={client.log} />
      </div>
    </div>
  );
}
