// A position as one viewer sees it. Every cell is read through what the declaration lets them see.
import type { Viewer } from '../../engine/events.ts';
import type { Match } from '../../engine/match.ts';
import { seatsIn } from '../../engine/state/declaration.ts';
import { type Entity, entity, NOBODY, NONE } from '../../engine/state/fields.ts';
import type { Column } from '../../engine/state/layout.ts';
import { hasSeen, type WithSeenCards } from '../../systems/cards.ts';
import type { WithDecks } from '../../systems/decks/zones.ts';
import { itemsIn } from '../../systems/slots.ts';
import type { WithTurns } from '../../systems/turns.ts';
import { plainLook } from '../looks.ts';
import { type Die, type Piece, type Stat, type Tabletop, UNSEEN, type Zone } from '../tabletop.ts';
import { type ShownField, statOf, withLimits } from './fields.ts';
import { entitiesIn, type ShownPool, type Survey } from './survey.ts';

/** A container that no system describes is drawn as a stack once it holds more than this. */
const MAX_SPREAD = 12;

/** Good enough for "Hands" and "Monsters"; a look's label is taken as it is. */
function singular({ range, look }: ShownPool): string {
  const isNamedForMany =
    look.label.toLowerCase().endsWith(range.name.slice(-2)) && /[^s]s$/.test(range.name);
  return isNamedForMany && !/discards$/i.test(range.name)
    ? look.label.replace(/ies$/, 'y').replace(/s$/, '')
    : look.label;
}

class TabletopReader {
  private readonly sights = new Map<Column, (index: number) => boolean>();
  private readonly cards: WithSeenCards & Partial<WithDecks>;

  constructor(
    private readonly match: Match,
    private readonly survey: Survey,
    private readonly viewer: Viewer,
  ) {
    this.cards = match.state as unknown as WithDecks;
  }

  read(): Tabletop {
    const { state, arena } = this.match;
    const { seatFields, layers, pools } = this.survey;
    const hasTurns = arena.layout.systems.some(({ name }) => name === 'turns');
    const { turn } = state as unknown as WithTurns;
    return {
      turn: hasTurns ? { seat: turn.seat, round: turn.round, number: turn.number } : undefined,
      stats: this.tableStats(),
      seatStats: seatsIn(state.shape).map((seat) =>
        withLimits(seatFields, this.stats(seatFields, seat)),
      ),
      zones: pools.flatMap((pool) => this.zonesOf(pool)),
      pieces: pools.flatMap((pool) => (pool.look.isHidden ? [] : this.piecesOf(pool))),
      layers: layers.map((layer) => this.layer(layer)),
    };
  }

  private sees(column: Column): (index: number) => boolean {
    const { viewer, sights } = this;
    const sight =
      sights.get(column) ??
      (viewer === undefined ? () => true : this.match.visibility.sightOf(column, viewer));
    sights.set(column, sight);
    return sight;
  }

  /** Undefined if the viewer cannot see it, or there is no such column. */
  private cell(column: Column | undefined, index: number): number | undefined {
    if (column === undefined || !this.sees(column)(index)) return undefined;
    return this.match.arena.cellAt(column.offset + index * column.cellBytes, column);
  }

  private layer({ column, place }: ShownField): Int16Array {
    const cells = (this.match.arena.cells[place] as Int16Array).slice();
    if (column.field.seenBy === 'everyone') return cells;
    const sees = this.sees(column);
    for (let tile = 0; tile < cells.length; tile++) if (!sees(tile)) cells[tile] = UNSEEN;
    return cells;
  }

  /** A field that is repeated over a table, as a status is, counts only while it is set. */
  private stats(fields: readonly ShownField[], index: number): Stat[] {
    return fields.flatMap((field) => {
      const value = this.cell(field.column, index);
      return field.column.field.per && !value ? [] : [statOf(field, value)];
    });
  }

  private tableStats(): Stat[] {
    const { arena } = this.match;
    const running = arena.view(arena.layout.span('stack.stage'));
    const shown = this.survey.cells.filter(
      ({ stages }) => stages?.some((stage) => running.includes(stage)) ?? true,
    );
    return withLimits(
      shown.map(({ field }) => field),
      shown.map(({ field, index }) => statOf(field, this.cell(field.column, index))),
    );
  }

  private wordOf(each: Entity): string {
    return this.match.arena.layout.domainOf(entity()).write(each) as string;
  }

  private zonesOf(pool: ShownPool): Zone[] {
    const { cards, survey } = this;
    if (pool.columns.get('container.first')?.field.seenBy !== 'everyone') return [];
    return entitiesIn(pool).map((zone, index) => {
      const items = itemsIn(cards, zone).map((item) => {
        const own = survey.pools.findLast(({ range }) => range.first <= item) as ShownPool;
        return this.card(own, item);
      });
      const owner = pool.isBySeat ? index : NONE;
      const info = cards.zoneInfo?.[zone] ?? {
        owner,
        isStack: items.length > MAX_SPREAD,
        seenBy: pool.isBySeat ? 'owner' : 'everyone',
      };
      const { size } = pool.range;
      const label = pool.isBySeat
        ? singular(pool)
        : size > 1
          ? `${singular(pool)} ${index + 1}`
          : pool.look.label;
      const { isHidden, isQuiet = isHidden, keepsOrder } = pool.look;
      const look = {
        ...plainLook(pool.look),
        label,
        key: pool.range.name,
        isHidden,
        isQuiet,
        keepsOrder,
      };
      return { ...look, word: this.wordOf(zone), ...info, cards: items };
    });
  }

  private card(pool: ShownPool, card: Entity): Piece | null {
    const { cards, viewer } = this;
    if (this.cell(pool.columns.get('contained.holder'), card - pool.range.first) === undefined)
      return null;
    if (!pool.range.components.includes('card')) return this.piece(pool, card);
    if (viewer !== undefined && !hasSeen(cards, card, viewer)) return null;
    if (hasSeen(cards, card, NONE)) return this.piece(pool, card);
    const seenBy = seatsIn(this.match.state.shape).filter((seat) => hasSeen(cards, card, seat));
    return { ...this.piece(pool, card), seenBy };
  }

  /** Those that are in play, in no zone, and not in a place that is hidden. */
  private piecesOf(pool: ShownPool): Piece[] {
    const { columns, kind, isBySeat } = pool;
    const [tiles, holders] = [columns.get('position.tile'), columns.get('contained.holder')];
    const isBlank = !kind && pool.stats.length === 0 && !columns.has('die.face');
    if (
      !tiles &&
      (isBySeat || isBlank || columns.has('container.first') || columns.has('card.seenBy'))
    )
      return [];
    return entitiesIn(pool)
      .filter((_, index) => !kind || this.cell(kind.column, index) !== NONE)
      .filter((each) => !tiles || this.cell(tiles, each - pool.range.first) !== undefined)
      .filter((each) => !holders || this.cell(holders, each - pool.range.first) === NOBODY)
      .map((each) => this.piece(pool, each));
  }

  private piece(pool: ShownPool, each: Entity): Piece {
    const { range, look, kind, owner, columns, stats } = pool;
    const index = each - range.first;
    const value = kind?.values?.[this.cell(kind.column, index) ?? NONE];
    const die = this.die(pool, index);
    const printed = value?.printed ?? [];
    return {
      label: value?.label ?? (die ? `Die ${index + 1}` : singular(pool)),
      icon: value?.icon ?? look.icon,
      colour: value?.colour ?? look.colour,
      text: value?.text ?? look.text,
      word: this.wordOf(each),
      group: look.label,
      owner: pool.isBySeat
        ? index
        : (this.cell(owner?.column ?? columns.get('face.playedBy'), index) ?? NONE),
      tile: this.cell(columns.get('position.tile'), index),
      printed,
      stats: withLimits(stats, this.stats(stats, index), printed),
      die,
      isQuiet: look.isQuiet,
    };
  }

  private die({ columns, faces }: ShownPool, index: number): Die | undefined {
    const column = columns.get('die.face');
    if (column === undefined) return undefined;
    const isRolled = this.cell(columns.get('die.isRolled'), index) === 1;
    const face = isRolled ? this.cell(column, index) : undefined;
    const look = face === undefined ? undefined : faces[face];
    const isKept = this.cell(columns.get('die.isKept'), index) === 1;
    return { sides: column.domain.max, isRolled, isKept, face, look: look && plainLook(look) };
  }
}

export function readTabletop(match: Match, survey: Survey, viewer: Viewer): Tabletop {
  return new TabletopReader(match, survey, viewer).read();
}
