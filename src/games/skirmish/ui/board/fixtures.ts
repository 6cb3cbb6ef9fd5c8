import { Container, Graphics } from 'pixi.js';
import { colour } from '../../../../kit/palette.ts';
import type { Atlas } from '../../../../kit/stage/atlas.ts';
import { grain } from '../../../../kit/stage/canvas.ts';
import { TILE } from '../../../../kit/stage/tiles.ts';
import { Token } from '../../../../kit/stage/token.ts';
import type { SkirmishView } from '../../view.ts';
import { squaresOf } from '../lookup.ts';

const PUFFS = 7;

function raised(atlas: Atlas, icon: string, size: number, tint: string): Container[] {
  const shadow = atlas.icon(icon, size, colour('night'));
  shadow.position.set(1.5, 2);
  return [shadow, atlas.icon(icon, size, tint)];
}

/** A paved square with an emblem. Its border and corner token show whose it is, even under a unit. */
function site(atlas: Atlas, icon: string, owner: number): Container[] {
  const tint = colour(owner < 0 ? 'cream' : `seat-${owner}-light`);
  const half = TILE / 2 - 2;
  const paving = new Graphics()
    .roundRect(-half, -half, 2 * half, 2 * half, 9)
    .fill('#4a443f')
    .stroke({ color: tint, width: 4, alignment: 1 });
  const parts = [
    paving,
    atlas.glow(TILE * 1.1, colour('gold')),
    ...raised(atlas, icon, 42, colour('cream')),
  ];
  parts[1].alpha = owner < 0 ? 0.3 : 0.75;
  if (owner < 0) return parts;
  const mark = new Token(atlas, owner, icon, 26);
  mark.position.set(-half + 5, -half + 6);
  return [...parts, mark];
}

function smoke(atlas: Atlas, tile: number): Container[] {
  return Array.from({ length: PUFFS }, (_, index) => {
    const puff = atlas.glow(42 + grain(tile, index) * 18, index % 2 === 0 ? '#e4e0dc' : '#a09ca3');
    const angle = (index / PUFFS) * 2 * Math.PI;
    puff.position.set(Math.cos(angle) * 16, Math.sin(angle) * 16);
    return puff;
  });
}

/** Beacons, the flag, spikes and smoke. */
export function fixturesOf(atlas: Atlas, view: SkirmishView): Container[] {
  const squares = squaresOf(view);
  const { beacons, flag, icon } = view.objective;
  const on = (tile: number, children: Container[]): Container =>
    new Container({ position: squares.centre(tile), children });
  return [
    ...beacons.map(({ tile, owner }) => on(tile, site(atlas, icon, owner))),
    ...(flag < 0 ? [] : [on(flag, site(atlas, icon, 0))]),
    ...view.spikes.map(({ tile }) => on(tile, raised(atlas, 'caltrops', 40, '#e3e6ea'))),
    ...view.smoke.map(({ tile }) => on(tile, smoke(atlas, tile))),
  ];
}
