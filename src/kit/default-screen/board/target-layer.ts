import { Container } from 'pixi.js';
import type { Tabletop } from '../../../defaults/tabletop.ts';
import type { Atlas } from '../../stage/atlas.ts';
import { clearLayer } from '../../stage/labels.ts';
import type { TabletopController } from '../parts.ts';
import type { Geometry } from './geometry.ts';
import { CURSOR, DOT, pieceHighlight, STAR, tileHighlight } from './highlights.ts';
import { spriteOf } from './pictures.ts';
import { TileLayer } from './tile-layer.ts';
import type { TileLooks } from './tile-looks.ts';
import { standingsOf } from './tokens.ts';

/** A glow on more than this share of the tiles, or on a board this small, would only be glare. */
const GLARE = { share: 0.5, tiles: 16 };

/** What is legal, picked or hinted, and the cursor. */
export class TargetLayer extends Container {
  /** Its part that goes over the pieces. */
  readonly over = new Container();
  private readonly tiles: TileLayer;
  private readonly stars: TileLayer;
  private readonly crowdRings = new Container();
  private readonly outline: Container;
  private readonly rings = new Container();

  constructor(
    private readonly atlas: Atlas,
    private readonly geometry: Geometry,
  ) {
    super();
    this.tiles = new TileLayer(atlas, geometry);
    this.outline = spriteOf(atlas, geometry, CURSOR);
    this.stars = new TileLayer(atlas, geometry);
    this.addChild(this.tiles, this.outline, this.rings);
    this.over.addChild(this.crowdRings, this.stars);
  }

  reveal(tiles: ReadonlySet<number>): void {
    this.tiles.reveal(tiles);
    this.stars.reveal(tiles);
  }

  /** Steps get only dots, since they change with every key. */
  show(
    { tile: tiles, piece: pieces }: TabletopController['targets']['value'],
    tabletop: Tabletop,
    looks: TileLooks,
    areSteps: boolean,
  ): void {
    const { atlas, geometry, rings, crowdRings } = this;
    const { words } = looks.board;
    const isGlaring = tiles.size > GLARE.share * words.length || words.length <= GLARE.tiles;
    const isDotEnough = geometry.kind !== 'graph' && (areSteps || isGlaring);
    const taken = new Set(tabletop.pieces.map(({ tile }) => tile));
    this.tiles.show((tile) => {
      const state = tiles.get(words[tile]);
      if (state === undefined) return { pictures: [] };
      const hasDot = state === 'legal' && !taken.has(tile) && looks.isBare(tabletop.layers, tile);
      if (!hasDot) return { pictures: [tileHighlight(state)] };
      return { pictures: isDotEnough ? [DOT] : [tileHighlight(state), DOT] };
    });
    this.stars.show((tile) => ({ pictures: tiles.get(words[tile]) === 'hinted' ? [STAR] : [] }));
    clearLayer(rings);
    clearLayer(crowdRings);
    if (pieces.size === 0) return;
    for (const [word, { x, y, scale }] of standingsOf(geometry, looks.legend, tabletop.pieces)) {
      const state = pieces.get(word);
      if (state === undefined) continue;
      const children = [spriteOf(atlas, geometry, pieceHighlight(state))];
      // In a crowd, the others would cover it.
      (scale < 1 ? crowdRings : rings).addChild(new Container({ x, y, scale, children }));
    }
  }

  showCursor(tile: number | undefined): void {
    this.outline.visible = tile !== undefined;
    if (tile !== undefined) this.outline.position = this.geometry.centre(tile);
  }
}
