import { effect } from '@preact/signals';
import { Container, Graphics } from 'pixi.js';
import {
  Backdrop,
  clearLayer,
  colour,
  type PixiStage,
  plateSprite,
  SeatTokens,
  type Startable,
  stopAll,
  Token,
} from 'turnwright/kit';
import type { RaceView } from '../../view.ts';
import { type Point, TILE_RADIUS, TILE_REACH, type Trail, tileUnder, trailOf } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { classAt, tileName } from '../lookup.ts';
import { paintGround } from './ground.ts';

const TOKEN_SIZES = { token: 78, halo: 78 * 1.6, ripple: 80 };
const MIN_ZOOM = 0.38;
const MARK_SIZE = 47;

/** The Pixi scene of one race. */
export class Board implements Startable {
  readonly trail: Trail;
  readonly tokens: SeatTokens;
  private readonly marks = new Container();

  private readonly targets = new Graphics();

  constructor(
    readonly stage: PixiStage,
    readonly controller: Controller,
  ) {
    const view = controller.view.peek();
    this.trail = trailOf(view.glossary.tiles);
    stage.chart = {
      pitch: 2 * TILE_RADIUS,
      isRound: true,
      centre: (tile) => this.trail.points[tile],
      under: (point) => tileUnder(this.trail, point),
    };
    const seats = view.players.map(({ seat }) => ({ seat, icon: classAt(view, seat).icon }));
    this.tokens = new SeatTokens(stage, seats, TOKEN_SIZES);
    const ground = new Backdrop(stage, this.trail.bounds, (pen) => paintGround(pen, this.trail));
    stage.viewport.addChild(ground, this.marks, this.targets, this.tokens);
    stage.frame(this.trail.bounds, MIN_ZOOM);
    stage.listen(controller);
  }

  start(): () => void {
    return stopAll(
      effect(() => this.show(this.controller.view.value)),
      effect(() => this.showTargets()),
      this.controller.cursor.tile.subscribe((tile) => this.inspect(tile)),
    );
  }

  /** Where a token stands on a tile: above its middle, so that the tile can still be read. */
  tokenPoint(tile: number): Point {
    const { x, y } = this.trail.points[tile];
    return { x, y: y - TILE_RADIUS * 0.62 };
  }

  private show(view: RaceView): void {
    const { atlas } = this.stage;
    this.tokens.place(view.players, (tile) => this.tokenPoint(tile));
    for (const player of view.players) {
      const token = this.tokens.of(player.seat);
      token.showIcon(classAt(view, player.seat).icon);
      token.angle = player.isDown ? 70 : 0;
      if (player.seat === view.active) this.stage.follow(token.position);
    }
    this.tokens.highlight(view.active);
    clearLayer(this.marks);
    for (const tile of view.traps)
      this.mark(tile, plateSprite(atlas, 'wolf-trap', MARK_SIZE, colour('night')), 1);
    for (const { tile, seat } of view.ambushes)
      this.mark(tile, new Token(atlas, seat, 'hidden', MARK_SIZE * 1.08), -1);
    for (const { tile, enemy } of view.survivors)
      this.mark(
        tile,
        plateSprite(atlas, view.glossary.enemies[enemy].icon, MARK_SIZE, colour('harm')),
        0,
      );
    this.stage.redraw();
  }

  /** On the right of a tile: low, high or in the middle. */
  private mark(tile: number, thing: Container, level: number): void {
    const { x, y } = this.trail.points[tile];
    thing.position.set(x + TILE_RADIUS, y + level * TILE_RADIUS * 0.75);
    this.marks.addChild(thing);
  }

  private showTargets(): void {
    this.targets.clear();
    const moves = this.controller.client.canAct.value ? this.controller.moves.value : [];
    for (const tile of moves.flatMap(({ landing }) => landing ?? [])) {
      const { x, y } = this.trail.points[tile];
      this.targets
        .circle(x, y, TILE_REACH)
        .fill({ color: colour('reach'), alpha: 0.25 })
        .stroke({ color: colour('reach'), width: 6 });
    }
    const cursor = this.controller.cursor.tile.value;
    if (cursor !== undefined) {
      const { x, y } = this.trail.points[cursor];
      this.targets.circle(x, y, TILE_RADIUS * 1.25).stroke({ color: colour('cream'), width: 4 });
    }
    this.stage.redraw();
  }

  private inspect(tile: number | undefined): void {
    const view = this.controller.view.peek();
    const { tiles, enemies } = view.glossary;
    const notes = [
      ...view.survivors
        .filter((each) => each.tile === tile)
        .map(({ enemy }) => `${enemies[enemy].name} waits here.`),
      ...view.ambushes
        .filter((each) => each.tile === tile)
        .map(({ seat }) => `${classAt(view, seat).name} lies in Ambush.`),
      ...view.traps.filter((each) => each === tile).map(() => 'A Trap is set here.'),
    ];
    this.controller.inspected.value =
      tile === undefined
        ? undefined
        : {
            name: tileName(tiles[tile]),
            text: [tiles[tile].text, ...notes, `It is ${tiles[tile].toGoal} from the summit.`].join(
              ' ',
            ),
          };
  }
}
