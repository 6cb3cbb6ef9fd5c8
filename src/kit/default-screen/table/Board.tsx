// The board's parts are fetched when they are first drawn, so a game that has none does without Pixi.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { DefaultView } from '../../../defaults/tabletop.ts';
import type { PartProps } from '../parts.ts';

type BoardParts = typeof import('../board/index.ts');

const fetched = signal<BoardParts | undefined>(undefined);

function boardParts(): BoardParts | undefined {
  // The shell knows what to offer if the file cannot be fetched.
  if (fetched.value === undefined)
    import('../board/index.ts').then((parts) => {
      fetched.value = parts;
    });
  return fetched.value;
}

export function Board(props: PartProps): JSX.Element {
  const parts = boardParts();
  return parts ? <parts.Board {...props} /> : <div class="stage" aria-busy="true" />;
}

export function BoardThumbnail(props: { view: DefaultView }): JSX.Element | null {
  const parts = boardParts();
  return parts ? <parts.BoardThumbnail {...props} /> : null;
}
