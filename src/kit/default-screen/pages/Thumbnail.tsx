import type { JSX } from 'preact';
import type { DefaultView } from '../../../defaults/tabletop.ts';
import { Badge } from '../../widgets/Icon.tsx';
import { useParts } from '../context.ts';
import { BoardThumbnail } from '../table/Board.tsx';

const MAX_SHOWN = 5;

/** The board; or else some of the cards, the dice or the seats. */
export function Thumbnail({ view }: { view: DefaultView }): JSX.Element {
  const parts = useParts();
  const { legend, tabletop } = view;
  if (legend.board) return <BoardThumbnail view={view} />;
  const seen = tabletop.zones.flatMap((zone) => zone.cards).filter((card) => card !== null);
  const printed = legend.tables
    .flatMap(({ entries }) => entries.filter(({ copies }) => copies !== undefined))
    .map((entry) => ({ ...entry, word: '', group: '', owner: -1, stats: [] }));
  const all = seen.length > 0 ? seen : printed;
  const cards = all.filter((_, place) => place % Math.ceil(all.length / MAX_SHOWN) === 0);
  const dice = tabletop.pieces.flatMap(({ die }) => die ?? []).slice(0, MAX_SHOWN);
  return (
    <div class="default-screen thumbnail" aria-hidden="true">
      {cards.length > 0
        ? cards.map((card, place) => (
            <span key={place} class="a-card" style={{ '--turn': place - (cards.length - 1) / 2 }}>
              <parts.Card card={card} />
            </span>
          ))
        : dice.length > 0
          ? dice.map((die, place) => (
              <span key={place} class="a-die">
                <parts.Die
                  die={
                    die.isRolled ? die : { ...die, isRolled: true, face: (place % die.sides) + 1 }
                  }
                />
              </span>
            ))
          : legend.seats
              .slice(0, MAX_SHOWN)
              .map(({ word, icon }, seat) => (
                <Badge key={word} seat={seat} icon={icon ?? 'meeple'} />
              ))}
    </div>
  );
}
