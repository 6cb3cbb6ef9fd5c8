import type { JSX } from 'preact';
import { Button, Explained, Meter, Panel } from 'turnwright/kit';
import type { Controller } from '../controller.ts';
import { SEAT_NAMES } from '../lookup.ts';

export function ObjectivePanel({ controller }: { controller: Controller }): JSX.Element {
  const { objective, tick, duskAfter } = controller.view.value;
  const { name, icon, text, points, target, deadline } = objective;
  const limit = deadline > 0 ? Math.min(deadline, duskAfter) : duskAfter;
  const clock =
    limit === deadline
      ? `hold to ${deadline}`
      : tick > duskAfter
        ? 'dusk has fallen'
        : `dusk after ${duskAfter}`;
  const { showsThreat } = controller;
  return (
    <Panel title={name} icon={icon} class="objective">
      <p>{text}</p>
      {target > 0 &&
        SEAT_NAMES.map((side, seat) => (
          <p key={side} class="gauge">
            <span>{side}</span>
            <Meter
              label={`${side}'s points`}
              tone={`seat-${seat}`}
              value={points[seat]}
              max={target}
            />
            <b>{points[seat]}</b>
          </p>
        ))}
      <p class="clock">
        <b>Tick {tick}</b>, <Explained text={clock} />
        <Meter label="Ticks" tone="dusk" value={Math.min(tick, limit)} max={limit} />
      </p>
      <Button icon="crosshair" shortcut="T" {...controller.threatToggle()}>
        {showsThreat.value ? 'Hide threat' : 'Show threat'}
      </Button>
    </Panel>
  );
}
