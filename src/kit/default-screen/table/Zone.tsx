import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Piece, Zone as ZoneView } from '../../../defaults/tabletop.ts';
import { maxBy } from '../../../engine/util/lists.ts';
import { listed, plural, sentences } from '../../../engine/util/words.ts';
import { pressProps } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { Icon } from '../../widgets/Icon.tsx';
import { useControls, useParts } from '../context.ts';
import type { PartProps, Target, TargetState } from '../parts.ts';
import { pilesOf } from '../play/choices.ts';
import { inWords } from './Card.tsx';
import { Pickable, stateOf } from './Pickable.tsx';

/** A stack looks no thicker with more cards than this. */
const MAX_THICKNESS = 30;
const MAX_LEGIBLE_TEXT = 80;
/** So many cards side by side are counted at a glance. */
const MAX_UNCOUNTED = 6;
const URGENCY: readonly TargetState[] = ['idle', 'picked', 'legal', 'hinted'];

interface Props {
  zone: ZoneView;
  /** In the tabletop's zones. */
  index: number;
}

function pieceTarget({ word }: { word: string }): Target {
  return { kind: 'piece', word };
}

/** A press in a zone may also mean the zone, or its owner. */
function useSurroundings(zone: ZoneView): Target[] {
  const seat = useControls().view.value.legend.seats[zone.owner];
  return [pieceTarget(zone), ...(seat ? [{ kind: 'seat', word: seat.word } as const] : [])];
}

function Seen(): JSX.Element {
  return (
    <span class="seen">
      <Icon name="semi-closed-eye" />
    </span>
  );
}

function Spread({ zone, index }: Props): JSX.Element {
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
  const playerOf = (card: Piece | null): number => (card && zone.owner < 0 ? card.owner : -1);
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

function Browser({ zone, onClose }: { zone: ZoneView; onClose(): void }): JSX.Element {
  const parts = useParts();
  const title = `${zone.label}: ${plural(zone.cards.length, 'card')}, from the top`;
  return (
    <Dialog title={title} icon={zone.icon ?? 'card-draw'} onClose={onClose}>
      <ul class="gallery">
        {zone.cards.map((card, place) => (
          <li key={place} class="a-card" aria-label={card ? inWords(card) : 'A face-down card'}>
            <parts.Card card={card} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Stack({ zone, index, onBrowse }: Props & { onBrowse?(): void }): JSX.Element {
  const controller = useControls();
  const parts = useParts();
  const around = useSurroundings(zone);
  const { cards, label } = zone;
  const [top, second] = cards;
  const isTopNamed = top && stateOf(controller, pieceTarget(top)) !== 'idle';
  // A card that is known, but not face up, is in the tooltip and can be looked at.
  const shown = (card: Piece | null): Piece | null => (card?.seenBy && !isTopNamed ? null : card);
  const contents = `${label}: ${plural(cards.length, 'card')}.${top ? ` On top: ${inWords(top)}` : ''}`;
  return (
    <div class="stack" style={{ '--depth': Math.min(1, cards.length / MAX_THICKNESS) }}>
      <span class={second === undefined ? 'a-card vacant' : 'a-card beneath'} aria-hidden="true">
        {second !== undefined && <parts.Card card={shown(second)} />}
      </span>
      <Pickable
        class={top === undefined ? 'a-card vacant' : 'a-card'}
        targets={isTopNamed ? [pieceTarget(top), ...around] : around}
        label={contents}
        tip={zone.text ?? (top ? inWords(top) : undefined)}
        place={`${index} 0`}
        onIdlePress={onBrowse}
      >
        {top !== undefined && <parts.Card card={shown(top)} />}
        {top && !shown(top) && <Seen />}
      </Pickable>
    </div>
  );
}

export function Zone({ zone }: PartProps & { zone: ZoneView }): JSX.Element | null {
  const { label, cards, isStack, seenBy, owner } = zone;
  const controller = useControls();
  const index = controller.tabletop.value.zones.findIndex(({ word }) => word === zone.word);
  const [isOpen, setOpen] = useState(false);
  const seat = controller.view.value.legend.seats[owner];
  const state = stateOf(controller, pieceTarget(zone));
  // A deck that was dealt out before the game began has no place on the table.
  const isInUse = useRef(false);
  isInUse.current ||= cards.length > 0 || seenBy !== 'nobody' || state !== 'idle';
  if (!isInUse.current) return null;
  const browse = isStack && cards.some(Boolean) ? () => setOpen(true) : undefined;
  const name = (
    <>
      {label}{' '}
      {cards.length > (isStack || seenBy === 'owner' ? 0 : MAX_UNCOUNTED) && <b>{cards.length}</b>}
    </>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form.
    <div
      class={`zone ${isStack ? 'stacked' : 'open'} ${seenBy === 'owner' ? 'held' : ''}`}
      role="group"
      aria-label={seat ? `${seat.label}'s ${label.toLowerCase()}` : label}
      data-state={state}
    >
      {isStack ? (
        <Stack zone={zone} index={index} onBrowse={browse} />
      ) : (
        <Spread zone={zone} index={index} />
      )}
      {browse ? (
        <button
          type="button"
          class="zone-name"
          {...pressProps({ onPress: browse }, 'Look through it')}
        >
          {name}
        </button>
      ) : (
        <span class="zone-name">{name}</span>
      )}
      {isOpen && <Browser zone={zone} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Those of the tabletop's zones that belong in one place. */
export function Zones({ which }: { which(zone: ZoneView): boolean }): JSX.Element {
  const controller = useControls();
  const parts = useParts();
  const zones = controller.tabletop.value.zones.filter((zone) => !zone.isHidden && which(zone));
  return (
    <>
      {zones.map((zone) => (
        <parts.Zone key={zone.word} controller={controller} zone={zone} />
      ))}
    </>
  );
}
