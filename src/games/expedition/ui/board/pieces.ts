// What stands on the map and can change: enemies, banners, crystals and costs.
import { Container } from 'pixi.js';
import {
  type Atlas,
  chipSprite,
  colour,
  fillOval,
  type Pen,
  plateSprite,
  verticalGradient,
} from 'turnwright/kit';
import type { EnemyInfo, ExpeditionView, HexView } from '../../view.ts';
import { FACE_ICONS } from '../lookup.ts';
import { centreOf, RADIUS } from './geometry.ts';

const ROAMER_SIZE = 60;
const DEFENDER_SIZE = 40;
const PLATE_SIZE = 28;

export function at<Thing extends Container>(thing: Thing, x: number, y: number): Thing {
  thing.position.set(x, y);
  return thing;
}

function paintDisc(pen: Pen): void {
  fillOval(pen, 0.52, 0.58, 0.46, 0.42, '#0006');
  fillOval(pen, 0.5, 0.5, 0.45, 0.45, colour('night'));
  fillOval(pen, 0.5, 0.48, 0.42, 0.42, verticalGradient(pen, 0, 1, '#b8b2a8', '#4a4540'));
  fillOval(pen, 0.5, 0.48, 0.37, 0.37, verticalGradient(pen, 0, 1, '#7c1c14', '#2c0b08'));
}

function enemyToken(atlas: Atlas, { icon }: EnemyInfo, size: number): Container {
  const face = at(atlas.icon(icon, size * 0.58, colour('cream')), 0, -size * 0.02);
  return new Container({ children: [atlas.sprite('enemy', size, paintDisc), face] });
}

export function piecesOn(atlas: Atlas, view: ExpeditionView, hex: HexView): Container {
  const { enemies, places } = view.glossary;
  const pieces = new Container({ position: centreOf(places[hex.hex]) });
  const { roamer, defenders, vein, takenBy, cost, eased } = hex;
  if (roamer !== undefined) pieces.addChild(enemyToken(atlas, enemies[roamer], ROAMER_SIZE));
  else if (cost !== undefined)
    pieces.addChild(
      at(chipSprite(atlas, String(cost), 15, colour(eased < 0 ? 'boon' : 'ink')), 0, RADIUS * 0.72),
    );
  if (defenders.length > 0)
    pieces.addChild(at(enemyToken(atlas, enemies[defenders[0]], DEFENDER_SIZE), 25, 13));
  if (defenders.length > 1)
    pieces.addChild(at(chipSprite(atlas, `×${defenders.length}`, 15, colour('harm')), 30, -11));
  if (vein !== undefined)
    pieces.addChild(at(plateSprite(atlas, FACE_ICONS[vein], PLATE_SIZE, colour(vein)), 26, 13));
  if (takenBy !== undefined)
    pieces.addChild(
      at(plateSprite(atlas, 'flying-flag', PLATE_SIZE, colour(`seat-${takenBy}`)), 26, -17),
    );
  return pieces;
}
