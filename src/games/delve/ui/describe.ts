// Commands in words, for hints, warnings and screen readers.

import { capitalize } from 'turnwright';
import type { DelveView } from '../view.ts';
import {
  COMPASS,
  DIRECTIONS,
  type Direction,
  directionOf,
  itemsUnderfoot,
  verbText,
} from './lookup.ts';

const POINTS: Readonly<Record<string, string>> = { n: 'north', s: 'south', e: 'east', w: 'west' };
const PLAIN: Readonly<Record<string, string>> = {
  up: 'Climb the stairs',
  down: 'Go down the stairs',
  refill: 'Refill the lantern',
  cancel: 'Stop reading',
};

const directionText = (direction: Direction): string =>
  [...direction].map((point) => POINTS[point]).join('-');

function tileToward({ hero, width }: DelveView, direction: Direction): number {
  const [across, down] = COMPASS[direction];
  return hero.tile + down * width + across;
}

function aimText(view: DelveView, aim: string): string {
  const [column, row] = aim.split(',').map(Number);
  const tile = row * view.width + column;
  const foe = view.monsters.find((each) => each.tile === tile);
  const direction = DIRECTIONS.find((each) => tileToward(view, each) === tile);
  return direction && !foe ? `to the ${directionText(direction)}` : `at the ${foe?.name}`;
}

export function describe(command: string, view: DelveView): string {
  const [verb, first, aim] = command.split(' ');
  const words = capitalize(verbText(verb));
  const direction = directionOf(command);
  if (first === undefined) return PLAIN[verb] ?? words;
  if (verb === 'take') return `Pick up the ${itemsUnderfoot(view)[Number(first) - 1]?.name}`;
  if (direction !== undefined) {
    const foe = view.monsters.find(({ tile }) => tile === tileToward(view, direction));
    const attacks = foe !== undefined && (verb === 'move' || verb === 'run');
    return `${attacks ? `Attack the ${foe.name} to the` : words} ${directionText(direction)}`;
  }
  const item = view.pack.find(({ letter }) => letter === first);
  if (verb === 'drop-one') return `Drop one ${item?.nameOfOne}`;
  const name = verb === 'drop' ? item?.name : item?.nameOfOne;
  return `${words} the ${name}${aim ? ` ${aimText(view, aim)}` : ''}`;
}
