// The long orders: run, rest, travel, explore and go to the stairs.
import {
  type Command,
  type Driver,
  knownName,
  LEGAL,
  type Match,
  NOBODY,
  NONE,
  type StartDriver,
} from 'turnwright';
import { DIRECTIONS, itemsIn, Passability, type Tile } from 'turnwright/systems';
import { isConfused, isStuck } from '../rules/conditions.ts';
import { Ground, isDoorway, WALKING } from '../rules/dungeon/ground.ts';
import { trapAt } from '../rules/dungeon/places.ts';
import { freshAlarm, heroTile } from '../rules/hero/hero.ts';
import { foeName, monstersInView } from '../rules/hero/senses.ts';
import { lightRadius, sightRadius } from '../rules/hero/stats.ts';
import { checkStep, neighbour, run, wait } from '../rules/hero/walking.ts';
import { floorOf, itemsOn } from '../rules/items/items.ts';
import { type Alarm, HERO, type State } from '../rules/state.ts';
import { isFedEnoughToHeal } from '../rules/upkeep.ts';
import { isKnownLiveTrap, moveOnto, stepExploring, stepToward } from './routes.ts';

const STOP_REASONS: Readonly<Record<Alarm, string>> = {
  hurt: 'You are hurt.',
  attacked: 'You are under attack.',
  hunger: 'Your stomach complains.',
  light: 'Your light needs attention.',
  item: 'You spot an item.',
  stairs: 'You spot the stairs down.',
  trap: 'There is a trap.',
  door: 'You find a secret door.',
  status: 'An effect has worn off.',
  moved: 'You are somewhere else.',
};

const SOMETHING_HERE = 'There is something here.';

/** Whether an order's first step is taken whatever the danger, so that a hero can run from a monster. */
type FirstStep = 'always' | 'ifSafe';

/** Like a `Driver`, but told how many steps the order has taken. */
type NextStep = (stepsTaken: number) => Command | string;

/** Stops for an alarm or a monster in view. */
function interruptible(match: Match<State>, firstStep: FirstStep, next: NextStep): Driver {
  const { state } = match;
  let steps = 0;
  return () => {
    const stepsTaken = steps++;
    const [monster] = monstersInView(state);
    const alarm = stepsTaken === 0 ? undefined : freshAlarm(state);
    if (monster !== undefined && (stepsTaken > 0 || firstStep === 'ifSafe'))
      return `The ${foeName(state, monster)} is in view.`;
    if (alarm !== undefined) return STOP_REASONS[alarm];
    const command = next(stepsTaken);
    return typeof command === 'string' ? command : (match.check(command)?.message ?? command);
  };
}

/** Stops too for a hero who is confused, and waits for one who is stuck. */
function interruptibleWalk(match: Match<State>, firstStep: FirstStep, next: NextStep): Driver {
  return interruptible(match, firstStep, (stepsTaken) => {
    if (stepsTaken === 0 && firstStep === 'always') return next(stepsTaken);
    if (isConfused(match.state)) return 'You are too confused to find your way. Wait it out.';
    const step = next(stepsTaken);
    return typeof step !== 'string' && isStuck(match.state) ? match.command(wait) : step;
  });
}

function journey(match: Match<State>, goal: Tile, firstStep: FirstStep, arrival: string): Driver {
  return interruptibleWalk(match, firstStep, () => {
    if (goal === heroTile(match.state)) return arrival;
    const step = stepToward(match.state, [goal]);
    return step === NONE ? 'You know of no way there.' : moveOnto(match, step);
  });
}

const STRAIGHT = (['n', 'w', 'e', 's'] as const).map((name) => DIRECTIONS.indexOf(name));

/** The straight steps that lead on from here, other than back. */
function waysOn(state: State): number[] {
  return STRAIGHT.filter((direction) => {
    const tile = neighbour(state, direction);
    return tile !== state.hero.cameFrom && WALKING[state.known[tile]] !== Passability.blocked;
  });
}

export const drivers: Readonly<Record<string, StartDriver<State>>> = {
  /** Straight on, and round the bends of a corridor. */
  run(match, [word = '']) {
    const { state } = match;
    const names: readonly string[] = DIRECTIONS;
    let direction = names.indexOf(knownName('direction', word, names));
    return interruptibleWalk(match, 'always', (stepsTaken) => {
      if (stepsTaken === 0) return match.command(run, direction);
      const ground = state.known[heroTile(state)];
      const ways = waysOn(state);
      if (itemsOn(state, heroTile(state)).length > 0) return SOMETHING_HERE;
      if (ground === Ground.up || ground === Ground.down) return 'There are stairs here.';
      if (isDoorway(ground) || ways.some((way) => isDoorway(state.known[neighbour(state, way)])))
        return 'There is a doorway.';
      if (ground === Ground.corridor && ways.length > 1) return 'The corridor forks.';
      if (ground === Ground.corridor) direction = ways[0] ?? direction;
      const ahead = trapAt(state, neighbour(state, direction));
      if (ahead !== NOBODY && isKnownLiveTrap(state, ahead)) return STOP_REASONS.trap;
      return checkStep(state, direction) === LEGAL
        ? match.command(run, direction)
        : 'The way ends here.';
    });
  },

  rest(match) {
    const { state } = match;
    return interruptible(match, 'ifSafe', () => {
      if (state.body.hp[HERO] === state.body.maxHp[HERO]) return 'You are fully rested.';
      return isFedEnoughToHeal(state) ? match.command(wait) : 'You are too hungry to heal.';
    });
  },

  travel(match, [name = '']) {
    const { names } = match.state.board;
    const goal = names.indexOf(knownName('tile', name, names));
    return journey(match, goal, 'always', 'You have arrived.');
  },

  stairs(match, [way]) {
    const { known, quest, content } = match.state;
    const goal = known.indexOf(way === 'up' ? Ground.up : Ground.down);
    if (goal === NONE && way !== 'up' && quest.depth === content.rules.amuletDepth)
      return () => 'The dungeon goes no deeper.';
    return goal === NONE
      ? () => `You have not found the stairs ${way}.`
      : journey(match, goal, 'ifSafe', 'You reach the stairs.');
  },

  /** It gathers gold on the way, and calls once at every other item. */
  explore(match) {
    const { state } = match;
    let itemTiles: Tile[] = [];
    return interruptibleWalk(match, 'ifSafe', () => {
      const here = heroTile(state);
      if (itemTiles.includes(here) && itemsOn(state, here).length > 0) return SOMETHING_HERE;
      if (lightRadius(state) === 0) return 'It is too dark to explore. You need a light.';
      if (sightRadius(state) === 0) return 'You are too blind to explore. Wait it out.';
      itemTiles = itemsIn(state, floorOf(state))
        .filter((item) => !state.item.isVisited[item] && state.item.tile[item] !== here)
        .map((item) => state.item.tile[item]);
      const step = stepExploring(state, itemTiles);
      return step === NONE ? 'There is nothing left to explore here.' : moveOnto(match, step);
    });
  },
};
