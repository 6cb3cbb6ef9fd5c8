import { listed } from 'turnwright';
import { required } from 'turnwright/kit';
import type { Choice, Described, ExpeditionView, FaceName, HexView, PointName } from '../view.ts';

export const SEAT_NAMES = ['Blue', 'Red', 'Green', 'Purple'];

export const FACE_ICONS: Readonly<Record<FaceName, string>> = {
  ember: 'flame',
  leaf: 'linden-leaf',
  tide: 'water-drop',
  star: 'round-star',
};

/** For a face that comes as a choice's subject. */
export function faceIcon(face: string): string {
  return required(new Map(Object.entries(FACE_ICONS)).get(face), `the icon of ${face} mana`);
}

export const POINT_ICONS: Readonly<Record<PointName, string>> = {
  move: 'boot-prints',
  influence: 'conversation',
  ranged: 'high-shot',
  siege: 'catapult',
  block: 'shield',
  attack: 'broadsword',
};

/** It can be taken now, or with the plays that it names. */
export function isInReach({ refusal, payment }: Choice): boolean {
  return refusal === undefined || payment !== undefined;
}

export function heroAt(view: ExpeditionView, seat: number): Described {
  return view.glossary.heroes[view.heroes[seat].kind];
}

export interface Landmark {
  readonly hex: number;
  readonly name: string;
  readonly icon: string;
}

/** What a player must not lose on a map that has outgrown the screen. */
export function landmarksOf(view: ExpeditionView): Landmark[] {
  const { city, active, heroes } = view;
  return [
    ...(city < 0 ? [] : [{ hex: city, name: 'The city', icon: 'medieval-gate' }]),
    ...(active < 0 ? [] : [{ ...heroAt(view, active), hex: heroes[active].hex }]),
  ];
}

export function hexAt(view: ExpeditionView, hex: number | undefined): HexView | undefined {
  return view.hexes.find((each) => each.hex === hex);
}

/** The hex that a command spells as `q,r`, or -1. */
export function hexNamed(view: ExpeditionView, name: string): number {
  return view.glossary.places.findIndex(({ q, r }) => `${q},${r}` === name);
}

export function slotOf(view: ExpeditionView, hex: number): number {
  return view.glossary.slots.findIndex((hexes) => hexes.includes(hex));
}

/** Such as "Usurper and 2 × Gate Captain". */
export function enemyNames({ glossary }: ExpeditionView, ids: readonly string[]): string {
  return listed(
    [...new Set(ids)].map((id) => {
      const count = ids.filter((each) => each === id).length;
      return `${count > 1 ? `${count} × ` : ''}${glossary.enemies[id].name}`;
    }),
  );
}
