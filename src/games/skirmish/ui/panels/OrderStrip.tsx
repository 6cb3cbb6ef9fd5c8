import type { JSX } from 'preact';
import { Badge } from '../../../../kit/widgets/Icon.tsx';
import { Meter } from '../../../../kit/widgets/Meter.tsx';
import type { SkirmishView } from '../../view.ts';
import type { Controller, LegalPreview } from '../controller.ts';
import { classOf, fullName, unitById } from '../lookup.ts';

function orderShown(view: SkirmishView, preview: LegalPreview | undefined): SkirmishView['order'] {
  if (preview === undefined || preview.view.order.length === 0) return view.order;
  // After a close the preview starts a turn later, so this turn is put back at its head.
  const hasClosed = preview.events.some(({ type }) => type === 'turnBegan');
  return [...(hasClosed ? view.order.slice(0, 1) : []), ...preview.view.order];
}

/** Who acts next, with CT meters. While a command is previewed it shows the order that would follow. */
export function OrderStrip({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const order = orderShown(view, controller.legalPreview.value);
  const ownNext = order.findIndex((turn, place) => place > 0 && turn.unit === view.turn?.unit);
  return (
    <ol class="order" aria-label="Turn order, if everybody Waits">
      {order.map(({ unit: id, tick, budget }, place) => {
        const unit = unitById(view, id);
        const isFirstShowing = order.findIndex((turn) => turn.unit === id) === place;
        const isChanged = view.order[place] !== undefined && view.order[place].unit !== id;
        const kinds = [
          place === 0 && 'now',
          place === ownNext && 'again',
          isChanged && 'changed',
          controller.cursor.tile.value === unit.tile && 'pointed',
        ];
        const label = `${fullName(unit)}: ${place === 0 ? 'acting now' : `tick ${tick}`}, budget ${budget}`;
        return (
          <li
            key={place}
            class={kinds.filter(Boolean).join(' ')}
            title={label}
            {...controller.hoverPropsFor(unit.tile)}
          >
            <span class="unseen">{label}</span>
            <Badge seat={unit.side} icon={classOf(view, unit).icon} />
            {isFirstShowing ? (
              <Meter
                label={`CT of ${fullName(unit)}`}
                tone="pale"
                value={unit.ct}
                max={view.limits.cap}
                mark={view.limits.ready}
              />
            ) : (
              <span class="meter blank" />
            )}
            <small>
              {place === 0
                ? 'now'
                : place === ownNext
                  ? 'again'
                  : isFirstShowing
                    ? `CT ${unit.ct}`
                    : `tick ${tick}`}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
