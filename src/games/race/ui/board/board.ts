import { effect } from '@preact/signals';
import { Container, Graphics } from 'pixi.js';
import { colour } from '../../../../kit/palette.ts';
import { Backdrop } from '../../../../kit/stage/backdrop.ts';
import { empty, plate } from '../../../../kit/stage/labels.ts';
import type { PixiStage } from '../../../../kit/stage/stage.ts';
import { Token } from '../../../../kit/stage/token.ts';
import { stopAll } from '../../../../kit/stops.ts';
import type { RaceView } from '../../view.ts';
import { type Point, TILE_RADIUS, type Trail, tileUnder, trailOf } from '../../view.ts';
import { classAt, tileName } from '../lookup.ts';
import type { Pilot } from '../pilot.ts';
import { paintBoard } from './trail.ts';

const TOKEN_SIZE = 78;
const SMALLEST_ZOOM = 0.38;
const MARK_SIZE = 47;

/** The Pixi scene of one race. */
export class Board {
  readonly trail: Trail;
  readonly tokens = new Map<number, Token>();
  private readonly halo: Container;
  private readonly marks = new Container();
  private readonly figures = new Container({ sortableChildren: true });
  private readonly targets = new Graphics();

  constructor(
    readonly stage: PixiStage,
    readonly pilot: Pilot,
  ) {
    const view = pilot.view.peek();
    this.trail = trailOf(view.glossary.tiles);
    stage.chart = {
      pitch: 2 * TILE_RADIUS,
      isRound: true,
      centre: (tile) => this.trail.points[tile],
      under: (point) => tileUnder(this.trail, point),
    };
    this.halo = stage.atlas.glow(TOKEN_SIZE * 1.6, colour('gold'));
    for (const { seat } of view.players) {
      const token = new Token(stage.atlas, seat, classAt(view, seat).icon, TOKEN_SIZE);
      this.tokens.set(seat, this.figures.addChild(token));
    }
    const ground = new Backdrop(stage, this.trail.bounds, (pen) => paintBoard(pen, this.trail));
    stage.world.addChild(ground, this.marks, this.targets, this.figures);
    stage.frame(this.trail.bounds, SMALLEST_ZOOM);
    stage.listen({
      hover: (point) => {
        pilot.lookedAt.value = point && tileUnder(this.trail, point);
      },
      click: (point) => {
        const tile = tileUnder(this.trail, point);
        if (tile === undefined) return;
        const choices = pilot.choices.peek();
        const choice =
          choices.find((each) => each.tile === tile) ??
          choices.find(({ landing }) => landing === tile);
        if (choice) pilot.client.submit([choice.command]);
      },
      cancel: () => pilot.dismiss(),
    });
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    return stopAll(
      effect(() => this.show(this.pilot.view.value)),
      effect(() => this.showTargets()),
      this.pilot.lookedAt.subscribe((tile) => this.explain(tile)),
    );
  }

  token(seat: number): Token {
    return this.tokens.get(seat) as Token;
  }

  /** Where a token stands on a tile: above its middle, so that the tile can still be read. */
  standing(tile: number, offset = 0): Point {
    const { x, y } = this.trail.points[tile];
    return { x: x + offset, y: y - TILE_RADIUS * 0.62 };
  }

  /** Puts the glow behind the token of the seat whose turn it is. */
  spotlight(seat: number): void {
    this.halo.removeFromParent();
    for (const [each, token] of this.tokens) token.zIndex = each === seat ? 1 : 0;
    this.tokens.get(seat)?.addChildAt(this.halo, 0);
  }

  private show(view: RaceView): void {
    const { atlas } = this.stage;
    for (const player of view.players) {
      const crowd = view.players.filter(({ tile }) => tile === player.tile);
      const gap = Math.min(42, 110 / crowd.length);
      const token = this.token(player.seat);
      token.showIcon(classAt(view, player.seat).icon);
      token.position = this.standing(
        player.tile,
        (crowd.indexOf(player) - (crowd.length - 1) / 2) * gap,
      );
      token.angle = player.isDown ? 70 : 0;
      if (player.seat === view.active) this.stage.follow(token.position);
    }
    this.spotlight(view.active);
    empty(this.marks);
    for (const tile of view.traps)
      this.mark(tile, plate(atlas, 'wolf-trap', MARK_SIZE, colour('night')), 1);
    for (const { tile, seat } of view.ambushes)
      this.mark(tile, new Token(atlas, seat, 'hidden', MARK_SIZE * 1.08), -1);
    for (const { tile, enemy } of view.lurking)
      this.mark(
        tile,
        plate(atlas, view.glossary.enemies[enemy].icon, MARK_SIZE, colour('harm')),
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
    const ring = (tile: number, size: number, width: number): void => {
      const { x, y } = this.trail.points[tile];
      this.targets
        .circle(x, y, TILE_RADIUS * size)
        .fill({ color: colour('reach'), alpha: 0.2 })
        .stroke({ color: colour('reach'), width });
    };
    for (const { tile, landing = tile } of this.pilot.choices.value) {
      if (tile === undefined || landing === undefined) continue;
      if (landing !== tile) ring(tile, 1.2, 3);
      ring(landing, 1.4, 8);
    }
    const lookedAt = this.pilot.lookedAt.value;
    if (lookedAt !== undefined) {
      const { x, y } = this.trail.points[lookedAt];
      this.targets.circle(x, y, TILE_RADIUS * 1.25).stroke({ color: colour('cream'), width: 4 });
    }
    this.stage.redraw();
  }

  private explain(tile: number | undefined): void {
    const view = this.pilot.view.peek();
    const { tiles, enemies } = view.glossary;
    const notes = [
      ...view.lurking
        .filter((each) => each.tile === tile)
        .map(({ enemy }) => `A ${enemies[enemy].name} waits here.`),
      ...view.ambushes
        .filter((each) => each.tile === tile)
        .map(({ seat }) => `${classAt(view, seat).name} lies in Ambush.`),
      ...view.traps.filter((each) => each === tile).map(() => 'A Trap is set here.'),
    ];
    this.pilot.about.value =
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
