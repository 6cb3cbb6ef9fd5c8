import type { JSX } from 'preact';
import { Icon } from 'turnwright/kit';
import type { ExpeditionView, PointName, TurnPhase } from '../../view.ts';
import { POINT_ICONS } from '../lookup.ts';

const PHASES: Readonly<Record<TurnPhase, { name: string; icon: string }>> = {
  movement: { name: 'Movement', icon: 'boot-prints' },
  action: { name: 'Action', icon: 'crossed-swords' },
  resting: { name: 'Resting', icon: 'camping-tent' },
  ended: { name: 'Ended', icon: 'hourglass' },
};

export function Points({ point, amount }: { point: PointName; amount: number }): JSX.Element {
  return (
    <span class={`total ${amount === 0 ? 'nil' : ''}`} data-point={point}>
      <Icon name={POINT_ICONS[point]} />
      <span>{point}</span> <b key={amount}>{amount}</b>
    </span>
  );
}

/** Where the turn stands. A rest takes the place of the action. */
export function PhaseTrack({ view }: { view: ExpeditionView }): JSX.Element {
  const phase = view.heroes[view.active]?.turnPhase ?? 'ended';
  const track: TurnPhase[] = ['movement', phase === 'resting' ? 'resting' : 'action', 'ended'];
  const { move, influence } = view.points;
  return (
    <div class="phase-row">
      <ol class="track" aria-label="Phase of the turn">
        {track.map((each, place) => (
          <li
            key={each}
            aria-current={each === phase ? 'step' : undefined}
            class={place < track.indexOf(phase) ? 'past' : ''}
          >
            <Icon name={PHASES[each].icon} /> {PHASES[each].name}
          </li>
        ))}
      </ol>
      {view.moveSpent > 0 && <small>{view.moveSpent} Move spent</small>}
      <Points point="move" amount={move} />
      <Points point="influence" amount={influence} />
    </div>
  );
}
