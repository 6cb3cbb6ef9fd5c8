import { type ComponentChildren, type FunctionComponent, h } from 'preact';
import { describeCommand } from '../../defaults/events/command-wording.ts';
import type { DefaultView, TabletopEvent } from '../../defaults/tabletop.ts';
import type { GameScreen } from '../table.ts';
import { Parts, type ScreenParts } from './context.ts';
import { Help } from './pages/Help.tsx';
import { Summary } from './pages/Summary.tsx';
import { Thumbnail } from './pages/Thumbnail.tsx';
import { Board } from './table/Board.tsx';
import { Card } from './table/Card.tsx';
import { Die, Token } from './table/Pieces.tsx';
import { Screen } from './table/Screen.tsx';
import { Seat } from './table/Seat.tsx';
import { Zone } from './table/Zone.tsx';
import { caption, narrate, prompt } from './words.ts';
import './styles/table.css';
import './styles/seats.css';
import './styles/cards.css';
import './styles/pieces.css';
import './styles/pages.css';

/** All that `defaultScreen` can be given in place of its own: the parts, and what any `GameScreen` has. */
export type DefaultScreenParts<View extends DefaultView = DefaultView> = ScreenParts<View> &
  GameScreen<View, TabletopEvent>;

/** The default screen's own parts, for one of yours to wrap or to fall back on. */
export const defaultParts: DefaultScreenParts &
  Required<Pick<DefaultScreenParts, 'Thumbnail' | 'caption'>> = {
  Card,
  Die,
  Token,
  Zone,
  Seat,
  Board,
  Screen,
  Help,
  Summary,
  Thumbnail,
  caption,
  prompt,
  narrate,
  describe: describeCommand,
  nameOf: (seat, { legend }) => legend.seats[seat]?.label,
};

/** A whole screen for a game that is made by `defineGame`, with any of its parts replaced. */
export function defaultScreen<View extends DefaultView = DefaultView>(
  replaced: Partial<DefaultScreenParts<View>> = {},
): GameScreen<View, TabletopEvent> {
  const parts = { ...defaultParts, ...replaced };
  const withParts =
    <Props extends object>(Page: FunctionComponent<Props>) =>
    (props: Props): ComponentChildren =>
      h(Parts.Provider, { value: parts }, h(Page, props));
  return {
    ...parts,
    Screen: withParts(parts.Screen),
    Help: withParts(parts.Help),
    Summary: withParts(parts.Summary),
    Thumbnail: withParts(parts.Thumbnail),
  };
}
