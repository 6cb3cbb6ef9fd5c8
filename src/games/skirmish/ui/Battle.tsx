import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type KeyMap, useKeys } from '../../../kit/keys.ts';
import { Log } from '../../../kit/widgets/Log.tsx';
import { StageView } from '../../../kit/widgets/StageView.tsx';
import { type Tip, Tips } from '../../../kit/widgets/Tips.tsx';
import { ActionBar } from './ActionBar.tsx';
import { actOut } from './board/acting.ts';
import { Board } from './board/board.ts';
import { Inspector } from './Inspector.tsx';
import { OrderStrip } from './OrderStrip.tsx';
import { Planner, type SkirmishTable } from './planner.ts';
import { ObjectivePanel, Squads } from './Squads.tsx';

const ABILITY_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8'];

function keysFor(planner: Planner): KeyMap {
  const choose = (place: number) => (): void => {
    const ability = planner.view.peek().turn?.abilities[place];
    if (ability) planner.choose(ability, false);
  };
  return {
    ...Object.fromEntries(ABILITY_KEYS.map((key, place) => [key, choose(place)])),
    ArrowLeft: () => planner.nudgeCursor(-1, 0),
    ArrowRight: () => planner.nudgeCursor(1, 0),
    ArrowUp: () => planner.nudgeCursor(0, -1),
    ArrowDown: () => planner.nudgeCursor(0, 1),
    Enter: () => planner.confirm(),
    ' ': () => planner.confirm(),
    Escape: () => planner.cancel(),
    n: () => planner.nextTarget(),
    t: () => planner.toggleThreat(),
    w: () => planner.client.submit(['wait']),
    e: () => planner.client.submit(['end']),
  };
}

function BattleTips({ client }: { client: SkirmishTable }): JSX.Element {
  const { view, legal, at } = client.snapshot.value;
  const turn = legal.length > 0 ? view.turn : undefined;
  const canStrike = turn?.abilities[0].aims.length;
  const tips: Tip[] = [
    {
      id: 'skirmish-move',
      applies: Boolean(turn?.moves.length),
      text: 'Click a lit square to move. Point at anything first to see what would happen.',
    },
    {
      id: 'skirmish-wait',
      applies: turn !== undefined,
      text: `Done? Press Wait. It banks up to ${view.limits.bank} unspent points for this unit's next turn.`,
    },
    {
      id: 'skirmish-strike',
      applies: Boolean(canStrike),
      text: 'Click a marked foe to strike it, or pick a card first. Strike as often as the budget allows.',
    },
    {
      id: 'skirmish-threat',
      applies:
        turn !== undefined &&
        view.units.some(
          (unit) =>
            unit.side !== client.snapshot.value.seat &&
            unit.threatens.some((tile) => turn.moves.includes(tile)),
        ),
      text: 'Each red pip on a square is a foe that could strike you there.',
    },
  ];
  return <Tips tips={tips} moment={at} />;
}

export function Battle({ client }: { client: SkirmishTable }): JSX.Element {
  const planner = useMemo(() => new Planner(client), [client]);
  useLayoutEffect(() => planner.start(), [planner]);
  useKeys(keysFor(planner));
  return (
    <div class="layout skirmish">
      <div class="side left">
        <ObjectivePanel planner={planner} />
        <Squads planner={planner} />
      </div>
      <OrderStrip planner={planner} />
      <StageView
        client={client}
        label="The battlefield. Arrow keys move the cursor, and Enter acts on its square."
        makeBoard={(stage) => new Board(stage, planner)}
        actOut={actOut}
      />
      <ActionBar planner={planner} />
      <div class="side right">
        <Inspector planner={planner} />
        <BattleTips client={client} />
        <Log log={client.log} />
      </div>
    </div>
  );
}
