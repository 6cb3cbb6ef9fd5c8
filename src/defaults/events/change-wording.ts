// Each kind of change as a line of the log. What the command's own line has said is not said again.
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { groupBy } from '../../engine/util/lists.ts';
import { capitalize, listed, plural, sentences } from '../../engine/util/words.ts';
import {
  type CardMove,
  type LayerInfo,
  type Legend,
  type Piece,
  type Stat,
  UNSEEN,
  type Zone,
} from '../tabletop.ts';
import { cardAt, placesOf } from './card-moves.ts';

const MAX_NAMED = 5;

/** What the wording needs beside the change. */
export interface WordingContext {
  readonly legend: Legend;
  /** The seat whose turn it is, or else whose command this is. */
  readonly actor: Seat;
  /** The words of the command, for as long as what it names has not moved. */
  readonly named: ReadonlySet<string>;
  /** No command has been played. How the table is laid out is no news. */
  readonly isSetUp: boolean;
  /** The command has begun a round. What is put back for it is no news. */
  readonly isNewRound: boolean;
}

/** "HP" keeps its capitals. */
function inSentence(label: string): string {
  return /^[A-Z][a-z]/.test(label) ? label[0].toLowerCase() + label.slice(1) : label;
}

function zoneName({ label, owner }: Zone, { seats }: Legend): string {
  return `${owner === NONE ? 'the' : `${seats[owner].label}'s`} ${inSentence(label)}`;
}

function cardNames(cards: readonly (Piece | null)[]): string {
  const seen = cards.flatMap((card) => card?.label ?? []);
  if (seen.length === cards.length && seen.length <= MAX_NAMED) return listed(seen);
  return cards.length === 1 ? 'a card' : plural(cards.length, 'card');
}

function moveLine(cards: readonly (Piece | null)[], from: Zone, to: Zone, legend: Legend): string {
  const what = cardNames(cards);
  const nameOf = ({ owner }: Zone): string => legend.seats[owner].label;
  const isOwn = to.owner === NONE || to.owner === from.owner;
  if (to.seenBy === 'owner' && from.seenBy === 'nobody' && [NONE, to.owner].includes(from.owner))
    return `${nameOf(to)} draws ${what}.`;
  if (
    from.owner !== NONE &&
    from.seenBy !== 'nobody' &&
    isOwn &&
    to.isStack &&
    to.seenBy === 'everyone'
  )
    return `${nameOf(from)} discards ${what}.`;
  if (from.seenBy === 'owner' && isOwn) return `${nameOf(from)} lays down ${what}.`;
  if (from.seenBy === 'nobody' && to.seenBy === 'everyone' && to.owner === NONE && !to.isStack)
    return `${capitalize(what)} ${cards.length === 1 ? 'is' : 'are'} turned up.`;
  if (to.owner !== NONE && to.owner !== from.owner)
    return `${nameOf(to)} takes ${what} from ${zoneName(from, legend)}.`;
  return `${capitalize(what)} ${cards.length === 1 ? 'goes' : 'go'} from ${zoneName(from, legend)} to ${zoneName(to, legend)}.`;
}

function showingLine(
  before: readonly Zone[],
  after: readonly Zone[],
  { legend, named }: WordingContext,
): string {
  const was = placesOf(before);
  const lines = after.map((zone) => {
    const shown = zone.cards.filter((card) => card && !was.has(card.word) && !named.has(card.word));
    return (
      shown.length > 0 &&
      !zone.isQuiet &&
      `${capitalize(zoneName(zone, legend))} shows ${cardNames(shown)}.`
    );
  });
  return sentences(...lines);
}

export function cardsLine(
  before: readonly Zone[],
  after: readonly Zone[],
  moves: readonly CardMove[],
  context: WordingContext,
): string {
  const { legend, named } = context;
  if (moves.length === 0) return showingLine(before, after, context);
  const cardOf = ({ from, to }: CardMove): Piece | null =>
    cardAt(after, to) ?? cardAt(before, from);
  const untold = moves.filter(
    (move) => !named.has(cardOf(move)?.word ?? '') && !after[move.to.zone].isQuiet,
  );
  const [sources, targets] = (['from', 'to'] as const).map((end) => [
    ...new Set(untold.map((move) => move[end].zone)),
  ]);
  if (sources.length === 1 && targets.length > 1) return 'The cards are dealt.';
  if (
    targets.length === 1 &&
    (sources.length > 2 || after[targets[0]].seenBy === 'nobody') &&
    untold.length > 1
  ) {
    const { owner } = after[targets[0]];
    const cards = plural(untold.length, 'card');
    const isTaken = owner !== NONE && untold.some(({ from }) => before[from.zone].owner !== owner);
    return isTaken
      ? `${legend.seats[owner].label} takes ${cards}.`
      : `${cards} go to ${zoneName(after[targets[0]], legend)}.`;
  }
  const groups = [...groupBy(untold, ({ from, to }) => `${from.zone} ${to.zone}`).values()];
  return sentences(
    ...groups.map((group) =>
      moveLine(group.map(cardOf), before[group[0].from.zone], after[group[0].to.zone], legend),
    ),
  );
}

/** `who` is undefined for a stat of the table. */
function statLine(
  before: Stat | undefined,
  after: Stat | undefined,
  who: string | undefined,
  { named, isSetUp, isNewRound }: WordingContext,
): string | false {
  const stat = (after ?? before) as Stat;
  const { key, kind, label } = stat;
  const [was, is] = [before ? before.value : 0, after ? after.value : 0];
  if (stat.isQuiet || was === is || was === undefined || is === undefined) return false;
  if (kind !== 'name' && (isSetUp || (isNewRound && is <= 0))) return false;
  const what = inSentence(label);
  if (who !== undefined && (!before || !after))
    return `${who} ${after ? 'gains' : 'loses'} ${label}.`;
  if (kind === 'flag') {
    const has = /(^|\.)has[A-Z]/.test(key);
    if (who === undefined) return `${label}: ${is ? 'yes' : 'no'}.`;
    if (has) return is ? `${who} has ${what}.` : false;
    return `${who} is ${is ? '' : 'no longer '}${what}.`;
  }
  const subject = who === undefined ? label : `${who}'s ${what}`;
  if (kind === 'name' || stat.isOptional) {
    const value = stat.name?.label ?? `${is}`;
    return is !== NONE && !named.has(value.toLowerCase()) && `${subject}: ${value}.`;
  }
  if (who === undefined) return `${label}: ${is}.`;
  const amount = Math.abs(is - was);
  const unit = amount === 1 ? what.replace(/([^s])s$/, '$1') : what;
  return `${who} ${is > was ? 'gains' : 'loses'} ${amount} ${unit}, and has ${is}.`;
}

export function statsLine(
  before: readonly Stat[],
  after: readonly Stat[],
  who: string | undefined,
  context: WordingContext,
): string {
  const find = (stats: readonly Stat[], key: string): Stat | undefined =>
    stats.find((stat) => stat.key === key);
  const keys = [...new Set([...after, ...before].map(({ key }) => key))];
  // A step's locals come and go with it, which is no news.
  const kept = keys.filter((key) => who !== undefined || (find(before, key) && find(after, key)));
  return sentences(
    ...kept.map((key) => statLine(find(before, key), find(after, key), who, context)),
  );
}

function pieceName({ label, owner }: Piece, { seats }: Legend): string {
  return owner === NONE || seats.length === 1 ? label : `${seats[owner].label}'s ${label}`;
}

function pieceLine(before: Piece | undefined, after: Piece, context: WordingContext): string {
  const { legend, named } = context;
  const { tile = NONE, word, die } = after;
  const who = pieceName(after, legend);
  const from = before?.tile ?? NONE;
  const isTold = named.has(word) || named.has(legend.board?.words[tile] ?? '');
  const to = legend.board?.labels[tile];
  const move =
    tile === NONE ? 'leaves the board' : from === NONE ? `appears at ${to}` : `moves to ${to}`;
  return sentences(
    tile !== from && !after.isQuiet && (!isTold || tile === NONE) && `${who} ${move}.`,
    before !== undefined &&
      !die &&
      before.label !== after.label &&
      `${pieceName(before, legend)} becomes ${after.label}.`,
    (before !== undefined && statsLine(before.stats, after.stats, who, context)) || false,
  );
}

export function rollLine(faces: readonly string[], { legend, actor }: WordingContext): string {
  return `${actor === NONE ? 'The roll:' : `${legend.seats[actor].label} rolls`} ${listed(faces)}.`;
}

export function piecesLine(
  before: readonly Piece[],
  after: readonly Piece[],
  context: WordingContext,
): string {
  const was = new Map(before.map((piece) => [piece.word, piece]));
  const rolled = after.flatMap(({ word, die }) =>
    die?.face !== undefined && !was.get(word)?.die?.isRolled
      ? [die.look?.label ?? `${die.face}`]
      : [],
  );
  const lines = context.isSetUp
    ? []
    : after.map((piece) => pieceLine(was.get(piece.word), piece, context) || false);
  return sentences(rolled.length > 0 && rollLine(rolled, context), ...lines);
}

/** A tile that comes into sight, or goes out of it, is no news. */
export function tilesLine(
  layer: LayerInfo,
  before: Int16Array,
  after: Int16Array,
  tiles: readonly number[],
  { legend: { board }, named, isSetUp }: WordingContext,
): string {
  if (isSetUp || layer.isQuiet || layer.isLight || board === undefined) return '';
  const news = tiles.filter(
    (tile) => before[tile] !== UNSEEN && after[tile] !== UNSEEN && !named.has(board.words[tile]),
  );
  const lines = [...groupBy(news, (tile) => after[tile])].map(([value, group]) => {
    const where =
      group.length > MAX_NAMED
        ? `${group.length} places`
        : listed(group.map((tile) => board.labels[tile]));
    const flag = value ? 'yes' : 'no';
    const shown =
      layer.values[value]?.label ?? { seat: 'none', name: 'none', number: value, flag }[layer.kind];
    return `${layer.label} at ${where}: ${shown}.`;
  });
  return sentences(...lines);
}
