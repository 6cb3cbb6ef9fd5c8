import type { JSX } from 'preact';
import { pressProps } from '../../../kit/widgets/Button.tsx';
import { Card } from '../../../kit/widgets/Card.tsx';
import { Badge, Icon } from '../../../kit/widgets/Icon.tsx';
import { Meter } from '../../../kit/widgets/Meter.tsx';
import type { SkirmishView, TurnView } from '../view.ts';
import { classOf, fullName, unitById } from './lookup.ts';
import { outcomeText } from './narration.ts';
import type { Close, Foreseen, Planner } from './planner.ts';

export const CLOSES = {
  wait: { name: 'Wait', icon: 'hourglass', shortcut: 'W', kind: 'main' },
  end: { name: 'End Turn', icon: 'shield', shortcut: 'E', kind: '' },
};

interface Props {
  planner: Planner;
  view: SkirmishView;
  turn: TurnView;
}

function costOf(foreseen: Foreseen | undefined): number {
  return foreseen?.events.reduce((sum, event) => sum + ('cost' in event ? event.cost : 0), 0) ?? 0;
}

function Budget({ planner, view, turn }: Props): JSX.Element {
  const { ready, cap, bank } = view.limits;
  const unit = unitById(view, turn.unit);
  const cost = costOf(planner.foreseen.value);
  const left = turn.remaining - cost;
  return (
    <div class="budget">
      <Badge seat={unit.side} icon={classOf(view, unit).icon} />
      <h2>{fullName(unit)}</h2>
      <p class="budget-left">
        <b data-testid="remaining">{turn.remaining}</b>
        {cost > 0 ? (
          <span class="budget-cost">
            {' '}
            − {cost} = {left}
          </span>
        ) : (
          <span> left</span>
        )}
      </p>
      <Meter
        label="Budget left"
        tone="gold"
        value={turn.remaining}
        after={left}
        max={cap}
        mark={bank}
      />
      <p class="budget-parts">
        <span>Wait banks {Math.min(left, bank)}</span>
        <span>
          {ready} + {turn.budget - ready} bank
        </span>
      </p>
    </div>
  );
}

/** What the close does for this unit, in a few words. */
function closeText(unit: number, foreseen: Foreseen | undefined): string {
  if (foreseen === undefined) return '';
  const { events, view } = foreseen;
  if (events.some(({ type }) => type === 'decided')) return 'Ends the battle';
  const place = view.order.findIndex((turn) => turn.unit === unit);
  if (place < 0) return 'No further turn in sight';
  const when = place === 0 ? 'Acts again next' : `Again in ${place + 1} turns`;
  return `${when}, with ${view.order[place].budget}`;
}

function CloseButton({ planner, turn, close }: Props & { close: Close }): JSX.Element {
  const { client } = planner;
  const { name, icon, shortcut, kind } = CLOSES[close];
  const foreseen = planner.closes.value[close];
  const claims = foreseen?.events.some(({ type }) => type === 'claimed');
  const press = pressProps({
    disabled: !client.canAct.value,
    isFinal: true,
    onPress: () => client.submit([close]),
    onAttend: (isAttended) => {
      planner.attendedClose.value = isAttended ? close : undefined;
    },
  });
  return (
    <button
      type="button"
      class={`button close ${kind} ${claims || client.hint.value === close ? 'glows' : ''}`}
      aria-keyshortcuts={shortcut}
      {...press}
    >
      <Icon name={icon} />
      <span>
        <b>{claims ? `${name} and claim` : name}</b>
        <small>{closeText(turn.unit, foreseen)}</small>
      </span>
      <kbd>{shortcut}</kbd>
    </button>
  );
}

function Abilities({ planner, view, turn }: Props): JSX.Element {
  const canAct = planner.client.canAct.value;
  return (
    <div class="abilities">
      {turn.abilities.map((ability, place) => {
        const { name, icon, cost, range, radius, tone, isCantrip } =
          view.glossary.abilities[ability.id];
        return (
          <Card
            key={ability.id}
            title={name}
            icon={icon}
            tone={tone}
            corner={isCantrip ? 'free' : String(cost)}
            shortcut={String(place + 1)}
            glows={canAct && ability.aims.length > 0}
            selected={planner.selected.value === ability.id}
            disabled={!canAct || ability.aims.length === 0}
            whyNot={ability.whyNot}
            onPress={() => planner.choose(ability, true)}
            onAttend={(isAttended) => {
              planner.attendedPlace.value = isAttended ? place : undefined;
            }}
          >
            {range === '' ? `Within ${radius}` : `Range ${range}`}
          </Card>
        );
      })}
    </div>
  );
}

export function ActionBar({ planner }: { planner: Planner }): JSX.Element {
  const view = planner.view.value;
  const { turn, objective } = view;
  if (turn === undefined) {
    const decided = planner.client.snapshot.value.events.find((event) => event.type === 'decided');
    return (
      <section class="tray actions idle" aria-label="Actions">
        <Icon name={objective.icon} />
        <p>{decided ? outcomeText(decided) : objective.text}</p>
      </section>
    );
  }
  const props = { planner, view, turn };
  return (
    <section class="tray actions" aria-label="Actions">
      <Budget {...props} />
      <Abilities {...props} />
      <div class="closes">
        <CloseButton {...props} close="wait" />
        <CloseButton {...props} close="end" />
      </div>
    </section>
  );
}
