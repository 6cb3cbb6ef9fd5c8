import { effect } from '@preact/signals';
import { Container, Graphics } from 'pixi.js';
import {
  Backdrop,
  clearLayer,
  colour,
  frameBounds,
  type PixiStage,
  required,
  SQUARE_SIZE,
  type Squares,
  type Startable,
  stopAll,
} from 'turnwright/kit';
import type { SkirmishView, UnitView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { actorOf, squaresOf, unitById } from '../lookup.ts';
import { fixturesOf } from './fixtures.ts';
import { paintGround } from './ground.ts';
import { Marks } from './marks.ts';
import { Piece } from './pieces.ts';

/** Squares are not made smaller than this many pixels to fit a large map; the camera pans. */
const MIN_TILE_PIXELS = 30;

/** The Pixi scene of one battle. */
export class Board implements Startable {
  readonly squares: Squares;
  readonly pieces = new Map<number, Piece>();
  /** The glow under the acting unit. */
  readonly halo: Container;
  private readonly ground: Backdrop;
  private readonly fixtures = { under: new Container(), over: new Container() };
  private readonly units = new Container();
  private readonly dusk: Graphics;
  private readonly marks: Marks;
  private view: SkirmishView;

  constructor(
    readonly stage: PixiStage,
    private readonly controller: Controller,
  ) {
    const view = controller.view.peek();
    this.view = view;
    this.squares = squaresOf(view);
    this.ground = new Backdrop(stage, frameBounds(view), (pen) => paintGround(pen, this.view));
    this.marks = new Marks(stage.atlas, view);
    stage.chart = this.squares;
    const ring = new Graphics()
      .circle(0, -1, SQUARE_SIZE / 2)
      .stroke({ color: colour('gold'), width: 3.5 });
    this.halo = new Container({
      children: [stage.atlas.glow(SQUARE_SIZE * 1.9, colour('gold')), ring],
    });
    this.dusk = new Graphics()
      .rect(0, 0, view.width * SQUARE_SIZE, view.height * SQUARE_SIZE)
      .fill({ color: '#4a1650', alpha: 0.3 });
    stage.viewport.addChild(
      this.ground,
      this.dusk,
      this.marks.below,
      this.fixtures.under,
      this.halo,
      this.units,
      this.fixtures.over,
      this.marks.above,
    );

    stage.frame(frameBounds(view), MIN_TILE_PIXELS / SQUARE_SIZE);
    stage.listen(controller);
  }

  start(): () => void {
    const { controller } = this;
    return stopAll(
      effect(() => this.show(controller.view.value)),
      effect(() => this.showFocus()),
      this.stage.track(controller.cursor.steered),
    );
  }

  piece(unit: number): Piece {
    return required(this.pieces.get(unit), `the piece of unit ${unit}`);
  }

  showFixtures(view: SkirmishView): void {
    const fixtures = fixturesOf(this.stage.atlas, view);
    for (const layer of ['under', 'over'] as const) {
      clearLayer(this.fixtures[layer]);
      for (const fixture of fixtures[layer]) this.fixtures[layer].addChild(fixture);
    }
  }

  private show(view: SkirmishView): void {
    const isRepainted = view.terrain.some((terrain, tile) => terrain !== this.view.terrain[tile]);
    this.view = view;
    if (isRepainted) this.ground.repaint();
    for (const unit of view.units) {
      const piece = this.pieceFor(view, unit);
      piece.visible = unit.hp > 0;
      piece.alpha = 1;
      piece.scale.set(1);
      if (unit.hp > 0) piece.position = this.squares.centre(unit.tile);
      piece.showHp(unit.hp);
      piece.showBadges(view, unit);
    }
    const actor = actorOf(view);
    this.halo.visible = actor !== undefined;
    if (actor !== undefined) {
      this.halo.position = this.squares.centre(actor.tile);
      this.stage.follow(this.halo.position);
    }
    this.dusk.visible = view.tick > view.duskAfter;
    this.showFixtures(view);
  }

  /** A designer can change a unit's class or side, which then needs a new piece. */
  private pieceFor(view: SkirmishView, unit: UnitView): Piece {
    const look = `${unit.class} ${unit.side}`;
    const known = this.pieces.get(unit.id);
    if (known?.label === look) return known;
    known?.destroy({ children: true });
    const piece = this.units.addChild(new Piece(this.stage.atlas, view, unit));
    piece.label = look;
    this.pieces.set(unit.id, piece);
    return piece;
  }

  private showFocus(): void {
    const { client, cursor, ability, showsThreat, legalPreview, view } = this.controller;
    const focus = {
      view: view.value,
      seat: client.canAct.value ? client.snapshot.value.currentSeat : undefined,
      cursor: cursor.tile.value,
      ability: ability.value,
      showsThreat: showsThreat.value,
      preview: legalPreview.value,
    };
    this.marks.clear();
    this.stage.redraw();
    // While events are animated, the pieces are ahead of the view.
    if (client.isAnimating.value) return;
    this.marks.draw(focus);
    for (const { id, hp } of focus.view.units) {
      this.piece(id).showHp(hp, focus.preview && unitById(focus.preview.view, id).hp);
    }
  }
}
