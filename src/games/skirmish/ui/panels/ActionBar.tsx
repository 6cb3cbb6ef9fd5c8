import type { JSX } from 'preact';
import { pressProps } from '../../../../kit/widgets/Button.tsx';
import { Card } from '../../../../kit/widgets/Card.tsx';
import { Badge, Icon } from '../../../../kit/widgets/Icon.tsx';
import { Meter } from '../../../../kit/widgets/Meter.tsx';
import type { SkirmishView, TurnView } from '../../view.ts';
import type { ClosingCommand, Controller, LegalPreview } from '../controller.ts';
import { classOf, fullName, unitById } from '../lookup.ts';
import { outcomeText } from '../narration.ts';

export const CLOSES = {
  wait: { name: 'Wait', icon: 'hourglass', shortcut: 'W', kind: 'main' },
  end: { name: 'End Turn', icon: 'shield', shortcut: 'E', kind: '' },
};

interface Props {
  controller: Controller;
  view: SkirmishView;
  turn: TurnView;
}

function costOf(preview: LegalPreview | undefined): number {
  return preview?.events.reduce((sum, event) => sum + ('cost' in event ? event.cost : 0), 0) ?? 0;
}

function Budget({ controller, view, turn }: Props): JSX.Element {
  const { ready, cap, bank } = view.limits;
  const unit = unitById(view, turn.unit);
  const cost = costOf(controller.legalPreview.value);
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
function closeText(unit: number, preview: LegalPreview | undefined): string {
  if (preview === undefined) return '';
  const { events, view } = preview;
  if (events.some(({ type }) => type === 'decided')) return 'Ends the battle';
  const place = view.order.findIndex((turn) => turn.unit === unit);
  if (place < 0) return 'No further turn in sight';
  const when = place === 0 ? 'Acts again next' : `Again in ${place + 1} turns`;
  return `${when}, with ${view.order[place].budget}`;
}

function CloseButton({ controller, turn, close }: Props & { close: ClosingCommand }): JSX.Element {
  const { client } = controller;
  const { name, icon, shortcut, kind } = CLOSES[close];
  const preview = controller.closePreviews.value[close];
  const claims = preview?.events.some(({ type }) => type === 'claimed');
  const press = pressProps({
    whyNot: client.whyNot.value,
    onPress: () => client.submit([close]),
    onHighlight: (isHighlighted) => {
      controller.highlightedClose.value = isHighlighted ? close : undefined;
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
        <small>{closeText(turn.unit, preview)}</small>
      </span>
      <kbd>{shortcut}</kbd>
    </button>
  );
}

function Abilities({ controller, view, turn }: Props): JSX.Element {
  const canAct = controller.client.canAct.value;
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
            selected={controller.selected.value === ability.id}
            whyNot={controller.client.whyNot.value ?? ability.whyNot}
            onPress={() => controller.choose(ability, { usesAtOnce: true })}
            onHighlight={(isHighlighted) => {
              controller.highlightedPlace.value = isHighlighted ? place : undefined;
            }}
          >
            {range === '' ? `Within ${radius}` : `Range ${range}`}
          </Card>
        );
      })}
    </div>
  );
}

export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const { turn, objective } = view;
  if (turn === undefined) {
    const decided = controller.client.snapshot.value.events.find(
      (event) => event.type === 'decided',
    );
    return (
      <section class="tray actions idle" aria-label="Actions">
        <Icon name={objective.icon} />
        <p>{decided ? outcomeText(decided) : objective.text}</p>
      </section>
    );
  }
  const props = { controller, view, turn };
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
