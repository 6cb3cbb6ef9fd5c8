// Monsters sleep until the hero comes near. The behaviour system then decides where they step.
import { type Entity, NOBODY, NONE } from 'turnwright';
import {
  type BehaviourRules,
  chooseStep,
  inSight,
  moodOf,
  placeOnTile,
  STEP_BY_STEP,
  startCharging,
  startHunting,
  stopCharging,
  type Tile,
  takeOffBoard,
  UNREACHABLE,
} from 'turnwright/systems';
import { board, heroTile, isRock, kindOf, type State } from './state.ts';

const behaviour: BehaviourRules<State> = {
  dice: (state) => state.dice.monsters,
  target: heroTile,
  patience: (state) => state.content.rules.patience,
  sees: (state, monster, tile) =>
    inSight(board.squares, state.position.tile[monster], tile, isRock, state),
  canStep: (state, _, to) => !isRock(state, to) && state.occupant[to] === NOBODY,
  pathStep(state, from, goal) {
    const isOpen = (tile: Tile) => tile === goal || behaviour.canStep(state, from, tile);
    const paths = state.paths.clear().from(from).search(STEP_BY_STEP, isOpen, { goal });
    return paths.cost[goal] === UNREACHABLE ? NONE : paths.pathTo(goal)[0];
  },
};

export function litMonsters({ monsters, fog }: State): Entity[] {
  return monsters.filter((each) => fog.isSeen[each] === 1);
}

function wake(state: State, monster: Entity): void {
  if (moodOf(state, monster) !== 'dormant') return;
  state.say?.(`The ${kindOf(state, monster).id} wakes.`);
  startHunting(state, behaviour, monster);
  startCharging(state, monster, 0);
}

export function wakeThoseNear(state: State): void {
  for (const monster of litMonsters(state)) {
    const distance = board.distance(state.position.tile[monster], heroTile(state));
    if (distance <= kindOf(state, monster).hearing) wake(state, monster);
  }
}

export function wound(state: State, monster: Entity): void {
  const { health } = state.monster;
  const { id } = kindOf(state, monster);
  health[monster] = Math.max(0, health[monster] - state.content.rules.damage);
  state.say?.(`You ${health[monster] > 0 ? 'wound' : 'kill'} the ${id}.`);
  if (health[monster] === 0) {
    takeOffBoard(state, monster);
    stopCharging(state, monster);
  } else wake(state, monster);
}

export function monsterActs(state: State, monster: Entity): void {
  const to = chooseStep(state, behaviour, monster);
  if (to === heroTile(state)) {
    const kind = kindOf(state, monster);
    const damage = state.dice.monsters.roll(kind.damage, 'damage');
    state.pack.health = Math.max(0, state.pack.health - damage);
    state.say?.(`The ${kind.id} hits you for ${damage}.`);
  } else if (to !== NONE) placeOnTile(state, monster, to);
}
