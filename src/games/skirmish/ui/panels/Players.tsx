import type { JSX } from 'preact';
import { Badge, Icon } from '../../../../kit/widgets/Icon.tsx';
import { Meter } from '../../../../kit/widgets/Meter.tsx';
import { PlayerPanel } from '../../../../kit/widgets/Panel.tsx';
import type { UnitView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { classOf, SEAT_NAMES, unitById } from '../lookup.ts';

function UnitRow({ controller, unit }: { controller: Controller; unit: UnitView }): JSX.Element {
  const view = controller.view.value;
  const preview = controller.legalPreview.value;
  const { icon, hp } = classOf(view, unit);
  const kinds = [
    unit.hp === 0 && 'fallen',
    unit.id === view.turn?.unit && 'acting',
    controller.cursor.tile.value === unit.tile && 'pointed',
  ];
  return (
    <li class={kinds.filter(Boolean).join(' ')} {...controller.hoverPropsFor(unit.tile)}>
      <Badge seat={unit.side} icon={unit.hp > 0 ? icon : 'death-skull'} />
      <span class="unit-name">
        {unit.name}
        {unit.isCaptain && (
          <span role="img" aria-label="Captain" title="Captain">
            <Icon name="crown" />
          </span>
        )}
        {unit.statuses.map(({ id }) => {
          const status = view.glossary.statuses[id];
          return (
            <span
              key={id}
              class={status.harmful ? 'bane' : 'boon'}
              role="img"
              aria-label={status.name}
              title={status.name}
            >
              <Icon name={status.icon} />
            </span>
          );
        })}
      </span>
      <span class="unit-hp">{unit.hp}</span>
      <Meter
        label={`HP of ${unit.name}`}
        tone="health"
        value={unit.hp}
        max={hp}
        after={preview && unitById(preview.view, unit.id).hp}
      />
    </li>
  );
}

export function Players({ controller }: { controller: Controller }): JSX.Element {
  const { view, currentSeat } = controller.client.snapshot.value;
  return (
    <>
      {SEAT_NAMES.map((name, side) => (
        <PlayerPanel
          key={name}
          seat={side}
          name={name}
          player={controller.client.players[side]}
          isPrompted={currentSeat === side}
        >
          <ul class="squad scrolls">
            {view.units
              .filter((unit) => unit.side === side)
              .map((unit) => (
                <UnitRow key={unit.id} controller={controller} unit={unit} />
              ))}
          </ul>
        </PlayerPanel>
      ))}
    </>
  );
}
