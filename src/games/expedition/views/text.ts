// The position as lines for a terminal.

import { HEXES } from '../content/layout.ts';
import { isNight, turnInRound } from '../rules/clock.ts';
import { laidHexes } from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import { heroView, hexView } from './index.ts';

export function renderText(state: State): string[] {
  const heroes = state.heroes.map((hero, seat) => {
    const { kind, hex, fame, level, turnPhase, hand } = heroView(state, hero, seat);
    return `${kind} at ${HEXES.names[hex]}, ${turnPhase}: fame ${fame}, level ${level}; holds ${hand.join(', ') || 'nothing'}`;
  });
  const things = laidHexes(state).flatMap((hex) => {
    const { site, roamer, defenders, takenBy } = hexView(state, hex);
    const holders = takenBy === undefined ? defenders.join(', ') : 'taken';
    return (site ?? roamer)
      ? `${HEXES.names[hex].padStart(6)}  ${site ?? roamer}${holders && ` (${holders})`}`
      : [];
  });
  const time = isNight(state) ? 'night' : 'day';
  return [`Round ${state.clock.round} (${time}), turn ${turnInRound(state)}`, ...heroes, ...things];
}
