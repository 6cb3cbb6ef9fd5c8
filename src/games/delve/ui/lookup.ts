import type { Squares } from 'turnwright/kit';
import {
  type Aim,
  type DelveView,
  type FloorItemView,
  GROUNDS,
  type GroundName,
  type MonsterView,
} from '../view.ts';

export const DIRECTIONS = ['nw', 'n', 'ne', 'w', 'e', 'sw', 's', 'se'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const COMPASS: Readonly<Record<Direction, readonly [across: number, down: number]>> = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  w: [-1, 0],
  e: [1, 0],
  sw: [-1, 1],
  s: [0, 1],
  se: [1, 1],
};

const DIRECTED_VERBS = ['move', 'run', 'open', 'close', 'point'];

/** The direction in a command that takes one. */
export function directionOf(command: string): Direction | undefined {
  const [verb, word] = command.split(' ');
  return DIRECTED_VERBS.includes(verb) ? DIRECTIONS.find((each) => each === word) : undefined;
}

/** Such as "take off" for `take-off`. */
export function verbText(verb: string): string {
  return verb.replace('-', ' ');
}

export function groundAt({ known }: DelveView, tile: number): GroundName {
  return GROUNDS[known[tile]];
}

/** In the order that `take` counts them. */
export function itemsUnderfoot({ items, hero }: DelveView): FloorItemView[] {
  return items.filter(({ tile }) => tile === hero.tile);
}

export function nearestSeenMonster(
  { monsters, hero }: DelveView,
  squares: Squares,
): MonsterView | undefined {
  return monsters
    .filter(({ isSeen }) => isSeen)
    .sort((a, b) => squares.distance(hero.tile, a.tile) - squares.distance(hero.tile, b.tile))[0];
}

/** The aim on the tile, or else the nearest in bearing. With no tile, the nearest monster. */
export function aimToward(view: DelveView, squares: Squares, tile: number | undefined): Aim {
  const { aims, hero } = view;
  const goal = tile ?? nearestSeenMonster(view, squares)?.tile ?? aims[0].tile;
  const bearing = (to: number): number =>
    Math.atan2(
      squares.row(to) - squares.row(hero.tile),
      squares.column(to) - squares.column(hero.tile),
    );
  const closeness = (aim: Aim): number =>
    Math.cos(bearing(aim.tile) - bearing(goal)) + Number(aim.tile === goal);
  return aims.reduce((one, other) => (closeness(other) > closeness(one) ? other : one));
}
