// What the player can do. Each verb then goes to the stage `world`, in which the monsters act.
import { among, entity, NOBODY, tile, type Verb } from 'turnwright';
import { placeOnTile, type Tile } from 'turnwright/systems';
import { setGround } from './cave.ts';
import { litMonsters, wound } from './monsters.ts';
import { board, groundAt, heroTile, isRock, type State } from './state.ts';

function pickUp(state: State, at: Tile): void {
  const { id, count, gems = 0, health = 0, knives = 0 } = groundAt(state, at);
  if (count === undefined) return;
  const { pack, content } = state;
  state.say?.(`You find a ${id}.`);
  pack.gems += gems;
  pack.knives += knives;
  pack.health = Math.min(content.rules.health, pack.health + health);
  setGround(state, at, 'floor');
}

function nextToHero(state: State): readonly Tile[] {
  return board.neighbours(heroTile(state));
}

export const move: Verb<State, 'world'> = {
  name: 'move',
  params: [among(tile(), nextToHero, { whyNot: 'Take one step at a time.' })],
  check: (state, to) => (isRock(state, to) ? 'That is solid rock.' : undefined),
  apply(state, to) {
    if (state.occupant[to] === NOBODY) {
      placeOnTile(state, state.hero, to);
      pickUp(state, to);
    } else wound(state, state.occupant[to]);
    return 'world';
  },
};

export const throwKnife: Verb<State, 'world'> = {
  name: 'throw',
  params: [among(entity(), litMonsters, { ask: 'At which monster?' })],
  check: ({ pack }) => (pack.knives === 0 ? 'You have no knife left.' : undefined),
  apply(state, monster) {
    state.pack.knives--;
    wound(state, monster);
    return 'world';
  },
};

export const wait: Verb<State, 'world'> = { name: 'wait', apply: () => 'world' };
