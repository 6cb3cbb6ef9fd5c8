const SUITS = ['clubs', 'diamonds', 'spades', 'hearts'];
const NAMES = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const LOWEST_RANK = 2;

/** The 52 cards of an ordinary deck, as a table for the content. Ids are as `hearts-a`, and ranks run from 2 to the ace's 14. */
export function playingCards(): Record<string, { name: string; suit: string; rank: number }> {
  return Object.fromEntries(
    SUITS.flatMap((suit) =>
      NAMES.map((name, place) => [
        `${suit}-${name.toLowerCase()}`,
        { name, suit, rank: LOWEST_RANK + place },
      ]),
    ),
  );
}
