import type { ReadonlySignal } from '@preact/signals';
import { Application, Container, type PointData, Ticker } from 'pixi.js';
import { Viewport } from 'pixi-viewport';
import type { AnimationClock } from '../animation-clock.ts';
import { Atlas } from './atlas.ts';
import type { Bounds } from './canvas.ts';
import { fontOf } from './labels.ts';
import { pixelRatio } from './pixel-ratio.ts';

/** A press that travels further than this many pixels is a drag of the camera, not a click. */
const CLICK_SLACK = 6;
const MAX_ZOOM = 2.5;
/** The camera follows whatever comes within this share of the screen from its edge. */
const FOLLOW_MARGIN = 0.18;
/** The camera is at rest once it has not moved for this long. */
const REST_MS = 150;

/** What the pointer does on a board. The tile is undefined where the chart has none. The point is in board units. */
export interface BoardInput {
  hover(tile: number | undefined, point?: PointData): void;
  click(tile: number | undefined, point?: PointData): void;
  /** A right click. */
  cancel(): void;
}

/** Where a board's tiles lie, in board units, for whatever draws on it without knowing the game. */
export interface Chart {
  /** How wide a tile is. */
  readonly pitch: number;
  readonly isRound?: boolean;
  centre(tile: number): PointData;
  under(point: PointData): number | undefined;
}

/**
 * A Pixi canvas that fills its element, with a camera. It draws only when something changes.
 * `StageView` makes it.
 */
export class PixiStage {
  /** The camera. A board adds its layers to this. */
  readonly viewport: Viewport;
  /** Above the board: numbers, sparks and missiles. */
  readonly effects = new Container();
  readonly atlas = new Atlas();
  /** Called when the camera has stopped somewhere new, so that what it shows can be painted sharply. */
  onCameraRest: (() => void) | undefined;
  /** Called after each frame, for whatever in the page must keep up with the camera. */
  readonly onDrawn = new Set<() => void>();
  /** The board sets it, so that clicks find their tiles and the overlay can draw. */
  chart: Chart | undefined;
  /** @internal While it is set, a click on a tile comes here and not to the board. */
  clickInterceptor: ((tile: number) => void) | undefined;
  private defaultHeight = Number.POSITIVE_INFINITY;
  private maxHeight = Number.POSITIVE_INFINITY;
  private bounds: Bounds = { x: 0, y: 0, width: 0, height: 0 };
  private minZoom = 0;
  /** The zoom at this size of screen, had the player left it alone. */
  private defaultZoom = 1;
  private lastCamera = '';
  private restTimer: number | undefined;
  private readonly resizeObserver = new ResizeObserver(() => this.resize());
  private readonly listeners = new AbortController();
  private readonly stopWatchingRatio: () => void;

  private constructor(
    private readonly app: Application,
    readonly host: HTMLElement,
    readonly animationClock: AnimationClock,
  ) {
    this.viewport = new Viewport({
      events: app.renderer.events,
      noTicker: true,
      passiveWheel: false,
    });
    this.viewport.drag({ wheel: false }).pinch().wheel();
    this.viewport.on('moved', () => this.clampCamera());
    this.viewport.on('zoomed', () => this.clampCamera());
    this.viewport.sortableChildren = true;
    this.effects.zIndex = 1;
    this.viewport.interactiveChildren = false;
    // Without its ticker, the viewport would take a drag only on the part that it showed first.
    this.viewport.hitArea = { contains: () => true };
    app.stage.addChild(this.viewport).addChild(this.effects);
    animationClock.skipping = false;
    animationClock.onFrame = () => this.render();
    host.append(app.canvas);
    this.resizeObserver.observe(host);
    // A move to another screen changes the ratio and leaves the element's size alone.
    this.stopWatchingRatio = pixelRatio().subscribe(() => this.resize());
    app.canvas.addEventListener('webglcontextrestored', () => this.redraw(), this.listeners);
  }

  /** @internal */
  static async create(host: HTMLElement, animationClock: AnimationClock): Promise<PixiStage> {
    const app = new Application();
    await Promise.all([
      app.init({ autoStart: false, backgroundAlpha: 0, antialias: true, autoDensity: true }),
      document.fonts.load(fontOf(16)),
    ]);
    // Pixi's housekeeping would otherwise ask for a frame sixty times a second, for ever.
    Ticker.system.stop();
    return new PixiStage(app, host, animationClock);
  }

  /** Device pixels to a board unit. */
  get pixelsPerUnit(): number {
    return this.viewport.scaled * devicePixelRatio;
  }

  /** Shows all of `bounds`, unless that would make things smaller than `minZoom`. */
  frame(bounds: Bounds, minZoom: number): void {
    this.bounds = bounds;
    this.minZoom = minZoom;
    this.resize();
  }

  /** For a board that scrolls: it starts out showing this many board units from top to bottom, and zooms out to `maxHeight`. */
  frameScrolling(bounds: Bounds, height: number, maxHeight = Number.POSITIVE_INFINITY): void {
    this.defaultHeight = height;
    this.maxHeight = maxHeight;
    this.frame(bounds, 0);
  }

  /** Asks for a frame. Call it after changing anything outside an animation. */
  redraw(): void {
    this.animationClock.requestFrame();
  }

  /** Pans, if need be, to keep a point well inside the screen. */
  follow(point: PointData, ms = 260): Promise<void> {
    const { viewport } = this;
    const start = viewport.center;
    const slack = (span: number): number => span * (0.5 - FOLLOW_MARGIN);
    const isInside =
      Math.abs(point.x - start.x) <= slack(viewport.worldScreenWidth) &&
      Math.abs(point.y - start.y) <= slack(viewport.worldScreenHeight);
    return isInside ? Promise.resolve() : this.panTo(point, ms);
  }

  /** Brings a point as near to the middle of the screen as the board's edges allow. */
  panTo(point: PointData, ms: number): Promise<void> {
    const { viewport } = this;
    const start = viewport.center;
    const end = this.clampCentre(point);
    if (Math.abs(end.x - start.x) < 1 && Math.abs(end.y - start.y) < 1) return Promise.resolve();
    this.redraw();
    return this.animationClock.play(ms, (done) => {
      viewport.moveCenter(start.x + (end.x - start.x) * done, start.y + (end.y - start.y) * done);
    });
  }

  /** Follows a tile, such as a steered cursor's, until the returned function is called. */
  track(tile: ReadonlySignal<number | undefined>): () => void {
    return tile.subscribe((to) => {
      if (to !== undefined && this.chart) this.follow(this.chart.centre(to));
    });
  }

  /** Sends the pointer's moves and clicks to a controller, as tiles. */
  listen(input: BoardInput): void {
    const { canvas } = this.app;
    const under = (event: MouseEvent): [tile: number | undefined, point: PointData] => {
      const point = this.viewport.toWorld(event.offsetX, event.offsetY);
      return [this.chart?.under(point), point];
    };
    let pressed: PointerEvent | undefined;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handler: (event: HTMLElementEventMap[Type]) => void,
    ): void => canvas.addEventListener(type, handler, this.listeners);
    on('pointermove', (event) => input.hover(...under(event)));
    on('pointerleave', () => input.hover(undefined));
    on('pointerdown', (event) => {
      pressed = event;
    });
    on('click', (event) => {
      const travel = Math.hypot(
        event.x - (pressed?.x ?? event.x),
        event.y - (pressed?.y ?? event.y),
      );
      if (travel > CLICK_SLACK) return;
      const [tile, point] = under(event);
      if (this.clickInterceptor === undefined) input.click(tile, point);
      else if (tile !== undefined) this.clickInterceptor(tile);
    });
    on('contextmenu', (event) => {
      event.preventDefault();
      input.cancel();
    });
  }

  /** @internal */
  destroy(): void {
    this.animationClock.skipping = true;
    this.animationClock.finish();
    this.animationClock.onFrame = undefined;
    this.resizeObserver.disconnect();
    this.stopWatchingRatio();
    this.listeners.abort();
    clearTimeout(this.restTimer);
    // Animations that were under way run to their end first, while their pieces still exist.
    setTimeout(() => {
      this.app.destroy({ removeView: true }, { children: true });
      this.atlas.destroy();
    });
  }

  private get fittingZoom(): number {
    const { viewport, bounds } = this;
    return Math.min(viewport.screenWidth / bounds.width, viewport.screenHeight / bounds.height);
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.host;
    if (clientWidth === 0 || clientHeight === 0 || this.bounds.width === 0) return;
    const { viewport, app } = this;
    const centre = viewport.center;
    const magnification = viewport.scaled / this.defaultZoom;
    app.renderer.resize(clientWidth, clientHeight, devicePixelRatio);
    viewport.resize(clientWidth, clientHeight);
    const fitting = this.fittingZoom;
    viewport.clampZoom({
      minScale: Math.max(fitting, clientHeight / this.maxHeight),
      maxScale: Math.max(fitting, 1, clientHeight / this.defaultHeight) * MAX_ZOOM,
    });
    this.defaultZoom = Math.max(fitting, this.minZoom, clientHeight / this.defaultHeight);
    viewport.setZoom(this.defaultZoom * magnification).moveCenter(this.clampCentre(centre));
    this.sharpen();
    // Resizing has blanked the canvas, so it cannot wait for the next frame.
    this.render();
  }

  private render(): void {
    this.app.render();
    for (const listener of this.onDrawn) listener();
    const { x, y, scaled } = this.viewport;
    const camera = `${x} ${y} ${scaled}`;
    if (camera === this.lastCamera) return;
    this.lastCamera = camera;
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => this.sharpen(), REST_MS);
  }

  private sharpen(): void {
    if (this.atlas.sharpen(this.pixelsPerUnit)) this.redraw();
    this.onCameraRest?.();
  }

  /** The nearest camera centre to `point` that keeps the board on the screen. */
  private clampCentre(point: PointData): PointData {
    const { viewport, bounds } = this;
    const within = (value: number, start: number, length: number, shown: number): number => {
      const leeway = Math.max(0, length - shown) / 2;
      const middle = start + length / 2;
      return Math.max(middle - leeway, Math.min(middle + leeway, value));
    };
    return {
      x: within(point.x, bounds.x, bounds.width, viewport.worldScreenWidth),
      y: within(point.y, bounds.y, bounds.height, viewport.worldScreenHeight),
    };
  }

  private clampCamera(): void {
    this.viewport.moveCenter(this.clampCentre(this.viewport.center));
    this.redraw();
  }
}
