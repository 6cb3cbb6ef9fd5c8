import type { JSX } from 'preact';
import { Badge, Card, Explained, Icon, Meter } from 'turnwright/kit';
import type { SkirmishView, TurnView } from '../../view.ts';
import { type Controller, turnAfter } from '../controller.ts';
import { classOf, fullName, unitById } from '../lookup.ts';
import { outcomeText } from '../narration.ts';
import { CloseButton } from './CloseButton.tsx';

interface Props {
  controller: Controller;
  view: SkirmishView;
  turn: TurnView;
}

function Budget({ controller, view, turn }: Props): JSX.Element {
  const { ready, cap, bank } = view.limits;
  const unit = unitById(view, turn.unit);
  const { remaining: left, closes } = turnAfter(controller.legalPreview.value) ?? turn;
  const cost = turn.remaining - left;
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
        <span>
          <Explained text={`Wait banks ${closes.wait.bank}`} />
        </span>
        <span>
          {ready} + {unit.bank} bank
        </span>
      </p>
    </div>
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
            {...controller.card(ability, 'click')}
          >
            {range === '' ? (radius > 0 ? `Within ${radius}` : 'Self') : `Range ${range}`}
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
