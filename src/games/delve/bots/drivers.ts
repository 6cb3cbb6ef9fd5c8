// The long orders: run, rest, travel, explore and go to the stairs.
import type { Driver, StartDriver } from '../../../engine/driver.ts';
import { knownName } from '../../../engine/errors.ts';
import { type Command, LEGAL } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { member, NOBODY, NONE } from '../../../engine/state/fields.ts';
import { Passability } from '../../../systems/flood.ts';
import { itemsIn } from '../../../systems/slots.ts';
import { DIRECTIONS, STRAIGHT_DIRECTIONS } from '../../../systems/topology/eight-way-grid.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import { Ground, isDoorway, WALKING } from '../rules/dungeon/ground.ts';
import { trapAt } from '../rules/dungeon/places.ts';
import { freshAlarm, heroTile } from '../rules/hero/hero.ts';
import { foeName, monstersInView } from '../rules/hero/senses.ts';
import { sightRadius } from '../rules/hero/stats.ts';
import { isFedEnoughToMend } from '../rules/hero/upkeep.ts';
import { checkStep, isConfused, isStuck, neighbour, run, wait } from '../rules/hero/walking.ts';
import { floorOf, itemsOn } from '../rules/items/things.ts';
import { type Alarm, HERO, type State } from '../rules/state.ts';
import { isKnownDanger, stepExploring, stepOn, stepToward } from './routes.ts';

const STOPS: Readonly<Record<Alarm, string>> = {
  hurt: 'You are hurt.',
  attacked: 'You are under attack.',
  hunger: 'Your stomach complains.',
  light: 'Your light needs attention.',
  item: 'You spot an item.',
  stairs: 'You spot the stairs down.',
  trap: 'There is a trap.',
  door: 'You find a secret door.',
  status: 'You feel different.',
  moved: 'You are somewhere else.',
};

const SOMETHING_HERE = 'There is something here.';

/** Stops for an alarm or a monster in view. A `bold` order takes its first step regardless. */
function wary(
  match: Match<State>,
  isBold: boolean,
  next: (isFirst: boolean) => Command | string,
): Driver {
  const { state } = match;
  let steps = 0;
  return () => {
    const isFirst = steps++ === 0;
    const [monster] = monstersInView(state);
    const alarm = isFirst ? undefined : freshAlarm(state);
    if (monster !== undefined && !(isBold && isFirst))
      return `The ${foeName(state, monster)} is in view.`;
    if (alarm !== undefined) return STOPS[alarm];
    const command = next(isFirst);
    return typeof command === 'string' ? command : (match.check(command)?.message ?? command);
  };
}

function walking(
  match: Match<State>,
  isBold: boolean,
  next: (isFirst: boolean) => Command | string,
): Driver {
  return wary(match, isBold, (isFirst) => {
    if (isBold && isFirst) return next(isFirst);
    if (isConfused(match.state)) return 'You are too confused to find your way.';
    return isStuck(match.state) ? 'You cannot walk.' : next(isFirst);
  });
}

function journey(match: Match<State>, goal: Tile, isBold: boolean, arrival: string): Driver {
  return walking(match, isBold, () => {
    if (goal === heroTile(match.state)) return arrival;
    const step = stepToward(match.state, [goal]);
    return step === NONE ? 'You know of no way there.' : stepOn(match, step);
  });
}

/** The straight steps that lead on from here, other than back. */
function waysOn(state: State): number[] {
  return [...DIRECTIONS.keys()].slice(0, STRAIGHT_DIRECTIONS).filter((direction) => {
    const tile = neighbour(state, direction);
    return tile !== state.hero.cameFrom && WALKING[state.known[tile]] !== Passability.blocked;
  });
}

export const drivers: Readonly<Record<string, StartDriver<State>>> = {
  /** Straight on, and round the bends of a corridor. */
  run(match, [word = '']) {
    const { state } = match;
    let direction = (DIRECTIONS as readonly string[]).indexOf(
      knownName('direction', word, DIRECTIONS),
    );
    return walking(match, true, (isFirst) => {
      if (isFirst) return match.command(run, direction);
      const ground = state.known[heroTile(state)];
      const ways = waysOn(state);
      if (itemsOn(state, heroTile(state)).length > 0) return SOMETHING_HERE;
      if (ground === Ground.up || ground === Ground.down) return 'There are stairs here.';
      if (isDoorway(ground) || ways.some((way) => isDoorway(state.known[neighbour(state, way)])))
        return 'There is a doorway.';
      if (ground === Ground.corridor && ways.length > 1) return 'The corridor forks.';
      if (ground === Ground.corridor) direction = ways[0] ?? direction;
      const ahead = trapAt(state, neighbour(state, direction));
      if (ahead !== NOBODY && isKnownDanger(state, ahead)) return STOPS.trap;
      return checkStep(state, direction) === LEGAL
        ? match.command(run, direction)
        : 'The way ends here.';
    });
  },

  rest(match) {
    const { state } = match;
    return wary(match, false, () => {
      if (state.body.hp[HERO] === state.body.maxHp[HERO]) return 'You are fully rested.';
      return isFedEnoughToMend(state) ? match.command(wait) : 'You are too hungry to heal.';
    });
  },

  travel: (match, [name = '']) =>
    journey(
      match,
      match.arena.layout.domainOf(member('tiles')).read(name),
      true,
      'You have arrived.',
    ),

  stairs(match, [way]) {
    const goal = match.state.known.indexOf(way === 'up' ? Ground.up : Ground.down);
    return goal === NONE
      ? () => `You have not found the stairs ${way}.`
      : journey(match, goal, false, 'You reach the stairs.');
  },

  /** It gathers gold on the way, and calls once at every other item. */
  explore(match) {
    const { state } = match;
    let sights: Tile[] = [];
    return walking(match, false, () => {
      const here = heroTile(state);
      if (sights.includes(here) && itemsOn(state, here).length > 0) return SOMETHING_HERE;
      if (sightRadius(state) === 0) return 'It is too dark to explore.';
      sights = itemsIn(state, floorOf(state))
        .filter((thing) => !state.item.isVisited[thing] && state.item.tile[thing] !== here)
        .map((thing) => state.item.tile[thing]);
      const step = stepExploring(state, sights);
      return step === NONE ? 'There is nothing left to explore here.' : stepOn(match, step);
    });
  },
};
