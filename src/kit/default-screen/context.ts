import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { DefaultView, Piece, Zone } from '../../defaults/tabletop.ts';
import { required } from '../required.ts';
import type { PartProps } from './parts.ts';
import type { Controller } from './play/controller.ts';

/**
 * The parts that the default screen is drawn with. A `Card`, a `Die` and a `Token` are only
 * pictures, which fill the width that they are given: the screen makes them glow, move and answer.
 */
export interface ScreenParts<View extends DefaultView = DefaultView> {
  /** `card` is `null` for one that lies face down. */
  Card(props: { card: Piece | null }): ComponentChildren;
  Die(props: { die: NonNullable<Piece['die']>; colour?: string }): ComponentChildren;
  /** A piece that is neither a card nor a die, off the board or in its owner's panel. */
  Token(props: { piece: Piece }): ComponentChildren;
  /** A hand, a deck or a row, with its name. */
  Zone(props: PartProps<View> & { zone: Zone }): ComponentChildren;
  /** A seat's panel, with its stats, pieces and zones. */
  Seat(props: PartProps<View> & { seat: number }): ComponentChildren;
  /** One that is given is drawn even in a game that declares no board. */
  Board(props: PartProps<View>): ComponentChildren;
}

export const Parts = createContext<ScreenParts | undefined>(undefined);
export const Controls = createContext<Controller | undefined>(undefined);

export function useParts(): ScreenParts {
  return required(useContext(Parts), 'its parts');
}

export function useControls(): Controller {
  return required(useContext(Controls), 'its controller');
}
