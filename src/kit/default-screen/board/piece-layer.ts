import { Container, type Rectangle } from 'pixi.js';
import type { Piece, Stat } from '../../../defaults/tabletop.ts';
import { colour } from '../../palette.ts';
import type { Atlas } from '../../stage/atlas.ts';
import { fillRoundedRect } from '../../stage/canvas.ts';
import { chipSprite, clearLayer, plateSprite, textSprite } from '../../stage/labels.ts';
import type { Geometry } from './geometry.ts';
import { spriteOf } from './pictures.ts';
import type { Standing } from './tokens.ts';

const BAR = { x: -25, y: 22, width: 34, height: 7 };
const LOW = 0.35;
/** The tooltip has those for which there is no room. */
const BADGE_PLACES = [
  { x: 21, y: -21 },
  { x: -21, y: -21 },
  { x: 25, y: -2 },
  { x: -25, y: -2 },
];

function meter(atlas: Atlas, { value = 0, outOf = 1, colour: given }: Stat): Container {
  const { x, y, width, height } = BAR;
  const share = Math.max(0, Math.min(1, value / (outOf || 1)));
  const filled = Math.ceil(width * share);
  const fill = given ?? colour(share > LOW ? 'health' : 'threat');
  const bar = atlas.decal(`meter ${filled} ${fill}`, width + 3, height + 3, (pen) => {
    const [left, top] = [-width / 2, -height / 2];
    fillRoundedRect(pen, [left - 1.5, top - 1.5, width + 3, height + 3], 3, colour('night'));
    fillRoundedRect(pen, [left, top, filled, height], 1, fill);
  });
  bar.position.set(x + width / 2, y + height / 2);
  const figure = textSprite(atlas, String(value), 16, colour('cream'), 4);
  figure.position.set(20, bar.y - 0.5);
  return new Container({ children: [bar, figure] });
}

function badge(atlas: Atlas, stat: Stat): Container {
  const { icon, colour: fill = colour('ink'), label } = stat.name ?? stat;
  const figure = stat.kind === 'number' ? String(stat.value) : undefined;
  if (icon === undefined) return chipSprite(atlas, figure ?? [...label][0] ?? '', 13, fill);
  const plate = plateSprite(atlas, icon, 19, fill);
  if (figure)
    plate.addChild(textSprite(atlas, figure, 12, colour('cream'), 3.5)).position.set(6, 7);
  return plate;
}

/** The first stat with a limit is a meter. The others that are set are badges, but for that limit. */
function trimmings(atlas: Atlas, { stats }: Piece): Container[] {
  const metered = stats.find(({ outOf, value }) => outOf !== undefined && value !== undefined);
  const isLimit = ({ key, value }: Stat): boolean => value === metered?.outOf && /max/i.test(key);
  const badges = stats
    .filter((stat) => stat !== metered && !isLimit(stat))
    .filter(({ kind, name, value }) => (kind === 'name' ? name?.icon : value))
    .slice(0, BADGE_PLACES.length)
    .map((stat, place) => Object.assign(badge(atlas, stat), { position: BADGE_PLACES[place] }));
  return metered ? [meter(atlas, metered), ...badges] : badges;
}

export class PieceSprite extends Container {
  /** Where it is, or is on its way to. */
  standing: Standing | undefined;
  private look = '';

  constructor(
    private readonly atlas: Atlas,
    private readonly geometry: Geometry,
  ) {
    super();
  }

  /** It stays where it is, for the caller to move. */
  show(standing: Standing): void {
    const { atlas, geometry } = this;
    const { piece, token } = standing;
    const look = token.key + JSON.stringify(piece.stats);
    this.standing = standing;
    if (look === this.look) return;
    this.look = look;
    clearLayer(this);
    this.addChild(spriteOf(atlas, geometry, token), ...trimmings(atlas, piece));
  }
}

export function standsElsewhere(one: Standing | undefined, other: Standing): boolean {
  return one?.x !== other.x || one.y !== other.y || one.scale !== other.scale;
}

/** The pieces that are in view. */
export class PieceLayer extends Container {
  private readonly sprites = new Map<string, PieceSprite>();
  private standings: ReadonlyMap<string, Standing> = new Map();
  private area: Rectangle | undefined;

  constructor(
    private readonly atlas: Atlas,
    private readonly geometry: Geometry,
  ) {
    super({ sortableChildren: true });
  }

  of(word: string): PieceSprite | undefined {
    return this.sprites.get(word);
  }

  /** The camera has come to show this area. */
  reveal(area: Rectangle): void {
    this.area = area;
    this.show(this.standings);
  }

  /** One that is gliding to its place is left to get there. */
  show(standings: ReadonlyMap<string, Standing>): void {
    this.standings = standings;
    const isInView = ({ x, y }: Standing): boolean => this.area?.contains(x, y) === true;
    for (const word of this.sprites.keys()) {
      const standing = standings.get(word);
      if (!standing || !isInView(standing)) this.release(word)?.destroy({ children: true });
    }
    for (const [word, standing] of standings) {
      if (!isInView(standing)) continue;
      const sprite = this.of(word) ?? this.addChild(new PieceSprite(this.atlas, this.geometry));
      this.sprites.set(word, sprite);
      if (standsElsewhere(sprite.standing, standing)) {
        sprite.position.set(standing.x, standing.y);
        sprite.scale.set(standing.scale);
      }
      sprite.zIndex = standing.y;
      sprite.show(standing);
    }
  }

  /** Hands a piece's sprite over to the caller, who destroys it. */
  release(word: string): PieceSprite | undefined {
    const sprite = this.of(word);
    this.sprites.delete(word);
    return sprite;
  }
}
