// Skirmish's figure tables in a soak report. `rules/telemetry.ts` adds to them during play.
import type { TableSpec, Telemetry } from 'turnwright';
import type { Content } from '../content/compile.ts';
import { SIDES, type State } from '../rules/state.ts';
import { classOf, squadOf } from '../rules/units.ts';
import { concludeHeatMaps, heatMaps } from './heat-maps.ts';

export function tables(content: Content): TableSpec[] {
  const classes = content.classes.map(({ id, name }) => ({ id, label: name }));
  const share = { unit: 'share', chart: 'bars' } as const;
  return [
    {
      id: 'matchups',
      title: 'Class match-ups',
      note: "Percent won by the row's side, where only it has the row's class and only its foe has the column's.",
      unit: 'share',
      chart: 'matrix',
      finding: 'A side with the {row} wins {value} of its games against one with the {column}.',
      rows: classes.flatMap((own, place) =>
        classes.map((foe, other) => ({
          id: `${own.id}.${foe.id}`,
          label: own.label,
          column: foe.label,
          par: place < other ? 0.5 : undefined,
        })),
      ),
    },
    {
      ...share,
      id: 'waits',
      title: 'Turns closed with Wait, not End Turn',
      rows: [{ id: 'all', label: 'All classes' }, ...classes],
    },
    {
      ...share,
      id: 'waiter',
      title: 'Wins of the side that Waited more',
      note: 'By its share of turns. This is a correlation.',
      finding: 'The side that Waits more wins {value} of its games. That is a correlation.',
      rows: [{ id: 'wins', label: 'It won', par: 'even' }],
    },
    {
      ...share,
      id: 'sides',
      title: 'Waits by side',
      rows: Array.from({ length: SIDES }, (_, side) => ({ id: `${side}`, label: `seat ${side}` })),
    },
    ...heatMaps(content),
  ];
}

export function conclude(state: State, telemetry: Telemetry): void {
  const squads = [0, 1].map(
    (side) => new Set(squadOf(state, side).map((unit) => classOf(state, unit))),
  );
  for (const [side, squad] of squads.entries()) {
    const foes = squads[1 - side];
    for (const own of squad) {
      for (const ability of own.abilities) telemetry.offer(ability, side);
      for (const foe of foes) {
        if (!foes.has(own) && !squad.has(foe))
          telemetry.credit('matchups', own.index * state.content.classes.length + foe.index, side);
      }
    }
  }
  const [blue, red] = [0, 1].map((side) => telemetry.valueOf('sides', side));
  if (blue > red || red > blue) telemetry.credit('waiter', 0, blue > red ? 0 : 1);
  concludeHeatMaps(state, telemetry);
}
