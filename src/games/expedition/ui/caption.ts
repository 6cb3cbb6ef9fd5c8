import { listed, plural } from 'turnwright';
import type { Caption } from 'turnwright/kit';
import type { ExpeditionView } from '../view.ts';
import { heroAt, hexAt } from './lookup.ts';

function standingOf(view: ExpeditionView): string {
  const { round, turn, glossary, active } = view;
  const defenders = hexAt(view, view.city)?.defenders.length;
  if (defenders === 0) return `The city fell in round ${round}, turn ${turn}`;
  const when =
    active < 0 ? 'Time is up' : `Round ${round} of ${glossary.rounds.length}, turn ${turn}`;
  return `${when}: ${defenders ? `the city has ${plural(defenders, 'defender')}` : 'the city is not found'}`;
}

export function caption(view: ExpeditionView): Caption {
  const party = listed(view.heroes.map(({ seat }) => heroAt(view, seat).name));
  return { setting: `${party}, on ${view.difficulty}`, standing: standingOf(view) };
}
