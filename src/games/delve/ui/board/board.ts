import { effect } from '@preact/signals';
import { Container, Graphics, type PointData } from 'pixi.js';
import {
  colour,
  type PixiStage,
  SQUARE_SIZE,
  type Squares,
  type Startable,
  stopAll,
  Token,
} from 'turnwright/kit';
import type { DelveView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { displayMode } from '../settings.ts';
import { Fog } from './fog.ts';
import { GroundLayer } from './ground.ts';
import { HERO_ICON, piecesOf } from './pieces.ts';

const ROWS_SHOWN = { tiles: 13, ascii: 24 };
/** Past the edges of the map, so that the camera can keep the hero in the middle. */
const MARGIN = 14 * SQUARE_SIZE;

/** The Pixi scene of the level that the hero is on. */
export class Board implements Startable {
  readonly squares: Squares;
  readonly hero: Token;
  /** The topmost piece on each tile. */
  readonly pieces = new Map<number, Container>();
  private readonly ground: GroundLayer;
  private readonly fog: Fog;
  private readonly pieceLayer = new Container({ sortableChildren: true });
  private drawn = new Map<string, Container>();
  private readonly trail = new Graphics();
  private readonly marks = new Graphics();
  private radius = 0;

  constructor(
    readonly stage: PixiStage,
    private readonly controller: Controller,
    /** The flicker is the page's own animation, so the board is not drawn again for it. */
    private readonly flame: HTMLElement,
  ) {
    this.squares = controller.squares;
    this.ground = new GroundLayer(stage.atlas, this.squares);
    this.fog = new Fog(this.squares);
    this.hero = new Token(stage.atlas, 0, HERO_ICON, SQUARE_SIZE);
    stage.viewport.addChild(
      this.ground,
      this.fog,
      this.trail,
      this.pieceLayer,
      this.hero,
      this.marks,
    );
    stage.chart = this.squares;
    stage.onDrawn.add(() => this.placeFlame());
    stage.listen(controller);
  }

  start(): () => void {
    const { controller, stage, squares } = this;
    const bounds = {
      x: -MARGIN,
      y: -MARGIN,
      width: squares.width * SQUARE_SIZE + 2 * MARGIN,
      height: squares.height * SQUARE_SIZE + 2 * MARGIN,
    };
    return stopAll(
      effect(() => stage.frameScrolling(bounds, ROWS_SHOWN[displayMode.value] * SQUARE_SIZE)),
      effect(() => this.show(controller.view.value, displayMode.value === 'ascii')),
      effect(() => this.showCursor()),
      effect(() => this.showPath(controller.path.value)),
    );
  }

  /** Moves the hero, and the camera with it. */
  centreOn({ x, y }: PointData): void {
    this.hero.position.set(x, y);
    this.stage.viewport.moveCenter(x, y);
  }

  private show(view: DelveView, isAscii: boolean): void {
    const before = this.drawn;
    this.drawn = new Map();
    this.pieces.clear();
    this.ground.show(view, isAscii);
    this.fog.show(view.known);
    this.fog.visible = !isAscii;
    for (const [zIndex, { tile, key, make }] of (isAscii ? [] : piecesOf(view)).entries()) {
      const piece =
        this.drawn.get(key) ?? before.get(key) ?? this.pieceLayer.addChild(make(this.stage.atlas));
      before.delete(key);
      piece.position = this.squares.centre(tile);
      piece.zIndex = zIndex;
      this.drawn.set(key, piece);
      this.pieces.set(tile, piece);
    }
    for (const piece of before.values()) piece.destroy({ children: true });
    this.hero.visible = !isAscii;
    this.radius =
      isAscii || view.inView.indexOf(1) === view.inView.lastIndexOf(1) ? 0 : view.hero.light.radius;
    this.centreOn(this.squares.centre(view.hero.tile));
    this.stage.redraw();
  }

  private showCursor(): void {
    const { marks, squares } = this;
    const aim = this.controller.aim.value;
    const cursor = aim?.line.at(-1) ?? this.controller.cursor.tile.value;
    const hinted = this.controller.hintedTile.value;
    const isMarked = cursor !== undefined || hinted !== undefined;
    // A key that changes nothing here asks for no frame, behind which its answer would wait.
    if (!isMarked && !marks.visible) return;
    marks.clear().visible = isMarked;
    if (hinted !== undefined) squares.region(marks, [hinted], colour('health'), 0.25);
    if (aim) squares.region(marks, aim.line, colour('reach'), 0.28);
    if (cursor !== undefined)
      squares.brackets(marks, cursor, colour(aim ? 'threat' : 'cream'), aim ? 5 : 3);
    this.stage.redraw();
  }

  private showPath(path: readonly number[]): void {
    const { trail, squares } = this;
    if (path.length === 0 && !trail.visible) return;
    trail.clear().visible = path.length > 0;
    for (const { x, y } of path.map((tile) => squares.centre(tile)))
      trail.circle(x, y, SQUARE_SIZE / 11);
    trail.fill(colour('cream')).stroke({ color: colour('night'), width: 2 });
    this.stage.redraw();
  }

  private placeFlame(): void {
    const { x, y } = this.stage.viewport.toScreen(this.hero.position);
    const size =
      this.radius === 0 ? 0 : (2 * this.radius + 3) * SQUARE_SIZE * this.stage.viewport.scaled;
    this.flame.style.cssText = `width:${size}px;height:${size}px;translate:${x - size / 2}px ${y - size / 2}px`;
  }
}
