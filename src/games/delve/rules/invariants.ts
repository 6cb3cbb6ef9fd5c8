import { isInPool, NOBODY, NONE } from 'turnwright';
import { countIn, hasTimers, holderOf, itemsIn, moodOf, Passability } from 'turnwright/systems';
import { WALKING } from './dungeon/ground.ts';
import { heroTile, isAlive } from './hero/hero.ts';
import { updateSight } from './hero/senses.ts';
import { carried } from './items/items.ts';
import { slotRules } from './items/pack.ts';
import { isAwake, isPresent } from './monsters/monsters.ts';
import { HEIGHT, HERO, type State, WIDTH } from './state.ts';

function creatureViolation(state: State): string | undefined {
  const { body, position, ground, ct } = state;
  if (heroTile(state) === NONE || state.quest.depth === 0) return 'the hero is nowhere';
  if (!isAlive(state) && state.quest.fate === 'alive') return 'the hero has no HP, but lives';
  if (!ct.charging[HERO]) return 'the hero is off the clock';
  if (!state.quest.mayHaveTimers && hasTimers(state)) return 'a timer has stopped';
  for (const creature of state.enrolled.body) {
    const isHere = isPresent(state, creature);
    if (body.hp[creature] > body.maxHp[creature]) return 'a creature has more than its most HP';
    if (isHere && WALKING[ground[position.tile[creature]]] === Passability.blocked)
      return 'a creature is inside a wall';
    if (creature === HERO) continue;
    if (isHere !== (state.monster.species[creature] !== NONE) || isHere !== body.hp[creature] > 0) {
      return 'a monster needs a species, a tile and HP, or none of them';
    }
    if (isAwake(state, creature) !== (isHere && moodOf(state, creature) !== 'dormant'))
      return 'exactly the waking monsters are on the clock';
  }
  return undefined;
}

function itemViolation(state: State): string | undefined {
  const { slots, hoards } = state;
  for (const item of state.items) {
    const holder = holderOf(state, item);
    if ((state.item.kind[item] === NONE) !== (holder === NOBODY)) return 'an item is lost';
    if (holder === NOBODY) continue;
    if ((state.item.isFound[item] === 1) === isInPool(hoards, holder))
      return 'an item is both found and hidden';
    const places =
      Number(state.item.tile[item] !== NONE) + Number(state.item.carrier[item] !== NOBODY);
    if (places !== Number(!isInPool(slots, holder))) return 'an item is not in exactly one place';
  }
  for (const slot of slots) {
    if (countIn(state, slot) > slotRules.capacity(state, slot)) return 'a slot holds too much';
    if (!itemsIn(state, slot).every((item) => slotRules.accepts(state, slot, item)))
      return 'an item is in the wrong slot';
  }
  const held = slots.flatMap((slot) => itemsIn(state, slot));
  const lettered = carried(state);
  return held.length === lettered.length && held.every((item) => lettered.includes(item))
    ? undefined
    : 'each carried item needs one letter';
}

function rimViolation({ ground }: State): string | undefined {
  const isOpen = (tile: number): boolean => WALKING[ground[tile]] !== Passability.blocked;
  let isBreached = false;
  for (let x = 0; x < WIDTH; x++) isBreached ||= isOpen(x) || isOpen(ground.length - 1 - x);
  for (let y = 1; y < HEIGHT; y++) isBreached ||= isOpen(y * WIDTH) || isOpen(y * WIDTH - 1);
  return isBreached ? 'the rim of the level must be solid' : undefined;
}

export function findViolation(state: State): string | undefined {
  return creatureViolation(state) ?? itemViolation(state) ?? rimViolation(state);
}

export function afterEdit(state: State): void {
  state.quest.mayHaveTimers ||= hasTimers(state);
  if (findViolation(state) === undefined) updateSight(state);
}
