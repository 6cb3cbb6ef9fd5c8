import { effect } from '@preact/signals';
import { Color, Container } from 'pixi.js';
import { colour } from '../../../../kit/palette.ts';
import { Backdrop } from '../../../../kit/stage/backdrop.ts';
import { empty } from '../../../../kit/stage/labels.ts';
import type { PixiStage } from '../../../../kit/stage/stage.ts';
import { Token } from '../../../../kit/stage/token.ts';
import { stopAll } from '../../../../kit/stops.ts';
import type { ExpeditionView } from '../../view.ts';
import type { Guide } from '../guide.ts';
import { heroAt, hexAt } from '../lookup.ts';
import { boundsOf, centreOf, hexUnder, type Point, RADIUS, WIDTH } from './geometry.ts';
import { paintTable } from './ground.ts';
import { endOf, markReach, markRoute, pointOf, ring } from './marks.ts';
import { at, piecesOn } from './pieces.ts';

const TOKEN_SIZE = 62;
/** A hex is never drawn narrower than this many rem. */
const SMALLEST_HEX_REM = 4;
const NIGHT = [0.6, 0.64, 0.92];

/** The Pixi scene of one expedition. */
export class Board {
  readonly tokens: readonly Token[];
  private readonly ground: Backdrop;
  private readonly lamps = new Container();
  private readonly reach = new Container();
  private readonly pieces = new Container();
  private readonly pointer = new Container();
  private readonly halo: Container;
  /** What the ground shows, which runs ahead of the view while a tile is turning over. */
  private painted: { view: ExpeditionView; key: string; hiddenSlot?: number };
  private framed = 0;

  constructor(
    readonly stage: PixiStage,
    readonly guide: Guide,
  ) {
    const view = guide.view.peek();
    const { places } = view.glossary;
    this.painted = { view, key: '' };
    this.tokens = view.heroes.map(
      ({ seat }) => new Token(stage.atlas, seat, heroAt(view, seat).icon, TOKEN_SIZE),
    );
    this.halo = stage.atlas.glow(TOKEN_SIZE * 1.55, colour('gold'));
    this.ground = new Backdrop(stage, boundsOf(places, 20), (pen) =>
      paintTable(pen, this.painted.view, this.painted.hiddenSlot),
    );
    const tokens = new Container({ sortableChildren: true, children: [...this.tokens] });
    stage.world.addChild(this.ground, this.lamps, this.reach, this.pieces, this.pointer, tokens);
    this.frame(view);
    stage.chart = {
      pitch: WIDTH,
      isRound: true,
      centre: (hex) => centreOf(places[hex]),
      under: (point) => hexUnder(places, point),
    };
    stage.listen({
      hover: (point) => {
        guide.pointed.value = point && hexUnder(places, point);
      },
      click: (point) => guide.chooseHex(hexUnder(places, point)),
      cancel: () => guide.dismiss(),
    });
    for (const change of ['moved', 'zoomed'] as const)
      stage.world.on(change, () => this.placePin());
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    const { guide, stage } = this;
    return stopAll(
      effect(() => this.show(guide.view.value)),
      effect(() => this.showReach()),
      effect(() => this.showPointer()),
      guide.cursor.subscribe(
        (hex) => hex === undefined || stage.follow(pointOf(guide.view.peek(), hex)),
      ),
      guide.hintedHex.subscribe(async (hex) => {
        if (hex !== undefined) await stage.follow(pointOf(guide.view.peek(), hex));
        this.placePin();
      }),
    );
  }

  /** Where a hero stands on a hex: off its middle if a site is there to be seen. */
  standing(view: ExpeditionView, hex: number, offset = 0): Point {
    const { x, y } = pointOf(view, hex);
    const aside = hexAt(view, hex)?.site === undefined ? 0 : RADIUS * 0.36;
    return { x: x + offset - aside, y: y - 4 + aside / 3 };
  }

  /** Puts the glow behind the hero whose turn it is. */
  spotlight(seat: number): void {
    this.halo.removeFromParent();
    for (const [each, token] of this.tokens.entries()) token.zIndex = Number(each === seat);
    this.tokens[seat]?.addChildAt(this.halo, 0);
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
    this.stage.frame(boundsOf(laid, margin), (SMALLEST_HEX_REM * rem) / (RADIUS * Math.sqrt(3)));
  }

  private show(view: ExpeditionView): void {
    const { atlas } = this.stage;
    this.paint(view);
    this.frame(view);
    this.darkness = Number(view.isNight);
    empty(this.pieces);
    empty(this.lamps);
    for (const hex of view.hexes) {
      const { x, y } = this.pieces.addChild(piecesOn(atlas, view, hex));
      if (hex.site !== undefined && !hex.isRazed)
        this.lamps.addChild(at(atlas.glow(RADIUS * 2.2, '#ffb648'), x, y));
    }
    for (const hero of view.heroes) {
      const crowd = view.heroes.filter(({ hex }) => hex === hero.hex);
      const token = this.tokens[hero.seat];
      token.showIcon(heroAt(view, hero.seat).icon);
      token.position = this.standing(
        view,
        hero.hex,
        (crowd.indexOf(hero) - (crowd.length - 1) / 2) * (70 / crowd.length),
      );
      token.scale.set(crowd.length > 1 && hero.seat !== view.active ? 0.75 : 1);
      if (hero.seat === view.active) this.stage.follow(token.position);
    }
    this.spotlight(view.active);
    this.stage.redraw();
  }

  private showReach(): void {
    const { atlas } = this.stage;
    const view = this.guide.view.value;
    const { routes = [], buttons = [], picks = [] } = this.guide.ask.value ?? {};
    empty(this.reach);
    markReach(atlas, this.reach, view, routes);
    for (const { hex } of [...buttons, ...picks])
      if (hex !== undefined)
        this.reach.addChild(ring(atlas, pointOf(view, hex), colour('threat'), 0.22));
    this.stage.redraw();
  }

  private showPointer(): void {
    const { guide } = this;
    const { atlas } = this.stage;
    const route = guide.route.value;
    const hex =
      route?.slot === undefined || guide.cursor.value !== undefined
        ? guide.attended.value
        : endOf(guide.view.value, route);
    empty(this.pointer);
    if (hex !== undefined)
      this.pointer.addChild(ring(atlas, pointOf(guide.view.value, hex), colour('gold'), 0.1));
    if (route !== undefined) markRoute(atlas, this.pointer, guide.view.value, route);
    this.stage.redraw();
  }

  private placePin(): void {
    const hex = this.guide.hintedHex.peek();
    this.guide.pin.value =
      hex === undefined
        ? undefined
        : this.stage.world.toScreen(pointOf(this.guide.view.peek(), hex));
  }
}
