import { effect } from '@preact/signals';
import { Container, Graphics } from 'pixi.js';
import { colour } from '../../../../kit/palette.ts';
import { Backdrop } from '../../../../kit/stage/backdrop.ts';
import { empty } from '../../../../kit/stage/labels.ts';
import type { Stage } from '../../../../kit/stage/stage.ts';
import { Token } from '../../../../kit/stage/token.ts';
import { type Point, TILE_RADIUS, type Trail, tileUnder, trailOf } from '../../layout.ts';
import type { RaceView } from '../../view.ts';
import { classAt, tileName } from '../lookup.ts';
import type { Pilot } from '../pilot.ts';
import { paintBoard } from './trail.ts';

const TOKEN_SIZE = 78;
const SMALLEST_ZOOM = 0.38;
const MARK_SIZE = 44;

/** The Pixi scene of one race. */
export class Board {
  readonly trail: Trail;
  readonly tokens = new Map<number, Token>();
  private readonly halo: Container;
  private readonly marks = new Container();
  private readonly figures = new Container({ sortableChildren: true });
  private readonly targets = new Graphics();

  constructor(
    readonly stage: Stage,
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
    const ground = new Backdrop(stage, this.trail.bounds, (pen) => paintBoard(pen, this.trail));
    stage.world.addChild(ground, this.marks, this.targets, this.figures);
    stage.frame(this.trail.bounds, SMALLEST_ZOOM);
    stage.listen({
      hover: (point) => this.explain(point && tileUnder(this.trail, point)),
      click: (point) => {
        const tile = tileUnder(this.trail, point);
        if (tile === undefined) return;
        const choices = pilot.choices.peek();
        const choice =
          choices.find((each) => each.tile === tile) ??
          choices.find(({ landing }) => landing === tile);
        if (choice) pilot.table.submit([choice.command]);
      },
      cancel: () => pilot.dismiss(),
    });
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    const stops = [
      effect(() => this.show(this.pilot.view.value)),
      effect(() => this.showTargets()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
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

  /** A designer can change a player's class, which then needs a new token. */
  private tokenFor(view: RaceView, seat: number): Token {
    const { icon } = classAt(view, seat);
    const known = this.tokens.get(seat);
    if (known?.label === icon) return known;
    this.halo.removeFromParent();
    known?.destroy({ children: true });
    const token = this.figures.addChild(new Token(this.stage.atlas, seat, icon, TOKEN_SIZE));
    token.label = icon;
    this.tokens.set(seat, token);
    return token;
  }

  private show(view: RaceView): void {
    for (const player of view.players) {
      const crowd = view.players.filter(({ tile }) => tile === player.tile);
      const gap = Math.min(42, 110 / crowd.length);
      const token = this.tokenFor(view, player.seat);
      token.position = this.standing(
        player.tile,
        (crowd.indexOf(player) - (crowd.length - 1) / 2) * gap,
      );
      token.angle = player.isDown ? 70 : 0;
      if (player.seat === view.active) this.stage.follow(token.position);
    }
    this.spotlight(view.active);
    empty(this.marks);
    for (const tile of view.traps) this.mark(tile, this.plate('wolf-trap', 'night'), 1);
    for (const { tile, seat } of view.ambushes)
      this.mark(tile, new Token(this.stage.atlas, seat, 'hidden', MARK_SIZE * 1.15), -1);
    for (const { tile, enemy } of view.lurking)
      this.mark(tile, this.plate(view.glossary.enemies[enemy].icon, 'harm'), 0);
    this.stage.redraw();
  }

  private plate(icon: string, fill: string): Container {
    const disc = new Graphics()
      .circle(0, 0, MARK_SIZE / 2)
      .fill(colour(fill))
      .stroke({ color: colour('cream'), width: 3 });
    return new Container({
      children: [disc, this.stage.atlas.icon(icon, MARK_SIZE * 0.72, colour('cream'))],
    });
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
            text: [tiles[tile].text, ...notes, `${tiles[tile].toGoal} from the summit.`].join(' '),
          };
  }
}
