import type { JSX } from 'preact';
import { Badge, Icon, Meter, PlayerPanel, pressProps } from 'turnwright/kit';
import type { UnitView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { classOf, SEAT_NAMES, unitById } from '../lookup.ts';

/** It stands for the unit's square: pointing at it and pressing it do what they would there. */
function UnitRow({ controller, unit }: { controller: Controller; unit: UnitView }): JSX.Element {
  const view = controller.view.value;
  const preview = controller.legalPreview.value;
  const { icon, hp } = classOf(view, unit);
  const kinds = [
    unit.hp === 0 && 'fallen',
    unit.id === view.turn?.unit && 'acting',
    controller.cursor.tile.value === unit.tile && 'pointed',
  ];
  const press = pressProps({
    whyNot: unit.hp > 0 ? undefined : `${unit.name} has fallen.`,
    onPress: () => controller.click(unit.tile),
    onHighlight: (isOn) => controller.hover(isOn && unit.hp > 0 ? unit.tile : undefined),
  });
  return (
    <button type="button" class={kinds.filter(Boolean).join(' ')} {...press}>
      <Badge seat={unit.side} icon={unit.hp > 0 ? icon : 'death-skull'} />
      <span class="unit-name">
        {unit.name}
        {unit.isCaptain && (
          <span role="img" aria-label="Captain" data-tip="Captain">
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
              data-tip={status.name}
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
    </button>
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
                <li key={unit.id}>
                  <UnitRow controller={controller} unit={unit} />
                </li>
              ))}
          </ul>
        </PlayerPanel>
      ))}
    </>
  );
}
