import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type KeyMap, useKeys } from '../../input/keys.ts';
import { StageView } from '../../widgets/StageView.tsx';
import type { PartProps } from '../parts.ts';
import { BoardTip } from './BoardTip.tsx';
import type { Way } from './directions.ts';
import { BoardPointer } from './pointer.ts';
import { Scene } from './scene.ts';
import './board.css';

/** The diagonals are where a number pad has them. */
const WAYS: Readonly<Record<string, Way>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

function keysOf(pointer: BoardPointer): KeyMap {
  const ways = Object.entries(WAYS).map(([key, way]) => [
    key,
    ({ shiftKey }: KeyboardEvent) => pointer.press(way, !shiftKey),
  ]);
  return {
    ...Object.fromEntries(ways),
    ' ': () => pointer.cycle(),
    Enter: pointer.isSteered ? () => pointer.enter() : undefined,
    Escape:
      pointer.isSteered && pointer.stepOrigin.value !== undefined
        ? () => pointer.hover(undefined)
        : undefined,
  };
}

/** The board of the default screen, with its pieces. It fills the element that holds it. */
export function Board({ controller }: PartProps): JSX.Element {
  const pointer = useMemo(() => new BoardPointer(controller), [controller]);
  useKeys(keysOf(pointer), { repeating: Object.keys(WAYS) });
  return (
    <div class="default-board">
      <StageView
        client={controller.client}
        label="The board. The arrow keys move over it, Space goes to the next choice, and Enter picks."
        makeBoard={(stage) => new Scene(stage, controller, pointer)}
      />
      <BoardTip controller={controller} pointer={pointer} />
    </div>
  );
}
