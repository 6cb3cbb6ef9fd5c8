import { required } from '../../../kit/required.ts';
import type { Described, PlayerView, RaceView, TileView } from '../view.ts';

export const SEAT_NAMES = ['Blue', 'Red', 'Green', 'Purple', 'Amber', 'Teal'];

export const TILE_LOOKS: Readonly<
  Record<TileView['type'], { name: string; icon: string; fill: string }>
> = {
  start: { name: 'Start', icon: 'camping-tent', fill: '#6b5638' },
  final: { name: 'Summit', icon: 'crown', fill: '#b98a1e' },
  empty: { name: 'Open trail', icon: 'footsteps', fill: '#77746e' },
  chance: { name: 'Chance', icon: 'uncertainty', fill: '#6f45a8' },
  treasure: { name: 'Treasure', icon: 'locked-chest', fill: '#c08a14' },
  enemy: { name: 'Enemy', icon: 'crossed-swords', fill: '#a92c22' },
  sanctuary: { name: 'Sanctuary', icon: 'church', fill: '#2c8048' },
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

export function tileName({ id, type, tier, label }: TileView): string {
  return `${label ?? `${TILE_LOOKS[type].name}${tier > 0 ? ` ${'I'.repeat(tier)}` : ''}`} (tile ${id})`;
}
