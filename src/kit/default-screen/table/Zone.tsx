import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Zone as ZoneView } from '../../../defaults/tabletop.ts';
import { pressProps } from '../../widgets/Button.tsx';
import { useControls, useParts } from '../context.ts';
import type { PartProps } from '../parts.ts';
import { stateOf } from './Pickable.tsx';
import { Spread } from './Spread.tsx';
import { Browser, Stack } from './Stack.tsx';
import { pieceTarget } from './zone-parts.tsx';

/** So many cards side by side are counted at a glance. */
const MAX_UNCOUNTED = 6;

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
