import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Piece } from '../../../defaults/tabletop.ts';
import { maxBy } from '../../../engine/util/lists.ts';
import { listed, sentences } from '../../../engine/util/words.ts';
import { useControls, useParts } from '../context.ts';
import type { TargetState } from '../parts.ts';
import { pilesOf } from '../play/choices.ts';
import { inWords } from './Card.tsx';
import { Pickable, stateOf } from './Pickable.tsx';
import { pieceTarget, Seen, useSurroundings, type ZoneProps } from './zone-parts.tsx';

const MAX_LEGIBLE_TEXT = 80;
const URGENCY: readonly TargetState[] = ['idle', 'picked', 'legal', 'hinted'];

export function Spread({ zone, index }: ZoneProps): JSX.Element {
  const controller = useControls();
  const parts = useParts();
  const around = useSurroundings(zone);
  const { legend } = controller.view.value;
  const { seats } = legend;
  const { viewer } = controller.client.snapshot.value;
  const isIdle = (card: Piece): boolean => stateOf(controller, pieceTarget(card)) === 'idle';
  /** Of a pile, the card on top is one that can be chosen. */
  const urgencyOf = (card: Piece | null): number =>
    card ? URGENCY.indexOf(stateOf(controller, pieceTarget(card))) : 0;
  const isAsked = controller.answers.value.some(({ word }) =>
    zone.cards.some((card) => card?.word === word),
  );
  // A tooltip over the hand would only cover the buttons.
  const isLarge =
    !legend.board && zone.seenBy === 'owner' && zone.owner === controller.handInTray.value;
  const isLegible = (card: Piece | null): boolean =>
    isLarge && (card?.text?.length ?? 0) <= MAX_LEGIBLE_TEXT;
  /** Who else knows a card that is not face up. */
  const secretOf = ({ seenBy }: Piece): string | undefined => {
    const others = (seenBy ?? [...seats.keys()]).filter((seat) => seat !== zone.owner);
    if (zone.seenBy === 'everyone' || others.length === 0) return undefined;
    const names = others.map((seat) => (seat === viewer ? 'you' : seats[seat].label));
    return `Seen by ${seenBy ? listed(names) : 'everyone'}`;
  };
  const playerOf = (card: Piece | null): number =>
    card && zone.owner < 0 && seats.length > 1 ? card.owner : -1;
  // A trick has a place for each seat, so that the table does not shift as it grows.
  const places = useRef(1);
  if (zone.cards.some((card) => playerOf(card) >= 0)) places.current = seats.length;
  const vacant = Math.max(0, places.current - zone.cards.length);
  return (
    <div class="spread">
      {pilesOf(zone, legend).map((pile) => {
        const place = maxBy(pile, (each) => urgencyOf(zone.cards[each])) as number;
        const card = zone.cards[place];
        const secret = card && secretOf(card);
        const player = seats[playerOf(card)]?.label;
        const words = card
          ? sentences(
              inWords(card),
              pile.length > 1 && `There are ${pile.length}.`,
              !!secret && `${secret}.`,
              !!player && `Played by ${player}.`,
            )
          : undefined;
        return (
          <span class="slot" key={card?.word ?? place}>
            <Pickable
              class="a-card"
              targets={card ? [pieceTarget(card), ...around] : around}
              label={words ?? 'A face-down card'}
              tip={isLegible(card) ? (secret ?? undefined) : words}
              place={`${index} ${place}`}
              isDimmed={isAsked && card !== null && isIdle(card)}
            >
              <parts.Card card={card} />
              {secret && <Seen />}
              {pile.length > 1 && <span class="tag copies">×{pile.length}</span>}
              {player && <span class={`tag player seat-${playerOf(card)}`}>{player}</span>}
            </Pickable>
          </span>
        );
      })}
      {Array.from({ length: vacant }, (_, place) => (
        <span class="slot" key={`vacant ${place}`}>
          <Pickable
            class="a-card vacant"
            targets={around}
            label={`${zone.label}: an empty place`}
          />
        </span>
      ))}
    </div>
  );
}
