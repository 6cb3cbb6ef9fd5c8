import { Fragment, type JSX } from 'preact';
import { Badge, Estimate, Meter } from 'turnwright/kit';
import type { ComingTurn, SkirmishView } from '../../view.ts';
import { type Controller, type LegalPreview, turnAfter } from '../controller.ts';
import { classOf, fullName, unitById } from '../lookup.ts';
import { ORDER_ASSUMES } from './Outlook.tsx';

function orderOf({ turn, tick }: SkirmishView): ComingTurn[] {
  return turn ? [{ unit: turn.unit, tick, budget: turn.budget }, ...turn.estimates.order] : [];
}

/** The order, and how many of its turns are certain: this one, and the next after a previewed close. */
function orderShown(
  view: SkirmishView,
  preview: LegalPreview | undefined,
): { order: ComingTurn[]; certain: number } {
  if (preview === undefined) return { order: orderOf(view), certain: 1 };
  const closed = turnAfter(preview) ? [] : orderOf(view).slice(0, 1);
  return { order: [...closed, ...orderOf(preview.view)], certain: closed.length + 1 };
}

/** Who acts next, with CT meters. While a command is previewed it shows the order that would follow. */
export function OrderStrip({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const present = orderOf(view);
  const { order, certain } = orderShown(view, controller.legalPreview.value);
  const ownNext = order.findIndex((turn, place) => place > 0 && turn.unit === order[0].unit);
  return (
    <ol class="order" aria-label="Turn order">
      {order.map(({ unit: id, tick, budget }, place) => {
        const unit = unitById(view, id);
        const isFirstShowing = order.findIndex((turn) => turn.unit === id) === place;
        const isEstimate = place >= certain;
        const kinds = [
          place === 0 && 'now',
          place === ownNext && 'again',
          isEstimate && 'estimated',
          place < present.length && present[place].unit !== id && 'changed',
          controller.cursor.tile.value === unit.tile && 'pointed',
        ];
        const facts = `${place === 0 ? 'acting now' : `tick ${tick}`}, budget ${budget}`;
        const label = `${fullName(unit)}: ${facts}${isEstimate ? ', if everybody Waits' : ''}`;
        const note = isFirstShowing ? `CT ${unit.ct}` : `tick ${tick}`;
        return (
          <Fragment key={place}>
            {place === certain && (
              <li class="divider">
                <Estimate assumes={ORDER_ASSUMES}>
                  <span class="unseen">The rest is an estimate</span>
                </Estimate>
              </li>
            )}
            <li
              class={`turn ${kinds.filter(Boolean).join(' ')}`}
              data-tip={label}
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
              <small>{place === 0 ? 'now' : place === ownNext ? 'again' : note}</small>
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}
