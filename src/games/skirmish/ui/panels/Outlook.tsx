// The estimates in words: when a unit acts again, and who might strike it first.
import type { ComponentChildren, JSX } from 'preact';
import { listed, plural } from 'turnwright';
import { Estimate, Icon } from 'turnwright/kit';
import type { Outlook, SkirmishView, UnitView } from '../../view.ts';
import { type LegalPreview, turnAfter } from '../controller.ts';
import { threatFrom, unitById } from '../lookup.ts';

export const ORDER_ASSUMES =
  'It supposes that everybody Waits. An End Turn, a fall or a change of CT or Speed alters it.';
const THREAT_ASSUMES =
  'It supposes that turns come as they would if everybody Waited, and that nobody stands in the way.';

export function Again({ outlook: { again } }: { outlook: Outlook }): JSX.Element {
  return (
    <Estimate assumes={ORDER_ASSUMES}>
      {again ? `again in ${plural(again.turns, 'turn')}` : 'no further turn'}
    </Estimate>
  );
}

function IconLine({ icon, children }: { icon: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class="line">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

/** What would follow the previewed close, or a Wait after the previewed move. */
export function OutlookLines({
  view,
  preview,
}: {
  view: SkirmishView;
  preview: LegalPreview;
}): JSX.Element | null {
  const [{ type }] = preview.events;
  const isClose = type === 'waited' || type === 'endedTurn';
  const turn = isClose ? view.turn : turnAfter(preview);
  if (view.turn === undefined || turn === undefined) return null;
  const close = type === 'endedTurn' ? 'end' : 'wait';
  const { next, falls } = turn.closes[close];
  const { again, strikers } = turn.estimates.after[close];
  if (falls || next === undefined) return null;
  const condition = isClose ? '' : 'If it then Waits: ';
  if (next.unit === turn.unit)
    return <IconLine icon="crosshair">{condition}No foe acts before it does again.</IconLine>;
  const names = listed(strikers.map((unit) => unitById(view, unit).name));
  return (
    <>
      {isClose && again && (
        <IconLine icon="stopwatch">
          <Estimate assumes={ORDER_ASSUMES}>
            If everybody Waits, {unitById(view, turn.unit).name} acts again in{' '}
            {plural(again.turns, 'turn')}, with {again.budget}.
          </Estimate>
        </IconLine>
      )}
      <IconLine icon="crosshair">
        {condition}
        <Estimate assumes={THREAT_ASSUMES}>
          {names ? `${names} could strike it` : 'No foe is likely to reach it'} before its next
          turn.
        </Estimate>
      </IconLine>
    </>
  );
}

/** What the hatching round a unit that is pointed at means. */
export function ReachLine({
  view,
  unit,
}: {
  view: SkirmishView;
  unit: UnitView;
}): JSX.Element | null {
  const threat = threatFrom(view, unit);
  if (threat === undefined) return null;
  const when = threat.turns > 1 ? `in its next ${threat.turns} turns` : 'on its next turn';
  return (
    <IconLine icon="crosshair">
      <Estimate assumes={THREAT_ASSUMES}>It could strike the hatched squares {when}.</Estimate>
    </IconLine>
  );
}
