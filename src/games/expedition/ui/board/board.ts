import { effect } from '@preact/signals';
import { Color, Container } from 'pixi.js';
import {
  Backdrop,
  clearLayer,
  colour,
  type PixiStage,
  SeatTokens,
  type Startable,
  stopAll,
} from 'turnwright/kit';
import type { ExpeditionView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { heroAt, hexAt, landmarksOf } from '../lookup.ts';
import { boundsOf, centreOf, hexUnder, type Point, RADIUS, WIDTH } from './geometry.ts';
import { paintGround } from './ground.ts';
import { endOf, markReach, markRoute, pointOf, ring } from './marks.ts';
import { at, piecesOn } from './pieces.ts';

const TOKEN_SIZES = { token: 62, halo: 62 * 1.55, ripple: 70 };
/** A hex is never drawn narrower than this many rem. */
const MIN_HEX_REM = 4;
const NIGHT = [0.6, 0.64, 0.92];

/** The Pixi scene of one expedition. */
export class Board implements Startable {
  readonly tokens: SeatTokens;
  private readonly ground: Backdrop;
  private readonly lamps = new Container();
  private readonly reach = new Container();
  private readonly pieces = new Container();
  private readonly pointer = new Container();

  /** What the ground shows, which runs ahead of the view while a tile is turning over. */
  private painted: { view: ExpeditionView; key: string; hiddenSlot?: number };
  private framed = 0;

  constructor(
    readonly stage: PixiStage,
    readonly controller: Controller,
  ) {
    const view = controller.view.peek();
    const { places } = view.glossary;
    this.painted = { view, key: '' };
    const seats = view.heroes.map(({ seat }) => ({ seat, icon: heroAt(view, seat).icon }));
    this.tokens = new SeatTokens(stage, seats, TOKEN_SIZES);
    this.ground = new Backdrop(stage, boundsOf(places, 20), (pen) =>
      paintGround(pen, this.painted.view, this.painted.hiddenSlot),
    );

    stage.viewport.addChild(
      this.ground,
      this.lamps,
      this.reach,
      this.pieces,
      this.pointer,
      this.tokens,
    );
    this.frame(view);
    stage.chart = {
      pitch: WIDTH,
      isRound: true,
      centre: (hex) => centreOf(places[hex]),
      under: (point) => hexUnder(places, point),
    };
    stage.listen(controller);
    stage.onDrawn.add(() => this.placeMarkers());
  }

  start(): () => void {
    const { controller, stage } = this;
    return stopAll(
      effect(() => this.show(controller.view.value)),
      effect(() => this.showReach()),
      effect(() => this.showPointer()),
      stage.track(controller.cursor.steered),
      controller.hintedHex.subscribe(async (hex) => {
        if (hex !== undefined) await stage.follow(pointOf(controller.view.peek(), hex));
        this.placeMarkers();
      }),
    );
  }

  /** Where a hero stands on a hex: off its middle if a site is there to be seen. */
  tokenPoint(view: ExpeditionView, hex: number): Point {
    const { x, y } = pointOf(view, hex);
    const aside = hexAt(view, hex)?.site === undefined ? 0 : RADIUS * 0.36;
    return { x: x - aside, y: y - 4 + aside / 3 };
  }

  /** From 0, broad day, to 1. */
  set darkness(share: number) {
    this.ground.tint = new Color(NIGHT.map((part) => 1 + (part - 1) * share));
    this.lamps.alpha = share * 0.22;
  }

  get groundTint(): number {
    return this.ground.tint;
  }

  paint(view: ExpeditionView, hiddenSlot?: number): void {
    const key = JSON.stringify([
      hiddenSlot,
      view.frontier,
      view.hexes.map(({ hex, terrain, site, isRazed }) => [hex, terrain, site, isRazed]),
    ]);
    if (key === this.painted.key) return;
    this.painted = { view, key, hiddenSlot };
    this.ground.repaint();
  }

  /** Takes in the laid tiles, and enough of the slots round them to click on. */
  frame(view: ExpeditionView): void {
    if (view.hexes.length === this.framed) return;
    this.framed = view.hexes.length;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const laid = view.hexes.map(({ hex }) => view.glossary.places[hex]);
    const margin = RADIUS * (view.tilesLeft > 0 ? 1.6 : 0.4);
    this.stage.frame(boundsOf(laid, margin), (MIN_HEX_REM * rem) / (RADIUS * Math.sqrt(3)));
  }

  private show(view: ExpeditionView): void {
    const { atlas } = this.stage;
    this.paint(view);
    this.frame(view);
    this.darkness = Number(view.isNight);
    clearLayer(this.pieces);
    clearLayer(this.lamps);
    for (const hex of view.hexes) {
      const { x, y } = this.pieces.addChild(piecesOn(atlas, view, hex));
      if (hex.site !== undefined && !hex.isRazed)
        this.lamps.addChild(at(atlas.glow(RADIUS * 2.2, '#ffb648'), x, y));
    }
    const standing = view.heroes.map(({ seat, hex }) => ({ seat, tile: hex }));
    this.tokens.place(standing, (hex) => this.tokenPoint(view, hex));
    for (const hero of view.heroes) {
      const token = this.tokens.of(hero.seat);
      token.showIcon(heroAt(view, hero.seat).icon);
      if (hero.seat === view.active) this.stage.follow(token.position);
    }
    this.tokens.highlight(view.active);
    this.stage.redraw();
  }

  private showReach(): void {
    const { atlas } = this.stage;
    const view = this.controller.view.value;
    const { routes = [], buttons = [], picks = [] } = this.controller.prompt.value ?? {};
    clearLayer(this.reach);
    markReach(atlas, this.reach, view, routes);
    for (const { hex } of [...buttons, ...picks])
      if (hex !== undefined)
        this.reach.addChild(ring(atlas, pointOf(view, hex), colour('threat'), 0.22));
    this.stage.redraw();
  }

  private showPointer(): void {
    const { controller } = this;
    const { atlas } = this.stage;
    const route = controller.route.value;
    const hex =
      route?.slot === undefined || controller.cursor.steered.value !== undefined
        ? controller.cursorHex.value
        : endOf(controller.view.value, route);
    clearLayer(this.pointer);
    if (hex !== undefined)
      this.pointer.addChild(ring(atlas, pointOf(controller.view.value, hex), colour('gold'), 0.1));
    if (route !== undefined) markRoute(atlas, this.pointer, controller.view.value, route);
    this.stage.redraw();
  }

  /** Keeps what the page shows over the map in step with the camera. */
  private placeMarkers(): void {
    const { controller } = this;
    const { viewport } = this.stage;
    const view = controller.view.peek();
    const onScreen = (hex: number): Point => viewport.toScreen(pointOf(view, hex));
    const hinted = controller.hintedHex.peek();
    controller.pin.value = hinted === undefined ? undefined : onScreen(hinted);
    controller.signposts.value = landmarksOf(view).flatMap((landmark) => {
      const { x, y } = onScreen(landmark.hex);
      const isInSight = x > 0 && x < viewport.screenWidth && y > 0 && y < viewport.screenHeight;
      const angle = Math.atan2(y - viewport.screenHeight / 2, x - viewport.screenWidth / 2);
      return isInSight ? [] : { ...landmark, angle };
    });
  }
}
