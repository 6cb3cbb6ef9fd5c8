import { effect } from '@preact/signals';
import { Container, Rectangle } from 'pixi.js';
import type { BoardInfo, Legend, Tabletop } from '../../../defaults/tabletop.ts';
import { type Startable, stopAll } from '../../lifecycle.ts';
import { colour } from '../../palette.ts';
import { Backdrop } from '../../stage/backdrop.ts';
import { clearLayer } from '../../stage/labels.ts';
import type { PixiStage } from '../../stage/stage.ts';
import { SQUARE_SIZE } from '../../stage/tiles.ts';
import type { TabletopController } from '../parts.ts';
import { animateEvent, STEP_MS } from './animation.ts';
import { hasBase, paintBase } from './base.ts';
import { changedTiles } from './differences.ts';
import type { Geometry } from './geometry.ts';
import { ghostsOf } from './ghosts.ts';
import { PieceLayer } from './piece-layer.ts';
import type { BoardPointer } from './pointer.ts';
import { TargetLayer } from './target-layer.ts';
import { TileLayer } from './tile-layer.ts';
import { TileLooks } from './tile-looks.ts';
import { type Standing, standingsOf } from './tokens.ts';

/** A board scrolls if a tile would have to be narrower than this to fit. */
const MIN_TILE_REM = 2;
/** A board that scrolls starts with tiles this wide. */
const SCROLLING_TILE_REM = 3.3;
/** How far it zooms out. This bounds the number of sprites, whatever the size of the board. */
const MAX_ROWS_SHOWN = 48;
/** Tiles are made this far past the edge of the view, so that a short pan makes none. */
const MARGIN = 2 * SQUARE_SIZE;

/** What tiles' looks depend on, short of their values. */
function styleOf({ seats, board }: Legend): string {
  return JSON.stringify([seats, board?.layers, board?.places]);
}

/** The Pixi scene of the default board. */
export class Scene implements Startable {
  readonly geometry: Geometry;
  readonly ground: TileLayer;
  readonly marks: TileLayer;
  readonly pieces: PieceLayer;
  looks: TileLooks;
  /** What is on show, or is being animated towards. */
  tabletop: Tabletop;
  standings: ReadonlyMap<string, Standing> = new Map();
  tilesInView: ReadonlySet<number> = new Set();
  private readonly targets: TargetLayer;
  private readonly ghosts = new Container();
  /** Round the viewer's one piece: a torch where it is dark, and elsewhere a halo. */
  private readonly glow: Container;
  private area = new Rectangle();
  private style = '';

  constructor(
    readonly stage: PixiStage,
    private readonly controller: TabletopController,
    private readonly pointer: BoardPointer,
  ) {
    const { atlas, viewport } = stage;
    const { geometry } = pointer;
    const { legend } = controller.view.peek();
    const board = legend.board as BoardInfo;
    this.geometry = geometry;
    this.tabletop = controller.tabletop.peek();
    this.looks = new TileLooks(geometry, legend, this.tabletop);
    this.ground = new TileLayer(atlas, geometry);
    this.marks = new TileLayer(atlas, geometry);
    this.targets = new TargetLayer(atlas, geometry);
    this.pieces = new PieceLayer(atlas, geometry);
    const [tiles, alpha] = this.looks.hasLight ? [9, 0.2] : [1.8, 1];
    this.glow = Object.assign(atlas.glow(tiles * SQUARE_SIZE, colour('gold')), { alpha });
    if (hasBase(board))
      viewport.addChild(
        new Backdrop(stage, geometry.bounds, (pen) => paintBase(pen, geometry, board)),
      );
    viewport.addChild(
      this.ground,
      this.marks,
      this.glow,
      this.targets,
      this.pieces,
      this.targets.over,
      this.ghosts,
    );
    this.ground.onRender = () => {
      this.reveal();
      this.placeGlow();
    };
    stage.chart = geometry;
    stage.listen(pointer);
  }

  start(): () => void {
    const { controller, stage, pointer, geometry } = this;
    this.frame();
    return stopAll(
      effect(() => this.restyle(controller.view.value.legend)),
      effect(() => this.show(controller.tabletop.value)),
      effect(() => this.showTargets()),
      effect(() => this.showPreview()),
      effect(() => this.showCursor(pointer.cursor.tile.value)),
      pointer.ownTile.subscribe((tile) => {
        if (tile !== undefined) stage.panTo(geometry.centre(tile), STEP_MS * 1.5);
      }),
      stage.track(pointer.cursor.steered),
      stage.track(pointer.hintedTile),
      controller.animateWith((event, _, after) => animateEvent(this, event, after)),
    );
  }

  show(tabletop: Tabletop): void {
    const before = this.tabletop;
    if (tabletop === before) return;
    const { geometry } = this;
    this.tabletop = tabletop;
    const changed = changedTiles(before.layers, tabletop.layers, this.tilesInView);
    // Walls join, and throw their shadows on, the squares beside them.
    const beside = geometry.beside ? changed.flatMap((tile) => geometry.neighbours(tile)) : [];
    this.draw(new Set([...changed, ...beside]));
  }

  /** Brings a tile into view where something has happened, unless the camera is on the viewer's piece. */
  notice(tile: number): void {
    if (this.pointer.ownTile.peek() === undefined) this.stage.follow(this.geometry.centre(tile));
  }

  private draw(changed?: Iterable<number>): void {
    const { looks, geometry } = this;
    const { layers, pieces } = this.tabletop;
    const isDimmed = (tile: number): boolean => looks.isDimmed(layers, tile);
    this.ground.show(
      (tile) => ({ pictures: looks.groundAt(layers, tile), isDimmed: isDimmed(tile) }),
      changed,
    );
    this.marks.show(
      (tile) => ({ pictures: looks.marksAt(layers, tile), isDimmed: isDimmed(tile) }),
      changed,
    );
    this.standings = standingsOf(geometry, looks.legend, pieces);
    this.pieces.show(this.standings);
    this.stage.redraw();
  }

  /** A designer can change the looks in the middle of a match. */
  private restyle(legend: Legend): void {
    const style = styleOf(legend);
    if (style === this.style) return;
    this.style = style;
    this.looks = new TileLooks(this.geometry, legend, this.tabletop);
    this.draw();
  }

  private frame(): void {
    const { stage, geometry, pointer } = this;
    const { bounds } = geometry;
    const { clientWidth, clientHeight } = stage.host;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fitting = Math.min(clientWidth / bounds.width, clientHeight / bounds.height);
    // In the dark only what is near the viewer's piece matters.
    const least = this.looks.hasLight ? SCROLLING_TILE_REM : MIN_TILE_REM;
    if (fitting * SQUARE_SIZE >= least * rem) {
      stage.frame(bounds, 0);
      return;
    }
    const rows = Math.max(7, clientHeight / (SCROLLING_TILE_REM * rem));
    stage.host.dataset.scrolls = '';
    stage.viewport.resize(clientWidth, clientHeight);
    stage.viewport.moveCenter(geometry.centre(pointer.startTile()));
    stage.frameScrolling(bounds, rows * SQUARE_SIZE, MAX_ROWS_SHOWN * SQUARE_SIZE);
  }

  /** Called before each frame, to make what the camera has come to show and drop what it has left. */
  private reveal(): void {
    const { area, geometry } = this;
    const view = this.stage.viewport.getVisibleBounds();
    const isCovered = area.containsRect(view.clone().pad(SQUARE_SIZE / 2));
    if (isCovered && area.width < view.width + 4 * MARGIN) return;
    this.area = view.pad(MARGIN);
    this.tilesInView = new Set(geometry.within(this.area));
    for (const layer of [this.ground, this.marks, this.targets]) layer.reveal(this.tilesInView);
    this.pieces.reveal(this.area);
  }

  private placeGlow(): void {
    const own = this.pointer.ownPiece.peek();
    const sprite = own && this.pieces.of(own.word);
    this.glow.visible = sprite !== undefined;
    if (sprite) this.glow.position = sprite.position;
  }

  private showTargets(): void {
    const { controller, pointer, looks } = this;
    const areSteps = pointer.stepOrigin.value !== undefined;
    this.targets.show(controller.targets.value, controller.tabletop.value, looks, areSteps);
    this.stage.redraw();
  }

  private showPreview(): void {
    const preview = this.controller.preview.value;
    if (preview === undefined && this.ghosts.children.length === 0) return;
    clearLayer(this.ghosts);
    for (const ghost of preview ? ghostsOf(this, preview) : []) this.ghosts.addChild(ghost);
    this.stage.redraw();
  }

  private showCursor(tile: number | undefined): void {
    this.targets.showCursor(tile);
    this.stage.redraw();
  }
}
