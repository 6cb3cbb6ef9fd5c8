import { Container } from 'pixi.js';
import {
  type Atlas,
  colour,
  fillRoundedRect,
  noise,
  plateSprite,
  SQUARE_SIZE,
  Token,
} from 'turnwright/kit';
import type { SkirmishView } from '../../view.ts';
import { sitesOf, squaresOf, unitAt } from '../lookup.ts';

const PUFFS = 7;

function raised(atlas: Atlas, icon: string, size: number, tint: string): Container[] {
  const shadow = atlas.icon(icon, size, colour('night'));
  shadow.position.set(1.5, 2);
  return [shadow, atlas.icon(icon, size, tint)];
}

/** A paved square with an emblem, edged in its owner's colour. */
function site(atlas: Atlas, icon: string, owner: number): Container[] {
  const half = SQUARE_SIZE / 2 - 2;
  const paving = atlas.decal(`paving ${owner}`, SQUARE_SIZE, SQUARE_SIZE, (pen) => {
    fillRoundedRect(
      pen,
      [-half, -half, 2 * half, 2 * half],
      9,
      colour(owner < 0 ? 'cream' : `seat-${owner}-light`),
    );
    fillRoundedRect(pen, [4 - half, 4 - half, 2 * half - 8, 2 * half - 8], 5, '#4a443f');
  });
  const glow = atlas.glow(SQUARE_SIZE * 1.1, colour('gold'));
  glow.alpha = owner < 0 ? 0.3 : 0.75;
  return [paving, glow, ...raised(atlas, icon, 42, colour('cream'))];
}

/** A small copy of the emblem on its owner's token, in a corner where a unit cannot hide it. */
function pennant(atlas: Atlas, icon: string, owner: number): Container[] {
  const children = [
    owner < 0 ? plateSprite(atlas, icon, 24, colour('night')) : new Token(atlas, owner, icon, 28),
  ];
  return [new Container({ x: 6 - SQUARE_SIZE / 2, y: 7 - SQUARE_SIZE / 2, children })];
}

function smoke(atlas: Atlas, tile: number): Container[] {
  return Array.from({ length: PUFFS }, (_, index) => {
    const puff = atlas.glow(42 + noise(tile, index) * 18, index % 2 === 0 ? '#e4e0dc' : '#a09ca3');
    const angle = (index / PUFFS) * 2 * Math.PI;
    puff.position.set(Math.cos(angle) * 16, Math.sin(angle) * 16);
    return puff;
  });
}

/** Beacons, the flag, spikes and smoke: the parts under the units, and those over them. */
export function fixturesOf(
  atlas: Atlas,
  view: SkirmishView,
): Record<'under' | 'over', Container[]> {
  const squares = squaresOf(view);
  const { icon } = view.objective;
  const sites = sitesOf(view);
  const on = (tile: number, children: Container[]): Container =>
    new Container({ position: squares.centre(tile), children });
  return {
    under: [
      ...sites.map(({ tile, owner }) => on(tile, site(atlas, icon, owner))),
      ...view.spikes.map(({ tile }) => on(tile, raised(atlas, 'caltrops', 40, '#e3e6ea'))),
      ...view.smoke.map(({ tile }) => on(tile, smoke(atlas, tile))),
    ],
    over: sites
      .filter(({ tile, owner }) => owner >= 0 || unitAt(view, tile))
      .map(({ tile, owner }) => on(tile, pennant(atlas, icon, owner))),
  };
}
