// A preview: what would change, drawn faintly over what is there.
import { Container, Graphics, type PointData } from 'pixi.js';
import { type Tabletop, UNSEEN } from '../../../defaults/tabletop.ts';
import { colour } from '../../palette.ts';
import { chipSprite } from '../../stage/labels.ts';
import { changedTiles, statChanges } from './differences.ts';
import { distance } from './geometry.ts';
import { emblem, spriteOf } from './pictures.ts';
import type { Scene } from './scene.ts';
import { standingsOf } from './tokens.ts';

const FAINT = 0.66;

/** It starts and stops short of the tokens at its ends. */
function arrow(from: PointData, to: PointData): Graphics {
  const [tail, tip] = [22, Math.max(distance(from, to) - 20, 42)];
  const neck = tip - 13;
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  return new Graphics({ x: from.x, y: from.y, rotation })
    .poly([tail, -3, neck, -3, neck, -9, tip, 0, neck, 9, neck, 3, tail, 3])
    .fill(colour('cream'))
    .stroke({ color: colour('night'), width: 1.5, join: 'round' });
}

function cross(scene: Scene, { x, y }: PointData, scale = 1): Container {
  const picture = emblem('cross-mark', colour('threat'), 34);
  const children = [spriteOf(scene.stage.atlas, scene.geometry, picture)];
  return new Container({ x, y, scale, children });
}

function tileGhosts(scene: Scene, { layers }: Tabletop): Container[] {
  const { looks, tabletop, ground } = scene;
  return changedTiles(tabletop.layers, layers, scene.tilesInView).flatMap((tile) =>
    looks.board.layers.flatMap(({ isLight }, layer) => {
      const [was, is] = [tabletop.layers[layer][tile], layers[layer][tile]];
      if (was === is || isLight || was === UNSEEN || is === UNSEEN) return [];
      const pictures = looks.cell(layers, layer, tile);
      if (pictures.length === 0) return [cross(scene, scene.geometry.centre(tile), 0.8)];
      // Two pictures cannot be read through each other, so a replacement lies small on top.
      const wasBare = looks.cell(tabletop.layers, layer, tile).length === 0;
      return [
        Object.assign(ground.build(tile, pictures), wasBare ? { alpha: FAINT } : { scale: 0.66 }),
      ];
    }),
  );
}

function pieceGhosts(scene: Scene, { pieces }: Tabletop): Container[] {
  const { stage, geometry, looks, standings: before } = scene;
  const after = standingsOf(geometry, looks.legend, pieces);
  const [tokens, arrows, chips]: Container[][] = [[], [], []];
  for (const [word, is] of after) {
    const was = before.get(word);
    if (!scene.tilesInView.has(is.tile)) continue;
    if (was?.tile !== is.tile || was.token.key !== is.token.key) {
      const children = [spriteOf(stage.atlas, geometry, is.token)];
      tokens.push(new Container({ x: is.x, y: is.y, scale: is.scale, alpha: FAINT, children }));
    }
    if (was === undefined) continue;
    if (was.tile !== is.tile) arrows.push(arrow(was, is));
    for (const [line, { text, isLoss }] of statChanges(was.piece, is.piece).entries()) {
      const chip = chipSprite(stage.atlas, text, 16, colour(isLoss ? 'harm' : 'boon'));
      chips.push(Object.assign(chip, { x: is.x, y: is.y - 26 - line * 21 }));
    }
  }
  const gone = [...before].filter(([word]) => !after.has(word));
  return [...tokens, ...gone.map(([, was]) => cross(scene, was, was.scale)), ...arrows, ...chips];
}

export function ghostsOf(scene: Scene, preview: Tabletop): Container[] {
  return [...tileGhosts(scene, preview), ...pieceGhosts(scene, preview)];
}
