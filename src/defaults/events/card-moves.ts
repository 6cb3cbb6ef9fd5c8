// Which cards have moved, worked out from what one viewer saw before and after. It can therefore
// tell them nothing that they could not see.
import type { CardMove, CardPlace, Piece, Zone } from '../tabletop.ts';

/** Where each card that can be seen lies, by its word. */
export function placesOf(zones: readonly Zone[]): Map<string, CardPlace> {
  const places = new Map<string, CardPlace>();
  for (const [zone, { cards }] of zones.entries())
    for (const [index, card] of cards.entries()) if (card) places.set(card.word, { zone, index });
  return places;
}

export function cardAt(zones: readonly Zone[], { zone, index }: CardPlace): Piece | null {
  return zones[zone].cards[index];
}

/**
 * The places that each zone has in excess, and that no card which was seen on both sides explains.
 * A card that is seen only on this side is the likeliest, and then one at the end where cards come and go.
 */
function excessPlaces(
  zones: readonly Zone[],
  excess: readonly number[],
  seenElsewhere: ReadonlyMap<string, CardPlace>,
): CardPlace[] {
  return zones.flatMap(({ cards, isStack }, zone) => {
    const indices = isStack ? [...cards.keys()] : [...cards.keys()].reverse();
    const seenOnlyHere = indices.filter(
      (index) => cards[index] && !seenElsewhere.has(cards[index].word),
    );
    const unseen = indices.filter((index) => !cards[index]);
    return [...seenOnlyHere, ...unseen]
      .slice(0, Math.max(0, excess[zone]))
      .map((index) => ({ zone, index }));
  });
}

export function cardMoves(before: readonly Zone[], after: readonly Zone[]): CardMove[] {
  const [was, is] = [placesOf(before), placesOf(after)];
  const followed = [...is].flatMap(([word, to]) => {
    const from = was.get(word);
    return from && from.zone !== to.zone ? [{ from, to }] : [];
  });
  const gains = after.map(({ cards }, zone) => cards.length - before[zone].cards.length);
  for (const { from, to } of followed) {
    gains[from.zone]++;
    gains[to.zone]--;
  }
  const sources = excessPlaces(
    before,
    gains.map((gain) => -gain),
    is,
  );
  const targets = excessPlaces(after, gains, was);
  return [
    ...followed,
    ...targets.slice(0, sources.length).map((to, place) => ({ from: sources[place], to })),
  ];
}
