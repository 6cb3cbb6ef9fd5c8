// One hero, a dark cave and a torch that burns down. This file has the turn, and ties the rest together.
import { defineGame, type Entity, endMatch, type Procedure } from 'turnwright';
import { rebuildOccupancy } from 'turnwright/systems';
import { lookAround, setUp } from './cave.ts';
import { move, throwKnife, wait } from './hero.ts';
import { monsterActs, wakeThoseNear } from './monsters.ts';
import { score } from './score.ts';
import { declaration, groundAt, hasAllGems, heroTile, kindOf, type State } from './state.ts';

function speedOf(state: State, actor: Entity): number {
  return actor === state.hero ? state.content.rules.speed : kindOf(state, actor).speed;
}

/** Charge time: each meter fills at its owner's speed, and a full one earns an action. */
function runUntilHerosTurn(state: State): void {
  state.scheduler.reset(state, speedOf);
  while (state.pack.health > 0) {
    const actor = state.scheduler.next(state, speedOf);
    if (actor === state.hero) return;
    monsterActs(state, actor);
  }
}

const turn: Procedure<State, 'turn'> = {
  act: { seat: () => 0, verbs: [move, throwKnife, wait] },
  world(state) {
    const { pack } = state;
    if (hasAllGems(state) && groundAt(state, heroTile(state)).id === 'stairs') {
      lookAround(state);
      state.say?.('You climb out with the gems.');
      return endMatch(state, [0]);
    }
    runUntilHerosTurn(state);
    lookAround(state);
    wakeThoseNear(state);
    // The torch also makes sure that every game ends, however it is played.
    pack.torch--;
    if (pack.health > 0 && pack.torch > 0) return 'act';
    state.say?.(pack.health > 0 ? 'Your torch goes out.' : 'You fall.');
    return endMatch(state, []);
  },
};

export default defineGame({
  id: 'my-game',
  seats: 1,
  declaration,
  setUp,
  steps: { turn },
  // A bot thinks ahead on a copy in which all that is hidden is blank. This puts that in order.
  fillHidden: rebuildOccupancy,
  score,
  measures: {
    isCooperative: true,
    outcomes: {
      slain: ({ pack }) => pack.health === 0,
      lostInTheDark: ({ pack }) => pack.torch === 0,
    },
  },
  looks: {
    hero: { icon: 'cowled', isQuiet: true },
    monsters: { isQuiet: true },
    'monster.health': { outOf: 'health', isQuiet: true },
    'pack.health': { icon: 'hearts', outOf: 'rules.health', isQuiet: true },
    'pack.gems': { icon: 'cut-diamond', outOf: 'grounds.gem.count', isQuiet: true },
    'pack.knives': { icon: 'thrown-knife', isQuiet: true },
    torch: { icon: 'torch', outOf: 'rules.torch', isQuiet: true },
    mood: { isQuiet: true },
    dormant: { label: 'Asleep', icon: 'night-sleep' },
    count: { isHidden: true },
    ground: { isQuiet: true },
    move: { icon: 'footprint', text: 'Take a step, or strike a monster.', isQuiet: true },
    throw: { icon: 'thrown-knife', text: 'Wound any monster in sight.', log: 'You throw a knife.' },
    wait: { icon: 'hourglass', text: 'Let the monsters come to you.', isQuiet: true },
  },
  help: [
    'Find all {grounds.gem.count} gems and come back to the stairs. You lose if your health runs out, or your torch, which lasts {rules.torch} turns.',
    'Step in any of eight directions. Step at a monster to strike it for {rules.damage}, or throw a knife at any that you see. Step on a thing to pick it up.',
    'A monster sleeps until you come within its hearing, or wound it. It hits for anything from 1 up to its damage. Your speed is {rules.speed}: a monster with half of that acts every other turn.',
  ],
});
