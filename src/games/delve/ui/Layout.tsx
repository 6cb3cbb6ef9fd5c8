import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Log, StageView, useController, useKeys } from 'turnwright/kit';
import { animate } from './board/animation.ts';
import { Board } from './board/board.ts';
import { Controller, type DelveClient } from './controller.ts';
import { keysFor, REPEATING_KEYS } from './keys.ts';
import { ActionBar } from './panels/ActionBar.tsx';
import { HeroPanel } from './panels/HeroPanel.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { Minimap } from './panels/Minimap.tsx';
import { Pack } from './panels/Pack.tsx';
import { Questions } from './panels/Questions.tsx';
import { GameTips } from './Tips.tsx';

/** What is being asked for on the board itself. */
function askedOf(controller: Controller): string | undefined {
  const question = controller.question.value;
  if (question?.about === 'aim')
    return `Aim the ${question.wand.name}${question.wand.isKnown ? '' : ', of unknown range'}: click, or press a direction and Enter.`;
  if (question?.about === 'door' || controller.legalWith('point').length > 0)
    return 'Which direction?';
  return undefined;
}

export function Layout({ client }: { client: DelveClient }): JSX.Element {
  const controller = useController(Controller, client);
  const flame = useRef<HTMLDivElement>(null);
  const { view } = client.snapshot.value;
  const asked = askedOf(controller);
  const remark = asked ?? controller.stopReason.value;
  useLayoutEffect(() => {
    for (const flicker of flame.current?.getAnimations() ?? []) flicker.currentTime = 0;
  }, [view]);
  useKeys(keysFor(controller), { isCaseSensitive: true, repeating: REPEATING_KEYS });
  return (
    <div class="layout delve">
      <div class="side">
        <HeroPanel hero={view.hero} turns={view.turns} />
        <Pack controller={controller} />
      </div>
      <div class="side">
        <div class="delve-board">
          <StageView
            client={client}
            label="The dungeon. Arrow keys move the hero."
            makeBoard={(stage) => new Board(stage, controller, flame.current as HTMLElement)}
            animate={animate}
          />
          <div ref={flame} class="delve-flame" />
          <div class="delve-asking">
            <p class="delve-remark" aria-live="polite">
              {remark}
            </p>
            {asked !== undefined && (
              <Button icon="cancel" shortcut="Esc" onPress={() => controller.cancel()}>
                Cancel
              </Button>
            )}
          </div>
        </div>
        <ActionBar controller={controller} />
      </div>
      <div class="side">
        <Minimap
          view={view}
          path={controller.path}
          onPoint={(tile) => controller.hover(tile)}
          onPick={(tile) => controller.whenReady(() => controller.travelTo(tile))}
        />
        <Inspector controller={controller} />
        <GameTips client={client} />
        <Log log={client.log} />
      </div>
      <Questions controller={controller} />
    </div>
  );
}
