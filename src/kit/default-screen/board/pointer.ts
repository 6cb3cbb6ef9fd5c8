import { computed, signal } from '@preact/signals';
import type { PointData } from 'pixi.js';
import type { BoardInfo } from '../../../defaults/tabletop.ts';
import { BoardCursor } from '../../input/cursor.ts';
import type { BoardInput } from '../../stage/stage.ts';
import type { TabletopController, Target, TargetState } from '../parts.ts';
import { stepsTowards, tileTowards, type Way } from './directions.ts';
import { distance, type Geometry, geometryOf } from './geometry.ts';
import { isOnBoard, standingsOf, TOKEN_SIZE } from './tokens.ts';

/** Turns the pointer and the keys into targets for the controller. */
export class BoardPointer implements BoardInput {
  readonly geometry: Geometry;
  readonly cursor = new BoardCursor();
  /** Of the pieces on the cursor's tile, the one that is pointed at. */
  readonly piece = signal<string | undefined>(undefined);
  private readonly onBoard = computed(() =>
    this.controller.tabletop.value.pieces.filter(isOnBoard),
  );

  /** The viewer's piece, if they have only one. In a game for one, it may be in a pool by itself. */
  readonly ownPiece = computed(() => {
    const { viewer, currentSeat } = this.controller.client.snapshot.value;
    const seat = viewer >= 0 ? viewer : Math.max(0, currentSeat);
    const own = this.onBoard.value.filter(({ owner }) => owner === seat);
    if (own.length === 0 && this.controller.view.value.legend.seats.length === 1)
      return this.onBoard.value.find(({ label, group }) => label === group);
    return own.length === 1 ? own[0] : undefined;
  });
  readonly ownTile = computed(() => this.ownPiece.value?.tile);
  readonly hintedTile = computed<number | undefined>(() => this.tilesThatAre('hinted')[0]);

  /** The tile of the viewer's piece, if every legal tile is beside it. */
  readonly stepOrigin = computed(() => {
    const from = this.ownTile.value;
    const { tile: tiles } = this.controller.targets.value;
    if (from === undefined) return undefined;
    // Between two steps nothing is legal, and a held key must not wander off as a cursor.
    if (tiles.size === 0) return this.controller.client.canAct.value ? undefined : from;
    const near = [from, ...this.geometry.neighbours(from)];
    return near.filter((tile) => tiles.has(this.words[tile])).length === tiles.size
      ? from
      : undefined;
  });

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
    return this.cursor.steered.value !== undefined;
  }

  hover(tile: number | undefined, point?: PointData): void {
    this.cursor.reset(tile);
    this.point(point);
  }

  click(tile: number | undefined, point?: PointData): void {
    if (tile === undefined) this.cancel();
    else this.controller.pick(...this.targetsAt(tile, point));
  }

  cancel(): void {
    this.controller.cancel();
  }

  /** Picks what the cursor is on. Where the arrows take steps, they then do so again. */
  enter(): void {
    const wasStep = this.stepOrigin.peek() !== undefined;
    this.controller.pick(...this.targetsAt(this.cursor.tile.peek(), this.piece.peek()));
    if (wasStep) this.hover(undefined);
  }

  /** An arrow key. It takes a step where that can mean only one thing, or else moves the cursor. */
  press(way: Way, mayStep: boolean): void {
    const { geometry, cursor } = this;
    const origin = this.isSteered ? undefined : this.stepOrigin.peek();
    const steps = origin === undefined ? [] : stepsTowards(geometry, origin, way);
    if (origin !== undefined && mayStep && steps.length <= 1) {
      this.hover(undefined);
      if (steps.length === 1) this.click(steps[0]);
      return;
    }
    const from = origin ?? cursor.tile.peek();
    cursor.steer(
      from === undefined ? this.startTile() : (tileTowards(geometry, from, way) ?? from),
    );
    this.point();
  }

  /** Moves the cursor to the next thing that can be picked, one by one through pieces that share a tile. */
  cycle(): void {
    const { cursor } = this;
    const { piece: states } = this.controller.targets.peek();
    const isOpen = (word: string): boolean => states.has(word) && states.get(word) !== 'picked';
    const openHere = (): string[] =>
      this.onBoard
        .peek()
        .flatMap(({ tile, word }) => (tile === cursor.tile.peek() && isOpen(word) ? word : []));
    const here = this.isSteered ? openHere() : [];
    const next = here.at(here.indexOf(this.piece.peek() ?? '') + 1);
    if (next === undefined) {
      const tiles = this.tilesThatAre('legal', 'hinted').sort((a, b) => a - b);
      cursor.cycle(tiles.map((tile) => ({ tile })));
    }
    this.point(next ?? openHere()[0]);
  }

  /** Where the camera and the cursor begin: on what is picked, on a piece of the viewer's, or in the middle. */
  startTile(): number {
    const { bounds } = this.geometry;
    const { viewer } = this.controller.client.snapshot.peek();
    const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
    const own = this.ownPiece.peek() ?? this.onBoard.peek().find(({ owner }) => owner === viewer);
    return this.tilesThatAre('picked')[0] ?? own?.tile ?? this.geometry.under(middle) ?? 0;
  }

  private point(aim?: PointData | string): void {
    const targets = this.targetsAt(this.cursor.tile.peek(), aim);
    const pointed = JSON.stringify(targets);
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    this.piece.value = targets.find(({ kind }) => kind === 'piece')?.word;
    this.controller.point(...targets);
  }

  /**
   * The pieces, from the one that is aimed at by a point or by its word, and then the tile. The tile
   * comes first if the point is on no piece, or if it is a step: a bump is not a shot at who is there.
   */
  private targetsAt(tile: number | undefined, aim?: PointData | string): Target[] {
    if (tile === undefined) return [];
    const { view, targets } = this.controller;
    const here = this.onBoard.peek().filter((piece) => piece.tile === tile);
    const nearest = [...standingsOf(this.geometry, view.peek().legend, here)]
      .map(([word, standing]) => ({
        word,
        away:
          typeof aim === 'object' ? distance(standing, aim) / standing.scale : Number(word !== aim),
      }))
      .sort((a, b) => a.away - b.away);
    const pieces = nearest.map(({ word }): Target => ({ kind: 'piece', word }));
    const ground: Target = { kind: 'tile', word: this.words[tile] };
    const isStep = this.stepOrigin.peek() !== undefined && targets.peek().tile.has(ground.word);
    return isStep || nearest[0]?.away > TOKEN_SIZE / 2 ? [ground, ...pieces] : [...pieces, ground];
  }

  /** The tiles that are targets in these states, or on which such a piece stands. */
  private tilesThatAre(...wanted: readonly TargetState[]): number[] {
    const { tile: tiles, piece: pieces } = this.controller.targets.value;
    const words = [...tiles].filter(([, state]) => wanted.includes(state));
    if (words.length > 0) this.tiles ??= new Map(this.words.map((word, tile) => [word, tile]));
    return [
      ...this.onBoard.value
        .filter(({ word }) => wanted.includes(pieces.get(word) ?? 'idle'))
        .map(({ tile }) => tile),
      ...words.flatMap(([word]) => this.tiles?.get(word) ?? []),
    ];
  }
}
