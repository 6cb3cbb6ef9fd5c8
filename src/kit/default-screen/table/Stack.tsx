import type { JSX } from 'preact';
import type { Piece, Zone as ZoneView } from '../../../defaults/tabletop.ts';
import { plural } from '../../../engine/util/words.ts';
import { Dialog } from '../../widgets/Dialog.tsx';
import { useControls, useParts } from '../context.ts';
import { inWords } from './Card.tsx';
import { Pickable, stateOf } from './Pickable.tsx';
import { pieceTarget, Seen, useSurroundings, type ZoneProps } from './zone-parts.tsx';

/** A stack looks no thicker with more cards than this. */
const MAX_THICKNESS = 30;

export function Browser({ zone, onClose }: { zone: ZoneView; onClose(): void }): JSX.Element {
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

export function Stack({ zone, index, onBrowse }: ZoneProps & { onBrowse?(): void }): JSX.Element {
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
