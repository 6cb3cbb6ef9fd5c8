// What is drawn over the ground to help a player choose: reach, threat, range and the preview.
import { Container, Graphics, type PointData } from 'pixi.js';
import { signed } from 'turnwright';
import {
  type Atlas,
  chipSprite,
  clearLayer,
  colour,
  type Pen,
  required,
  SQUARE_SIZE,
  type Squares,
  Token,
} from 'turnwright/kit';
import type { AbilityView, EventOf, SkirmishView, UnitView } from '../../view.ts';
import type { LegalPreview } from '../controller.ts';
import {
  actorOf,
  classOf,
  foesOf,
  sitesOf,
  squaresOf,
  strikesOf,
  threatFrom,
  threatsTo,
  unitAt,
  unitById,
} from '../lookup.ts';
import { TOKEN_SIZE } from './pieces.ts';

export const TONES = { attack: 'threat', aid: 'health', ground: 'gold' };

export interface Focus {
  readonly view: SkirmishView;
  /** The seat that may act, if a person may. */
  readonly seat: number | undefined;
  readonly cursor: number | undefined;
  readonly ability: AbilityView | undefined;
  readonly showsThreat: boolean;
  readonly preview: LegalPreview | undefined;
}

function paintPip(pen: Pen): void {
  const pip = new Path2D('M-4-4h8L0 3.5z');
  pen.fillStyle = colour('threat');
  pen.strokeStyle = colour('harm');
  pen.fill(pip);
  pen.stroke(pip);
}

export class Marks {
  /** Under the units. */
  readonly below = new Graphics();
  readonly above = new Container();
  private readonly squares: Squares;

  constructor(
    private readonly atlas: Atlas,
    view: SkirmishView,
  ) {
    this.squares = squaresOf(view);
  }

  clear(): void {
    this.below.clear();
    clearLayer(this.above);
  }

  draw(focus: Focus): void {
    const { view, seat, cursor, ability, preview } = focus;
    const { squares } = this;
    const lines = this.above.addChild(new Graphics());
    const actor = actorOf(view);
    this.threat(focus, actor);
    if (seat !== undefined && actor === undefined) {
      this.targets(foesOf(view, 1 - seat), colour('gold'));
    } else if (seat !== undefined && ability !== undefined) this.range(view, ability);
    else if (seat !== undefined && actor !== undefined) this.reach(view, actor);
    if (preview !== undefined) this.drawPreview(lines, view, preview);
    if (cursor !== undefined) squares.brackets(lines, cursor, colour('cream'), 3);
  }

  /** The reach of the unit under the cursor, or on request that of all the foes. */
  private threat(
    { view, cursor, ability, showsThreat, preview }: Focus,
    actor: UnitView | undefined,
  ): void {
    const pointedAt = unitAt(view, cursor);
    const isInspected = pointedAt && pointedAt !== actor && !ability && !preview;
    const threats = isInspected
      ? [threatFrom(view, pointedAt)]
      : showsThreat
        ? threatsTo(view)
        : [];
    const tiles = [...new Set(threats.flatMap((threat) => threat?.tiles ?? []))];
    const tint = colour(isInspected && pointedAt.side === actor?.side ? 'cream' : 'threat');
    this.squares.region(this.below, tiles, tint, 0.12);
    this.hatch(tiles, tint);
  }

  /** Rules some squares with slanting lines, a signal that does not rest on colour. */
  private hatch(tiles: readonly number[], color: string): void {
    if (tiles.length === 0) return;
    for (const { x, y } of tiles.map((tile) => this.squares.corner(tile))) {
      for (const along of [SQUARE_SIZE / 4, (3 * SQUARE_SIZE) / 4]) {
        this.below.moveTo(x + along, y).lineTo(x, y + along);
        this.below.moveTo(x + SQUARE_SIZE, y + along).lineTo(x + along, y + SQUARE_SIZE);
      }
    }
    this.below.stroke({ color, width: 4, alpha: 0.45 });
  }

  /** Where the unit can walk, with one red pip on a square for each foe that could strike it. */
  private reach(view: SkirmishView, actor: UnitView): void {
    const moves = view.turn?.moves ?? [];
    const foes = threatsTo(view).map(({ tiles }) => new Set(tiles));
    if (moves.length > 0)
      this.squares.region(this.below, [actor.tile, ...moves], colour('reach'), 0.24);
    for (const tile of [actor.tile, ...moves]) {
      const { x, y } = this.squares.corner(tile);
      const count = Math.min(5, foes.filter((threatened) => threatened.has(tile)).length);
      // The corner of a beacon or the flag is its pennant's.
      const indent = sitesOf(view).some((site) => site.tile === tile) ? 26 : 9;
      for (let pip = 0; pip < count; pip++) {
        const mark = this.above.addChild(this.atlas.decal('pip', 10, 10, paintPip));
        mark.position.set(x + indent + pip * 9, y + (tile === actor.tile ? 0 : 9));
      }
    }
    this.targets(strikesOf(view), colour('threat'));
  }

  /** Plates under whatever can be clicked. */
  private targets(targets: readonly { tile: number }[], color: string): void {
    for (const tile of new Set(targets.map((target) => target.tile))) {
      const { x, y } = this.squares.corner(tile);
      this.below
        .roundRect(x + 2, y + 2, SQUARE_SIZE - 4, SQUARE_SIZE - 4, 8)
        .fill({ color, alpha: 0.5 })
        .stroke({ color, width: 3 });
    }
  }

  private range(view: SkirmishView, { id, range, aims }: AbilityView): void {
    const { tone, radius, range: text } = view.glossary.abilities[id];
    const tint = colour(TONES[tone]);
    const shown =
      text === ''
        ? this.around(range[0], radius)
        : tone === 'ground'
          ? aims.map(({ tile }) => tile)
          : range;
    this.squares.region(this.below, shown, tint, 0.22);
    if (text !== '' && radius === 0 && tone !== 'ground') this.targets(aims, tint);
  }

  private around(centre: number, radius: number): number[] {
    const { squares } = this;
    const tiles = Array.from({ length: squares.width * squares.height }, (_, tile) => tile);
    return tiles.filter((tile) => squares.distance(tile, centre) <= radius);
  }

  private drawPreview(
    lines: Graphics,
    view: SkirmishView,
    { events, view: after }: LegalPreview,
  ): void {
    const places = new Map(view.units.map((unit) => [unit.id, unit.tile]));
    const placeOf = (unit: number): number => required(places.get(unit), `unit ${unit}`);
    for (const event of events) {
      if (event.type === 'moved') this.trail(lines, event, places);
      if (event.type !== 'used') continue;
      const { radius, tone, icon } = view.glossary.abilities[event.ability];
      const tint = colour(TONES[tone]);
      this.squares.region(this.below, this.around(event.tile, radius), tint, 0.35);
      this.arrow(lines, [placeOf(event.unit), event.tile], tint, SQUARE_SIZE * 0.42);
      if (tone === 'ground') this.put(this.atlas.icon(icon, 38, colour('cream')), event.tile, 0);
    }
    for (const unit of view.units.filter(({ hp }) => hp > 0)) {
      const tile = placeOf(unit.id);
      if (tile !== unit.tile)
        this.put(
          new Token(this.atlas, unit.side, classOf(view, unit).icon, TOKEN_SIZE),
          tile,
          0,
        ).alpha = 0.75;
      this.hpChange(unit, unitById(after, unit.id), tile);
    }
    const walks = events.flatMap((event) =>
      event.type === 'moved' && event.cost > 0 ? [event] : [],
    );
    const cost = walks.reduce((sum, walk) => sum + walk.cost, 0);
    if (cost > 0)
      this.put(
        chipSprite(this.atlas, String(cost), 18, colour('gold'), colour('ink')),
        placeOf(walks[0].unit),
        26,
      );
  }

  private trail(
    lines: Graphics,
    { unit, from, path, gait }: EventOf<'moved'>,
    places: Map<number, number>,
  ): void {
    this.arrow(
      lines,
      [from, ...path],
      colour(gait === 'push' || gait === 'pull' ? 'gold' : 'cream'),
      SQUARE_SIZE * 0.36,
    );
    places.set(unit, path[path.length - 1]);
  }

  /** What the unit would gain or lose. */
  private hpChange(before: UnitView, after: UnitView, tile: number): void {
    const change = after.hp - before.hp;
    if (after.hp === 0) this.put(this.atlas.icon('death-skull', 40, colour('cream')), tile, -3);
    if (change !== 0)
      this.put(
        chipSprite(this.atlas, signed(change), 22, colour(change < 0 ? 'harm' : 'boon')),
        tile,
        -30,
      );
  }

  /** A line through the squares' centres, with a head that stops `short` of the last. */
  private arrow(lines: Graphics, tiles: readonly number[], color: string, short: number): void {
    const points = tiles.map((tile) => this.squares.centre(tile));
    const [before, end] = points.slice(-2);
    if (tiles[0] === tiles[tiles.length - 1]) return;
    const angle = Math.atan2(end.y - before.y, end.x - before.x);
    const from = ({ x, y }: PointData, length: number, turn: number): PointData => ({
      x: x + Math.cos(turn) * length,
      y: y + Math.sin(turn) * length,
    });
    const tip = from(end, -short, angle);
    const start = from(
      points[0],
      SQUARE_SIZE * 0.36,
      Math.atan2(points[1].y - points[0].y, points[1].x - points[0].x),
    );
    const shaft = [start, ...points.slice(1, -1), from(tip, -10, angle)];
    for (const [stroke, width] of [
      [colour('night'), 9],
      [color, 5],
    ] as const) {
      lines.poly(shaft, false).stroke({ color: stroke, width, cap: 'round', join: 'round' });
    }
    lines
      .poly([tip, from(tip, -18, angle - 0.55), from(tip, -18, angle + 0.55)])
      .fill(color)
      .stroke({ color: colour('night'), width: 2 });
  }

  private put<Thing extends Container>(thing: Thing, tile: number, down: number): Thing {
    const { x, y } = this.squares.centre(tile);
    thing.position.set(x, y + down);
    return this.above.addChild(thing);
  }
}
