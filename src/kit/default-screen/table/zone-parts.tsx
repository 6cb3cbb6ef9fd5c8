// What a spread and a stack of cards have in common.
import type { JSX } from 'preact';
import type { Zone as ZoneView } from '../../../defaults/tabletop.ts';
import { Icon } from '../../widgets/Icon.tsx';
import { useControls } from '../context.ts';
import type { Target } from '../parts.ts';

export interface ZoneProps {
  zone: ZoneView;
  /** In the tabletop's zones. */
  index: number;
}

export function pieceTarget({ word }: { word: string }): Target {
  return { kind: 'piece', word };
}

/** A press in a zone may also mean the zone, or its owner. */
export function useSurroundings(zone: ZoneView): Target[] {
  const seat = useControls().view.value.legend.seats[zone.owner];
  return [pieceTarget(zone), ...(seat ? [{ kind: 'seat', word: seat.word } as const] : [])];
}

export function Seen(): JSX.Element {
  return (
    <span class="seen">
      <Icon name="semi-closed-eye" />
    </span>
  );
}
