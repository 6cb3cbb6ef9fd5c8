import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { PointData } from 'pixi.js';
import type { BoardInfo, Piece } from '../../../defaults/tabletop.ts';
import { BoardCursor } from '../../input/cursor.ts';
import type { BoardInput } from '../../stage/stage.ts';
import type { TabletopController, Target } from '../parts.ts';
import { distance, type Geometry, geometryOf } from './geometry.ts';
import { isOnBoard, standingsOf, TOKEN_SIZE } from './tokens.ts';

/** An arrow key steps to a neighbour that lies within about 37° of its way. */
const STEP_ALIGNMENT = 0.8;

/** Turns the pointer and the keys into targets for the controller. */
export class BoardPointer implements BoardInput {
  readonly geometry: Geometry;
  readonly cursor = new BoardCursor();
  /** The pieces on the cursor's tile, the one that is pointed at first. */
  readonly pieces = signal<readonly string[]>([]);
  /** Where the viewer's piece is, if they have only one. */
  readonly ownTile: ReadonlySignal<number | undefined> = computed(() => this.ownPiece()?.tile);
  readonly hintedTile: ReadonlySignal<number | undefined> = computed(
    () => this.tilesThatAre('hinted')[0],
  );
  private readonly words: readonly string[];
  private tiles: Map<string, number> | undefined;
  private pointed = '';

  constructor(private readonly controller: TabletopController) {
    const board = controller.view.peek().legend.board as BoardInfo;
    this.words = board.words;
    this.geometry = geometryOf(board);
  }

  /** The keys have put the cursor where it is, so Enter is the board's. */
  get isSteered(): boolean {
    const { tile, steered } = this.cursor;
    return tile.value !== undefined && tile.value === steered.value;
  }

  hover(tile: number | undefined, point?: PointData): void {
    this.cursor.reset(tile);
    this.point(this.targetsAt(tile, point));
  }

  click(tile: number | undefined, point?: PointData): void {
    if (tile === undefined) this.cancel();
    else this.controller.pick(...this.targetsAt(tile, point));
  }

  cancel(): void {
    this.controller.cancel();
  }

  /** Picks what the cursor is on. */
  enter(): void {
    this.controller.pick(...this.targetsAt(this.cursor.tile.peek(), undefined, this.pieces.peek()));
  }

  /** An arrow key. It steps the viewer's piece where that can mean only one thing, or else moves the cursor. */
  press(across: number, down: number, mayStep: boolean): void {
    const from = this.cursor.steered.peek() ?? this.stepOrigin();
    const ways =
      from === undefined || !mayStep || this.isSteered ? [] : this.steps(from, across, down);
    if (ways.length === 1) {
      this.hover(undefined);
      this.click(ways[0]);
      return;
    }
    const tile = this.cursor.tile.peek() ?? from;
    this.steer(tile === undefined ? this.startTile() : (this.towards(tile, across, down) ?? tile));
  }

  /** Moves the cursor to the next thing that can be picked, and through the pieces that share a tile. */
  cycle(): void {
    const { piece: states } = this.controller.targets.peek();
    const legal = this.pieces.peek().filter((word) => states.has(word));
    const next = legal.filter((word) => word > legal[0]).sort()[0];
    if (this.isSteered && next) {
      this.point(this.targetsAt(this.cursor.tile.peek(), undefined, [next]));
      return;
    }
    this.cursor.cycle(
      this.tilesThatAre('legal', 'hinted')
        .sort((a, b) => a - b)
        .map((tile) => ({ tile })),
    );
    this.steer(this.cursor.tile.peek());
  }

  /** Where the camera and the cursor begin: on the viewer's piece, on something legal, or in the middle. */
  startTile(): number {
    const { bounds } = this.geometry;
    const { viewer } = this.controller.client.snapshot.peek();
    const pieces = this.controller.tabletop.peek().pieces.filter(isOnBoard);
    const legal = this.tilesThatAre('picked').concat(this.tilesThatAre('legal', 'hinted'));
    const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
    const own = this.ownTile.peek() ?? pieces.find(({ owner }) => owner === viewer)?.tile;
    const isFew = legal.length > 0 && legal.length < this.words.length / 2;
    return (
      (isFew && this.ownTile.peek() === undefined ? legal[0] : own) ??
      this.geometry.under(middle) ??
      0
    );
  }

  private steer(tile: number | undefined): void {
    this.cursor.steer(tile);
    this.point(this.targetsAt(tile));
  }

  private point(targets: readonly Target[]): void {
    const pointed = JSON.stringify(targets);
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    this.pieces.value = targets.filter(({ kind }) => kind === 'piece').map(({ word }) => word);
    this.controller.point(...targets);
  }

  /** The pieces come first, from the nearest, unless the pointer is on the bare part of their tile, or that is a step away. */
  private targetsAt(
    tile: number | undefined,
    point?: PointData,
    first: readonly string[] = [],
  ): Target[] {
    if (tile === undefined) return [];
    const { view, tabletop } = this.controller;
    const here = tabletop.peek().pieces.filter((piece) => piece.tile === tile);
    const standings = [...standingsOf(this.geometry, view.peek().legend, here).values()]
      .map((standing) => ({
        word: standing.piece.word,
        away: point
          ? distance(standing, point) / standing.scale
          : Number(standing.piece.word !== first[0]),
      }))
      .sort((a, b) => a.away - b.away);
    const pieces = standings.map(({ word }): Target => ({ kind: 'piece', word }));
    const ground: Target = { kind: 'tile', word: this.words[tile] };
    const isStep =
      this.stepOrigin() !== undefined && this.controller.targets.peek().tile.has(ground.word);
    return isStep || standings[0]?.away > TOKEN_SIZE / 2
      ? [ground, ...pieces]
      : [...pieces, ground];
  }

  /** The tiles that are targets in these states, or on which such a piece stands. */
  private tilesThatAre(...wanted: readonly string[]): number[] {
    const { tile: tiles, piece: pieces } = this.controller.targets.value;
    const words = [...tiles].filter(([, state]) => wanted.includes(state));
    if (words.length > 0) this.tiles ??= new Map(this.words.map((word, tile) => [word, tile]));
    return [
      ...this.controller.tabletop.value.pieces
        .filter(isOnBoard)
        .filter(({ word }) => wanted.includes(pieces.get(word) ?? 'idle'))
        .map(({ tile }) => tile),
      ...words.flatMap(([word]) => this.tiles?.get(word) ?? []),
    ];
  }

  /** In a game for one, a piece that is the only one of its kind counts as the player's. */
  private ownPiece(): (Piece & { tile: number }) | undefined {
    const { tabletop, view, client } = this.controller;
    const { viewer, currentSeat } = client.snapshot.value;
    const seat = viewer >= 0 ? viewer : Math.max(0, currentSeat);
    const pieces = tabletop.value.pieces.filter(isOnBoard);
    const own = pieces.filter(({ owner }) => owner === seat);
    if (own.length > 0 || view.value.legend.seats.length > 1)
      return own.length === 1 ? own[0] : undefined;
    return pieces.find(({ label, group }) => label === group);
  }

  /** The tile of the viewer's one piece, if every legal tile is beside it. */
  private stepOrigin(): number | undefined {
    const from = this.ownTile.peek();
    if (from === undefined) return undefined;
    const { tile: tiles, piece: pieces } = this.controller.targets.peek();
    const near = [from, ...this.geometry.neighbours(from)].filter((tile) =>
      tiles.has(this.words[tile]),
    );
    // While nothing is legal, as between two steps, a held key must not wander off as a cursor.
    return near.length === tiles.size && (tiles.size > 0 || pieces.size === 0) ? from : undefined;
  }

  /** The cosine of the angle between a key's way and the way from one tile to another. */
  private alignment(from: number, to: number, across: number, down: number): number {
    const [start, end] = [this.geometry.centre(from), this.geometry.centre(to)];
    const along = (end.x - start.x) * across + (end.y - start.y) * down;
    return along / (distance(start, end) * Math.hypot(across, down));
  }

  private steps(from: number, across: number, down: number): number[] {
    return this.geometry
      .neighbours(from)
      .filter((next) => this.alignment(from, next, across, down) > STEP_ALIGNMENT);
  }

  /** The tile that is nearest in a direction. Going up or down hexes zigzags, and so keeps its column. */
  private towards(from: number, across: number, down: number): number | undefined {
    const { geometry } = this;
    if (geometry.beside) return geometry.beside(from, across, down);
    const start = geometry.centre(from);
    const isEvenRow = Math.round(start.y / (geometry.pitch * Math.sin(Math.PI / 3))) % 2 === 0;
    const lean = geometry.kind === 'hexes' && across === 0 ? (isEvenRow ? 0.05 : -0.05) : 0;
    let [best, leastCost]: [number | undefined, number] = [undefined, Infinity];
    for (const tile of this.words.keys()) {
      const alignment = this.alignment(from, tile, across + lean, down);
      const cost = distance(start, geometry.centre(tile)) / alignment ** 2;
      if (alignment > 0.55 && cost < leastCost) [best, leastCost] = [tile, cost];
    }
    return best;
  }
}
