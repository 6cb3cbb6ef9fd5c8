// The pictures that tiles are made of. Each is painted about the origin, and only once for its key.
import type { Sprite } from 'pixi.js';
import { colour } from '../../palette.ts';
import type { Atlas } from '../../stage/atlas.ts';
import { fillOval, noise, type Pen, verticalGradient } from '../../stage/canvas.ts';
import { paintIcon, widthOf, write } from '../../stage/labels.ts';
import { sceneryOf } from '../../stage/scenery.ts';
import { SQUARE_SIZE } from '../../stage/tiles.ts';
import { paintWall } from '../../stage/wall.ts';
import { type Geometry, ORIGIN } from './geometry.ts';

export interface Picture {
  readonly key: string;
  /** Its width and height, if it is not a tile's. */
  readonly size?: readonly [number, number];
  paint(pen: Pen, geometry: Geometry): void;
}

/** Which of a square's neighbours something holds for. */
export interface Sides {
  readonly left: boolean;
  readonly right: boolean;
  readonly top: boolean;
  readonly bottom: boolean;
}

/** That of the inside of the frame. */
const DARK = '#17100a';
const EDGE = '#2b2015';
/** Scenery is made for a larger tile. */
const SCENERY_SCALE = 0.8;
const FAR = 45;

export function spriteOf(atlas: Atlas, geometry: Geometry, picture: Picture): Sprite {
  const { key, size } = picture;
  const { box } = geometry;
  if (size) return atlas.decal(key, ...size, (pen) => picture.paint(pen, geometry));
  return atlas.sprite(key, box, (pen) => {
    pen.transform(1 / box, 0, 0, 1 / box, 0.5, 0.5);
    picture.paint(pen, geometry);
  });
}

function wash(pen: Pen, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.fillRect(-FAR, -FAR, 2 * FAR, 2 * FAR);
}

function paintGrain(pen: Pen, variant: number): void {
  for (let line = 0; line < 26; line++) {
    const chance = (salt: number): number => noise(variant * 40 + line, salt);
    const y = -FAR + (line + chance(0)) * 3.4;
    const sway = (noise(variant, 9) - 0.5) * 14 + chance(1) * 4;
    pen.strokeStyle = line % 3 === 0 ? '#fff4d81a' : '#5a351417';
    pen.lineWidth = 0.25 + chance(2) * 0.9;
    pen.stroke(new Path2D(`M${-FAR} ${y}C-15 ${y + sway} 15 ${y - sway} ${FAR} ${y + sway / 3}`));
  }
}

function paintSpecks(pen: Pen, variant: number): void {
  wash(pen, `rgb(0 0 0 / ${noise(variant, 5) * 0.09})`);
  for (let speck = 0; speck < 26; speck++) {
    const chance = (salt: number): number => noise(variant * 40 + speck, salt);
    const size = speck < 8 ? 6 + chance(2) * 10 : 0.5 + chance(2) * 1.1;
    const tint = `${speck % 2 === 0 ? '#ffffff' : '#000000'}${speck < 8 ? '09' : '24'}`;
    fillOval(pen, chance(0) * 70 - 35, chance(1) * 70 - 35, size, size * 0.7, tint);
  }
}

/** A whole tile, with a lit and a shaded edge. The texture is `wood`, `stone` or a kind of scenery, whose colours `fill` replaces. */
export function ground(texture: string, fill: string | undefined, variant: number): Picture {
  const scenery = sceneryOf(texture);
  return {
    key: `ground ${texture} ${fill} ${variant}`,
    paint(pen, geometry) {
      const face = geometry.outline(0.6);
      pen.clip(face);
      wash(pen, fill ?? verticalGradient(pen, -FAR, FAR, scenery.light, scenery.dark));
      if (fill) wash(pen, verticalGradient(pen, -FAR, FAR, '#ffffff1c', '#0000', '#0000001c'));
      pen.save();
      if (texture === 'wood') paintGrain(pen, variant);
      else if (texture === 'stone') paintSpecks(pen, variant);
      else {
        pen.scale(SCENERY_SCALE, SCENERY_SCALE);
        scenery.paint(pen, (salt) => noise(variant, salt));
      }
      pen.restore();
      pen.lineWidth = 2.6;
      pen.strokeStyle = verticalGradient(pen, -34, 34, '#ffffff60', '#0000000c', '#00000058');
      pen.stroke(face);
    },
  };
}

/** On squares it runs on into the walls that it `joins`. */
export function wall(fill: string | undefined, variant: number, joins?: Sides): Picture {
  return {
    key: `wall ${fill} ${variant} ${joins && Object.values(joins)}`,
    paint(pen, geometry) {
      const outline = geometry.outline(joins ? -0.5 : 0.6);
      pen.clip(outline);
      wash(pen, joins ? '#26232a' : '#45424b');
      pen.save();
      if (joins) {
        pen.translate(-SQUARE_SIZE / 2, -SQUARE_SIZE / 2);
        const { left, right, top, bottom } = joins;
        paintWall(pen, variant, (x, y) => (x < 0 ? left : x > 0 ? right : y < 0 ? top : bottom));
      } else {
        pen.translate(0, -11);
        Object.assign(pen, { strokeStyle: '#26232a', lineWidth: 3 }).stroke(outline);
        pen.clip(outline);
        pen.transform(1.25, 0, 0, 1.25, -40, -40);
        paintWall(pen, variant, () => true);
      }
      pen.restore();
      if (fill === undefined) return;
      pen.globalAlpha = 0.6;
      wash(pen, fill);
    },
  };
}

/** Shade that falls in from some sides of a square, over `depth` units. */
export function shade(sides: Sides, depth: number, alpha: number): Picture {
  return {
    key: `shade ${Object.values(sides)} ${depth} ${alpha}`,
    paint(pen, geometry) {
      pen.clip(geometry.outline(-1));
      pen.globalAlpha = alpha;
      const edge = -SQUARE_SIZE / 2;
      for (const isShaded of [sides.top, sides.right, sides.bottom, sides.left]) {
        if (isShaded) wash(pen, verticalGradient(pen, edge, edge + depth, DARK, `${DARK}00`));
        pen.rotate(Math.PI / 2);
      }
    },
  };
}

/** A see-through colour with a firm edge, for land that is somebody's. */
export function tint(fill: string): Picture {
  return {
    key: `tint ${fill}`,
    paint(pen, geometry) {
      Object.assign(pen, { fillStyle: fill, strokeStyle: fill, lineWidth: 3 });
      pen.stroke(geometry.outline(2.2));
      pen.globalAlpha = 0.45;
      pen.fill(geometry.outline(1));
    },
  };
}

/** Cloud over a tile of which something is not known. */
export function mist(variant: number, alpha: number): Picture {
  return {
    key: `mist ${variant} ${alpha}`,
    paint(pen, geometry) {
      pen.clip(geometry.outline(0.6));
      pen.globalAlpha = alpha;
      wash(pen, verticalGradient(pen, -FAR, FAR, '#565b6b', '#414452'));
      for (let puff = 0; puff < 12; puff++) {
        const chance = (salt: number): number => noise(variant * 20 + puff, salt);
        const size = 12 + chance(2) * 14;
        fillOval(pen, chance(0) * 70 - 35, chance(1) * 70 - 35, size, size / 2, '#dfe6ff12');
      }
      paintIcon(pen, 'uncertainty', ORIGIN, 22, ['#dfe6ff40', '#dfe6ff20'], '#0000');
    },
  };
}

export function emblem(icon: string, fill: string | undefined, size: number, at = ORIGIN): Picture {
  return {
    key: `emblem ${icon} ${fill} ${size} ${at.x} ${at.y}`,
    paint(pen) {
      fillOval(pen, at.x, at.y + size * 0.38, size * 0.5, size * 0.16, '#2b201550');
      paintIcon(pen, icon, at, size, fill ? [fill, fill] : ['#fffaf0', '#e2c68e'], EDGE);
    },
  };
}

export function lettering(
  text: string,
  size: number,
  fill = colour('cream'),
  at = ORIGIN,
): Picture {
  const fitted = Math.min(size, (size * 52) / widthOf(text, size));
  return {
    key: `lettering ${text} ${size} ${fill} ${at.x} ${at.y}`,
    size: [widthOf(text, fitted) + 8 + 2 * Math.abs(at.x), fitted * 1.4 + 2 * Math.abs(at.y)],
    paint(pen) {
      pen.translate(at.x, at.y);
      write(pen, text, fitted, fill, fitted / 6);
    },
  };
}
