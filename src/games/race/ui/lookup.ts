import { required } from 'turnwright/kit';
import {
  type Described,
  type PlayerView,
  type RaceView,
  type TileView,
  tileKind,
} from '../view.ts';

export const SEAT_NAMES = ['Blue', 'Red', 'Green', 'Purple', 'Amber', 'Teal'];

export const ODDS_ASSUME =
  'It is the chance of winning if nobody retreats or drinks, and no unseen card is a help.';

export const TILE_LOOKS: Readonly<Record<TileView['type'], { icon: string; fill: string }>> = {
  start: { icon: 'camping-tent', fill: '#6b5638' },
  final: { icon: 'crown', fill: '#b98a1e' },
  empty: { icon: 'footsteps', fill: '#77746e' },
  chance: { icon: 'uncertainty', fill: '#6f45a8' },
  treasure: { icon: 'locked-chest', fill: '#c08a14' },
  enemy: { icon: 'crossed-swords', fill: '#a92c22' },
  sanctuary: { icon: 'church', fill: '#2c8048' },
};

export function playerAt(view: RaceView, seat: number): PlayerView {
  return required(
    view.players.find((player) => player.seat === seat),
    `the player in seat ${seat}`,
  );
}

/** No two players share a class, so its name is the player's. */
export function classAt(view: RaceView, seat: number): Described {
  return view.glossary.classes[playerAt(view, seat).class];
}

export function tileName(tile: TileView): string {
  return `${tile.label ?? tileKind(tile)} (tile ${tile.id})`;
}
