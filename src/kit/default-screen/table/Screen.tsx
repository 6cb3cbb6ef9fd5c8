import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DefaultView, Legend, TabletopEvent } from '../../../defaults/tabletop.ts';
import { type MatchClient, peopleIn } from '../../client.ts';
import { useController } from '../../controller.ts';
import { arrowKeys, useKeys } from '../../input/keys.ts';
import { Button } from '../../widgets/Button.tsx';
import { Log } from '../../widgets/Log.tsx';
import { Tips } from '../../widgets/Tips.tsx';
import { darkened } from '../colours.ts';
import { Controls, useControls, useParts } from '../context.ts';
import { Controller } from '../play/controller.ts';
import { moveFocus } from '../play/focus.ts';
import { BLANK } from '../play/offer.ts';
import { Board } from './Board.tsx';
import { Choices } from './Choices.tsx';
import { News, PreviewPanel } from './Notes.tsx';
import { Dice, Tokens } from './Pieces.tsx';
import { isInTray } from './Seat.tsx';
import { Stats } from './Stats.tsx';
import { Zones } from './Zone.tsx';

/** With more seats than these, each is drawn smaller. */
const SEATS = { roomy: 4, snug: 8 };

/** A seat's own colour goes for the shell's bar and dialogs too. */
function useSeatColours({ seats }: Legend): void {
  useLayoutEffect(() => {
    const { style } = document.body;
    for (const [seat, { colour }] of seats.entries())
      style.setProperty(`--seat-${seat}`, darkened(colour) ?? null);
    return () => {
      for (const seat of seats.keys()) style.removeProperty(`--seat-${seat}`);
    };
  }, []);
}

/** The round, and the stats that are nobody's. */
function TableStats(): JSX.Element {
  const { tabletop, preview } = useControls();
  const { turn, stats } = tabletop.value;
  const round = { key: 'round', label: 'Round', kind: 'number', value: turn?.round } as const;
  return <Stats stats={turn?.round ? [round, ...stats] : stats} after={preview.value?.stats} />;
}

function Shared({ hasStacks }: { hasStacks: boolean }): JSX.Element {
  const controller = useControls();
  const loose = controller.tabletop.value.pieces.filter(({ owner }) => owner < 0);
  return (
    <div class="shared">
      <Zones which={({ owner, isStack }) => owner < 0 && (hasStacks || !isStack)} />
      <Dice pieces={loose} />
      <Tokens pieces={controller.besideBoard(loose)} />
    </div>
  );
}

/** The hand and the buttons of the person at the screen. */
function Tray(): JSX.Element | null {
  const controller = useControls();
  const { client, handInTray, tabletop, view } = controller;
  const { cards, currentSeat } = client.snapshot.value;
  const seat = handInTray.value;
  const hasHand = tabletop.value.zones.some((zone) => isInTray(controller, zone));
  if (seat < 0 && peopleIn(client.players).length === 0) return null;
  return (
    <div class={`near seat-${seat} ${hasHand ? 'with-hand' : ''}`}>
      {cards === 'covered' ? (
        <div
          class="choices"
          style={{ visibility: client.isAnimating.value ? 'hidden' : undefined }}
        >
          <p class="question">Everybody else looks away.</p>
          <Button kind="main" shortcut="V" onPress={() => client.setCards('uncovered')}>
            I am {view.value.legend.seats[currentSeat].label}
          </Button>
        </div>
      ) : (
        <Choices />
      )}
      {hasHand && (
        <div class="hand">
          <Zones which={(zone) => isInTray(controller, zone)} />
        </div>
      )}
    </div>
  );
}

function FirstTip(): JSX.Element {
  const { client, answers, whyNot } = useControls();
  const tips = [
    {
      id: 'default-glow',
      text: 'Click whatever glows. Point at it first to see what it would do; Esc takes a pick back.',
      applies: answers.value.length > 0,
    },
    {
      id: 'default-help',
      text: 'The book at the top right has the rules, and Hint suggests a move.',
      applies: whyNot.value === undefined,
    },
  ];
  return <Tips tips={tips} moment={client.snapshot.value.at} />;
}

export function Screen({
  client,
}: {
  client: MatchClient<DefaultView, TabletopEvent>;
}): JSX.Element {
  const controller = useController(Controller, client);
  const parts = useParts();
  const { legend } = controller.view.value;
  const hasBoard = legend.board !== undefined || parts.Board !== Board;
  const { length: seats } = legend.seats;
  const fit = seats <= SEATS.roomy ? 'roomy' : seats <= SEATS.snug ? 'snug' : 'crowded';
  useSeatColours(legend);
  useKeys({
    ...Object.fromEntries(
      [...controller.targetKeys.value].map(([key, target]) => [key, () => controller.pick(target)]),
    ),
    Escape: controller.draft.value === BLANK ? undefined : () => controller.cancel(),
  });
  useKeys(legend.board ? {} : arrowKeys((across, down) => moveFocus(across + down)), {
    keepsFocus: true,
  });
  const onContextMenu = (event: MouseEvent): void => {
    // The board takes its own right clicks.
    if ((event.target as Element).closest('.stage, .log, dialog')) return;
    event.preventDefault();
    controller.cancel();
  };
  return (
    <Controls.Provider value={controller}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Esc does the same. */}
      <div
        class={`default-screen layout ${hasBoard ? 'with-board' : 'without-board'} ${fit}`}
        onContextMenu={onContextMenu}
      >
        <div class="felt">
          <div class="places">
            {legend.seats.map(({ word }, seat) => (
              <parts.Seat key={word} controller={controller} seat={seat} />
            ))}
            {hasBoard && <TableStats />}
          </div>
          {hasBoard && (
            <div class="board">
              <parts.Board controller={controller} />
              <div class="stacks">
                <Zones which={({ owner, isStack }) => owner < 0 && isStack} />
              </div>
            </div>
          )}
          <div class="middle">
            {!hasBoard && <TableStats />}
            <Shared hasStacks={!hasBoard} />
          </div>
          <News />
          <Tray />
        </div>
        <div class="side">
          <FirstTip />
          <Log log={client.log} />
          {peopleIn(client.players).length > 0 && <PreviewPanel />}
        </div>
      </div>
    </Controls.Provider>
  );
}
