import { signed } from 'turnwright';
import { type Caption, isAsking, type LogLine, type Snapshot } from 'turnwright/kit';
import type { EventOf, SkirmishEvent, SkirmishView, StatusEnd, SumTerm } from '../view.ts';
import {
  actorOf,
  classOf,
  foesOf,
  fullName,
  SEAT_NAMES,
  squaresOf,
  strikesOf,
  unitAt,
  unitById,
} from './lookup.ts';

type UnitEvent = Extract<SkirmishEvent, { unit: number }>;

const STATUS_ENDS: Readonly<Record<StatusEnd, string>> = {
  time: 'it has worn off',
  hit: 'spent on the hit',
  turn: 'its turn has come',
  ground: 'ended by the ground',
  cleanse: 'shed',
};
const FIXTURE_ICONS = { spikes: 'caltrops', smoke: 'smoke-bomb' };

function sumText([base, ...rest]: readonly SumTerm[]): string | undefined {
  if (rest.length === 0) return undefined;
  const terms = rest.map(({ label, amount }) => `${signed(amount)} ${label.toLowerCase()}`);
  return `(${base.amount} ${terms.join(' ')})`;
}

export function outcomeText({ winner, by }: EventOf<'decided'>): string {
  const [winners, losers] = [SEAT_NAMES[winner], SEAT_NAMES[1 - winner]];
  return {
    rout: `${winners} has felled the whole ${losers} squad.`,
    captain: `${winners} has felled the ${losers} captain.`,
    beacons: `${winners} has reached the beacon target.`,
    flag: `${winners} has taken the flag.`,
    held: `${winners} has held the ford.`,
    draw: 'Both sides met their goal at once.',
  }[by];
}

function harmLine(event: EventOf<'harmed'>, name: string, view: SkirmishView): LogLine | undefined {
  // Dusk strikes everyone on every tick. One line says so when it falls, and another if it fells.
  if (event.cause === 'dusk' && event.hp > 0) return undefined;
  const { name: cause, icon } = {
    spikes: { name: 'spikes', icon: FIXTURE_ICONS.spikes },
    collision: { name: 'the collision', icon: 'explosion-rays' },
    dusk: { name: 'dusk', icon: 'sunset' },
    status: view.glossary.statuses[event.status ?? ''],
  }[event.cause];
  return { icon, text: `${name} loses ${event.amount} HP to ${cause}, leaving ${event.hp}.` };
}

function unitLine(event: UnitEvent, view: SkirmishView): LogLine | undefined {
  const { abilities, statuses } = view.glossary;
  const unit = unitById(view, event.unit);
  const hasNamesake = view.units.some((other) => other.name === unit.name && other !== unit);
  const name = hasNamesake ? fullName(unit) : unit.name;
  const square = (tile: number): string => squaresOf(view).name(tile);
  const lost = (points: number): string | undefined =>
    points > 0 ? `(${points} wasted)` : undefined;
  switch (event.type) {
    case 'marked':
      return { icon: 'crown', text: `${fullName(unit)} is captain.` };
    case 'turnBegan':
      return {
        isHeading: true,
        icon: classOf(view, unit).icon,
        text: fullName(unit),
        detail: `tick ${event.tick}, budget ${event.budget} ${lost(event.lost) ?? ''}`.trim(),
      };
    case 'moved': {
      const how = { walk: 'moves', step: 'steps', push: 'is pushed', pull: 'is pulled' }[
        event.gait
      ];
      const detail = event.cost > 0 ? (sumText(event.terms ?? []) ?? `(${event.cost})`) : undefined;
      return {
        icon: 'boot-prints',
        text: `${name} ${how} to ${square(event.path.at(-1) ?? event.from)}.`,
        detail,
      };
    }
    case 'used': {
      const { icon, name: ability } = abilities[event.ability];
      return {
        icon,
        text: `${name} uses ${ability}.`,
        detail: event.cost > 0 ? `(${event.cost})` : '(free)',
      };
    }
    case 'struckBack':
      return { icon: abilities[event.ability].icon, text: `${name} strikes back.` };
    case 'hit':
      return {
        icon: 'explosion-rays',
        text: `${name} takes ${event.amount}, leaving ${event.hp}.`,
        detail: sumText(event.terms),
      };
    case 'harmed':
      return harmLine(event, name, view);
    case 'healed': {
      const what =
        event.amount > 0 ? `heals ${event.amount}, to ${event.hp}` : 'has full HP already';
      return { icon: 'hearts', text: `${name} ${what}.` };
    }
    case 'failed': {
      const what = { heal: 'is not healed', push: 'does not budge', status: 'is unaffected' }[
        event.what
      ];
      return { icon: 'cancel', text: `${name} ${what}.`, detail: `(${event.because})` };
    }
    case 'gained':
      return {
        icon: statuses[event.status].icon,
        text: `${name} is ${statuses[event.status].name}.`,
      };
    case 'ctQueued':
      return {
        icon: 'hourglass',
        text: `${name} gets ${signed(event.amount)} CT.`,
        detail: '(after this turn)',
      };
    case 'fell':
      return { icon: 'death-skull', text: `${name} falls.` };
    case 'waited':
      return {
        icon: 'hourglass',
        text: `${name} waits at CT ${event.ct}, banking ${event.bank}.`,
        detail: lost(event.lost),
      };
    case 'endedTurn':
      return { icon: 'shield', text: `${name} ends its turn at CT 0.`, detail: lost(event.lost) };
    case 'claimed':
      return {
        icon: view.objective.icon,
        ...(event.tile === view.objective.flag
          ? { text: `${name} claims the flag.` }
          : {
              text: `${name} claims the beacon at ${square(event.tile)}.`,
              detail: `(it scores for ${SEAT_NAMES[unit.side]} on each tick)`,
            }),
      };
    case 'laid':
      return {
        icon: FIXTURE_ICONS[event.what],
        text: `${name} lays ${event.what} on ${square(event.tile)}.`,
      };
    case 'lost':
      return {
        icon: statuses[event.status].icon,
        text: `${name} is no longer ${statuses[event.status].name}.`,
        detail: `(${STATUS_ENDS[event.cause]})`,
      };
  }
}

export function narrate(event: SkirmishEvent, view: SkirmishView): LogLine | undefined {
  if (event.type === 'decided')
    return { isHeading: true, icon: 'laurels-trophy', text: outcomeText(event) };
  if (event.type === 'duskFell') {
    return {
      isHeading: true,
      icon: 'sunset',
      text: 'Dusk falls',
      detail: `healing fails, and all lose ${event.damage} HP each tick`,
    };
  }
  if (event.type === 'cleared') {
    const square = squaresOf(view).name(event.tile);
    const text = {
      spikes: `The old spikes on ${square} are taken up.`,
      smoke: `The smoke on ${square} clears.`,
    }[event.what];
    return { icon: FIXTURE_ICONS[event.what], text };
  }
  const line = unitLine(event, view);
  return line && { ...line, seat: unitById(view, event.unit).side };
}

export function describe(command: string, view: SkirmishView): string {
  const [verb, ...words] = command.split(' ');
  const square = words.at(-1) ?? '';
  const unit = unitAt(view, squaresOf(view).named(square));
  const target = unit ? `${fullName(unit)} at ${square}` : square;
  if (verb === 'use') return `${view.glossary.abilities[words[0]].name} on ${target}`;
  if (verb === 'mark') return `Make ${target} captain`;
  return { move: `Move to ${square}`, wait: 'Wait', end: 'End Turn' }[verb] ?? command;
}

export function prompt(snapshot: Snapshot<SkirmishView>): string {
  const { view, currentSeat: seat } = snapshot;
  const actor = actorOf(view);
  if (actor === undefined) {
    return `${SEAT_NAMES[seat]}${isAsking(snapshot) ? ': pick a unit to be your captain' : ' is picking a captain'}`;
  }
  if (!isAsking(snapshot)) return `${fullName(actor)} is taking its turn`;
  const { moves = [], abilities = [] } = view.turn ?? {};
  const choices = moves.length > 0 ? ['move'] : [];
  if (strikesOf(view).length > 0) choices.push('strike');
  else if (abilities.some(({ aims }) => aims.length > 0)) choices.push('use an ability');
  if (choices.length === 0) return `${fullName(actor)}: nothing left to do but Wait or End Turn`;
  return `${fullName(actor)}: ${choices.join(', ')} or Wait`;
}

export function caption(view: SkirmishView): Caption {
  const { objective, mapName, winner, tick } = view;
  const standing = SEAT_NAMES.map((_, side) => foesOf(view, 1 - side).length);
  const score =
    objective.target > 0
      ? `Blue ${objective.points[0]}, Red ${objective.points[1]} of ${objective.target} points`
      : `Blue ${standing[0]}, Red ${standing[1]} standing`;
  const result =
    winner === undefined ? 'Tick' : `${winner < 0 ? 'Drawn' : `${SEAT_NAMES[winner]} won`} on tick`;
  return {
    setting: `${objective.name}, ${mapName}`,
    standing: tick === 0 ? 'Picking captains' : `${result} ${tick}: ${score}`,
  };
}
