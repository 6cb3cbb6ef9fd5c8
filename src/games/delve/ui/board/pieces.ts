// The hero, monsters, items and traps, as they stand on the ground.
import { Container } from 'pixi.js';
import { type Atlas, colour, fillRoundedRect, SQUARE_SIZE, Token } from 'turnwright/kit';
import type { DelveView, MonsterView } from '../../view.ts';

export const HERO_ICON = 'cowled';
const FOE_SEAT = 1;
const BAR = { y: 27.5, width: 44, height: 5 };

/** Something to draw on a tile. It is drawn again only if its key changes. */
export interface PieceSpec {
  readonly tile: number;
  readonly key: string;
  make(atlas: Atlas): Container;
}

function marker(tile: number, icon: string, tint: string, alpha: number): PieceSpec {
  return {
    tile,
    key: `${tile} ${icon} ${tint} ${alpha}`,
    make(atlas) {
      const shade = atlas.glow(SQUARE_SIZE * 1.15, colour('night'));
      return new Container({
        alpha,
        children: [shade, atlas.icon(icon, SQUARE_SIZE * 0.66, tint)],
      });
    },
  };
}

function healthBar(atlas: Atlas, share: number): Container {
  const { y, width, height } = BAR;
  const left = Math.ceil(width * share);
  const bar = atlas.decal(`health ${left}`, width + 3, height + 3, (pen) => {
    fillRoundedRect(
      pen,
      [-width / 2 - 1.5, -height / 2 - 1.5, width + 3, height + 3],
      3,
      colour('night'),
    );
    fillRoundedRect(pen, [-width / 2, -height / 2, left, height], 0, colour('threat'));
  });
  bar.y = y;
  return bar;
}

function monsterPiece({
  tile,
  icon,
  tint,
  hp,
  maxHp,
  isSeen,
  mood,
  statuses,
}: MonsterView): PieceSpec {
  const badge = statuses[0]?.icon ?? (mood === 'sleeping' ? 'sleepy' : undefined);
  return {
    tile,
    key: `${tile} ${icon} ${hp} ${isSeen} ${badge}`,
    make(atlas) {
      const piece = new Container<Container>({
        alpha: isSeen ? 1 : 0.6,
        children: [
          atlas.glow(SQUARE_SIZE * 1.2, tint),
          new Token(atlas, FOE_SEAT, icon, SQUARE_SIZE),
          healthBar(atlas, hp / maxHp),
        ],
      });
      if (badge === undefined) return piece;
      piece.addChild(
        new Container({
          x: 22,
          y: -22,
          children: [atlas.glow(36, colour('night')), atlas.icon(badge, 20, colour('cream'))],
        }),
      );
      return piece;
    },
  };
}

export function piecesOf({ traps, auras, items, monsters, hero, inView }: DelveView): PieceSpec[] {
  return [
    ...traps.map(({ tile, icon, isSpent }) =>
      marker(tile, icon, colour(isSpent ? 'faded-cream' : 'threat'), isSpent ? 0.4 : 1),
    ),
    ...auras.map((tile) => marker(tile, 'sparkles', '#c9a7ff', 0.9)),
    ...items.map(({ tile, icon, tint }) => marker(tile, icon, tint, inView[tile] ? 1 : 0.6)),
    ...monsters.map(monsterPiece),
    ...(hero.struckFrom < 0 ? [] : [marker(hero.struckFrom, 'uncertainty', colour('threat'), 1)]),
  ];
}
