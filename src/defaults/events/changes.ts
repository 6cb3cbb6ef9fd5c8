// The events between two tabletops that one viewer saw.
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { pathOfDifference } from '../../engine/util/plain-data.ts';
import type { Stat, Tabletop, TabletopEvent } from '../tabletop.ts';
import { cardMoves } from './card-moves.ts';
import {
  cardsLine,
  piecesLine,
  statsLine,
  tilesLine,
  type WordingContext,
} from './change-wording.ts';

function differ(one: unknown, other: unknown): boolean {
  return pathOfDifference(one, other) !== undefined;
}

function turnEvents(
  { turn: was }: Tabletop,
  { turn }: Tabletop,
  { legend: { seats } }: WordingContext,
): TabletopEvent[] {
  if (turn === undefined || !differ(was, turn)) return [];
  const { seat, round } = turn;
  if (round !== was?.round) return [{ type: 'round', turn, seat, text: `Round ${round}` }];
  return [
    {
      type: 'turn',
      turn,
      seat,
      text: seats.length > 1 ? `${seats[seat]?.label}'s turn` : undefined,
    },
  ];
}

function cardEvents(
  { zones: before }: Tabletop,
  { zones: after }: Tabletop,
  context: WordingContext,
): TabletopEvent[] {
  const zones = after.filter((zone, place) => differ(before[place], zone));
  if (zones.length === 0) return [];
  const moves = cardMoves(before, after);
  const owners = new Set(zones.map(({ owner }) => owner).filter((owner) => owner !== NONE));
  const seat = owners.size === 1 ? [...owners][0] : undefined;
  return [{ type: 'cards', moves, zones, seat, text: cardsLine(before, after, moves, context) }];
}

function pieceEvents(
  { pieces: before }: Tabletop,
  { pieces }: Tabletop,
  context: WordingContext,
): TabletopEvent[] {
  return differ(before, pieces)
    ? [{ type: 'pieces', pieces, text: piecesLine(before, pieces, context) }]
    : [];
}

function tileEvents(before: Tabletop, after: Tabletop, context: WordingContext): TabletopEvent[] {
  return (context.legend.board?.layers ?? []).flatMap((info, layer): TabletopEvent[] => {
    const [was, is] = [before.layers[layer], after.layers[layer]];
    const tiles: number[] = [];
    for (let tile = 0; tile < is.length; tile++) if (was[tile] !== is[tile]) tiles.push(tile);
    if (tiles.length === 0) return [];
    const values = tiles.map((tile) => is[tile]);
    return [
      { type: 'tiles', layer, tiles, values, text: tilesLine(info, was, is, tiles, context) },
    ];
  });
}

function statEvents(before: Tabletop, after: Tabletop, context: WordingContext): TabletopEvent[] {
  const event = (was: readonly Stat[], stats: readonly Stat[], owner: Seat): TabletopEvent[] => {
    if (!differ(was, stats)) return [];
    const text = statsLine(was, stats, context.legend.seats[owner]?.label, context);
    return [{ type: 'stats', owner, stats, seat: owner === NONE ? undefined : owner, text }];
  };
  return [
    ...event(before.stats, after.stats, NONE),
    ...after.seatStats.flatMap((stats, seat) => event(before.seatStats[seat], stats, seat)),
  ];
}

/** With `applyEvent`, they make the first tabletop into the second. */
export function changesBetween(
  before: Tabletop,
  after: Tabletop,
  context: WordingContext,
): TabletopEvent[] {
  return [cardEvents, pieceEvents, tileEvents, statEvents, turnEvents]
    .flatMap((eventsOf) => eventsOf(before, after, context))
    .map((event) => ({ ...event, text: event.text || undefined }));
}
