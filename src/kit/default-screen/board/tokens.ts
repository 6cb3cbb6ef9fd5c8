// Tokens as pictures, for seats' marks and for pieces.
import type { PointData } from 'pixi.js';
import type { Legend, Piece } from '../../../defaults/tabletop.ts';
import { groupBy } from '../../../engine/util/lists.ts';
import { standInCrowd } from '../../crowd.ts';
import { colour } from '../../palette.ts';
import { paintIcon, write } from '../../stage/labels.ts';
import { paintToken } from '../../stage/token.ts';
import { darkened } from '../colours.ts';

import { type Geometry, ORIGIN } from './geometry.ts';
import type { Picture } from './pictures.ts';

export const TOKEN_SIZE = 60;
const NOBODYS_FILL = '#4b3a34';
/** An octagon, which is none of the first seats' shapes. */
const NOBODYS_SHAPE = 5;
/** By seat, for the marks of those that have no icon: two letters, and then icons. */
const LETTERS = ['X', 'O'];
const EMBLEMS = [
  'clubs',
  'diamonds',
  'sun',
  'moon',
  'hearts',
  'spades',
  'crown',
  'anchor',
  'oak-leaf',
  'flame',
  'key',
  'feather',
  'paw-print',
  'water-drop',
];

/** A piece that is on the board, and where it stands. */
export interface Standing extends PointData {
  readonly piece: Piece;
  readonly tile: number;
  readonly scale: number;
  readonly token: Picture;
}

interface Face {
  readonly shape: number;
  readonly fill: string;
  readonly icon?: string;
  /** In place of an icon. */
  readonly letters?: string;
}

function token(face: Face, size: number, at: PointData): Picture {
  const { shape, fill, icon, letters = '' } = face;
  return {
    key: `token ${shape} ${fill} ${icon ?? letters} ${size} ${at.x} ${at.y}`,
    paint(pen) {
      pen.translate(at.x, at.y + size * 0.02);
      pen.save();
      pen.transform(size, 0, 0, size, -size / 2, -size / 2);
      paintToken(pen, shape, fill);
      pen.restore();
      for (const [y, paint] of [
        [-0.025, '#14100d99'],
        [-0.05, colour('cream')],
      ] as const) {
        pen.save();
        pen.translate(0, y * size);
        if (icon) paintIcon(pen, icon, ORIGIN, size * 0.5, [paint, paint], '#0000');
        else write(pen, letters, size * (letters.length > 1 ? 0.38 : 0.52), paint);
        pen.restore();
      }
    },
  };
}

export function seatFill({ seats }: Legend, seat: number): string {
  return darkened(seats[seat]?.colour) ?? colour(`seat-${seat}`);
}

export function seatMark(
  legend: Legend,
  seat: number,
  icon: string | undefined,
  size: number,
  at: PointData,
): Picture {
  const emblem = icon ?? EMBLEMS[seat - LETTERS.length];
  return token(
    { shape: seat, fill: seatFill(legend, seat), icon: emblem, letters: LETTERS[seat] },
    size,
    at,
  );
}

/** Its initial, or two letters if another kind of piece has the same. */
function lettersOf(label: string, labels: ReadonlySet<string>): string {
  const [first = '', second = ''] = label;
  const isShared = [...labels].some((other) => other !== label && other.startsWith(first));
  return isShared ? first + second : first;
}

function pieceToken(legend: Legend, piece: Piece, labels: ReadonlySet<string>): Picture {
  const { owner, die } = piece;
  const icon = die?.face === undefined ? piece.icon : die.look?.icon;
  const letters = icon ? undefined : `${die?.face ?? lettersOf(piece.label, labels)}`;
  const face =
    owner < 0
      ? { shape: NOBODYS_SHAPE, fill: darkened(piece.colour) ?? NOBODYS_FILL }
      : { shape: owner, fill: seatFill(legend, owner) };
  return token({ ...face, icon, letters }, TOKEN_SIZE, ORIGIN);
}

export function isOnBoard(piece: Piece): piece is Piece & { tile: number } {
  return piece.tile !== undefined && piece.tile >= 0;
}

/** By word. Those that share a tile shrink to fit it side by side. */
export function standingsOf(
  geometry: Geometry,
  legend: Legend,
  pieces: readonly Piece[],
): Map<string, Standing> {
  const labels = new Set(pieces.map(({ label }) => label));
  const standings = new Map<string, Standing>();
  for (const [tile, crowd] of groupBy(pieces.filter(isOnBoard), (piece) => piece.tile)) {
    const middle = geometry.centre(tile);
    for (const [index, piece] of crowd.entries()) {
      const { x, y, scale } = standInCrowd(index, crowd.length);
      // A place has open country round it, into which a crowd can spread.
      const fit = geometry.kind === 'graph' ? 1 : Math.min(1, scale * 1.2);
      const width = TOKEN_SIZE * 0.88 * fit;
      standings.set(piece.word, {
        piece,
        tile,
        x: middle.x + x * width,
        y: middle.y + y * width,
        scale: scale * fit,
        token: pieceToken(legend, piece, labels),
      });
    }
  }
  return standings;
}
