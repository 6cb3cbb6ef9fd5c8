// What follows each way of closing the turn: first what is certain, and then what is estimated.
import { type Entity, type Match, sumOf } from 'turnwright';
import { CT_READY } from 'turnwright/systems';
import type { State } from '../rules/state.ts';
import { areFoes, isStanding, tileOf } from '../rules/units.ts';
import type { CloseView, Outlook, SkirmishEvent, Threat, TurnView } from '../view.ts';
import { forecast, playClose, type TurnStart, turnsAfter } from './forecast.ts';
import { canShoveAllies, type Means, threatenedBy, threatens } from './threat.ts';

function closeView(state: State, actor: Entity, events: readonly SkirmishEvent[]): CloseView {
  const next = events.find((event) => event.type === 'turnBegan');
  return {
    bank: events.find((event) => event.type === 'waited')?.bank ?? 0,
    gains: events.find((event) => event.type === 'gained')?.status,
    claims: events.some(({ type }) => type === 'claimed'),
    falls: !isStanding(state, actor),
    winner: events.find((event) => event.type === 'decided')?.winner,
    next: next && { unit: next.unit, tick: next.tick, budget: next.budget },
  };
}

/** The means of the unit whose turn is the last of these. What it banks in one it spends in another. */
function meansOf(state: State, turns: readonly TurnStart[]): Means {
  const { unit, budget } = turns[turns.length - 1];
  const [first, ...later] = turns.filter((turn) => turn.unit === unit);
  const shoves = turns.filter(
    ({ unit: other }) =>
      other !== unit && !areFoes(state, other, unit) && canShoveAllies(state, other),
  );
  return {
    turns: 1 + later.length,
    total: first.budget + sumOf(later, ({ overflow }) => CT_READY + overflow),
    budget,
    shoves: shoves.length,
  };
}

/** Runs on to the actor's next turn, and asks at each foe's turn whether it could strike the actor. */
function outlookOf(world: Match<State>, actor: Entity, close: SkirmishEvent[]): Outlook {
  const { state } = world;
  const turns: TurnStart[] = [];
  const strikers = new Set<Entity>();
  for (const turn of turnsAfter(world, close)) {
    const { unit, budget } = turn;
    turns.push(turn);
    if (!isStanding(state, actor)) break;
    if (unit === actor) return { again: { turns: turns.length, budget }, strikers: [...strikers] };
    if (!areFoes(state, unit, actor) || strikers.has(unit)) continue;
    if (threatens(state, unit, meansOf(state, turns), tileOf(state, actor))) strikers.add(unit);
  }
  return { again: undefined, strikers: [...strikers] };
}

/** Each other unit's reach in its turns before the actor's next, or failing those in its next turn. */
function threatsOf(world: Match<State>, order: readonly TurnStart[]): Threat[] {
  const { state } = world;
  const actor = state.turn.unit;
  const again = order.findIndex(({ unit }) => unit === actor);
  const before = again < 0 ? order : order.slice(0, again);
  const lastPlaceOf = (unit: Entity): number =>
    Math.max(
      before.findLastIndex((turn) => turn.unit === unit),
      order.findIndex((turn) => turn.unit === unit),
    );
  const others = state.units.filter((unit) => unit !== actor);
  const places = others.map(lastPlaceOf).filter((place) => place >= 0);
  const threats: Threat[] = [];
  for (let place = 0; threats.length < places.length; place++) {
    world.play(world.commandNamed('wait'));
    if (!places.includes(place)) continue;
    const { unit } = order[place];
    const means = meansOf(state, order.slice(0, place + 1));
    const turns = place < before.length ? means.turns : 0;
    threats.push({ unit, turns, tiles: threatenedBy(state, unit, means) });
  }
  return threats;
}

/** `copy` gives the present position afresh, to be played on. */
export function closesView(copy: () => Match<State>): Pick<TurnView, 'closes' | 'estimates'> {
  const [waited, ended] = (['wait', 'end'] as const).map((close) => {
    const world = copy();
    const actor = world.state.turn.unit;
    const events = playClose(world, close);
    const certain = closeView(world.state, actor, events);
    return { certain, outlook: outlookOf(world, actor, events) };
  });
  const order = forecast(copy());
  return {
    closes: { wait: waited.certain, end: ended.certain },
    estimates: {
      order: order.map(({ unit, tick, budget }) => ({ unit, tick, budget })),
      threats: threatsOf(copy(), order),
      after: { wait: waited.outlook, end: ended.outlook },
    },
  };
}
