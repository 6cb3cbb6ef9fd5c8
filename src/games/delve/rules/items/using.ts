// The verbs that set an item's effects going: quaff, eat, read and zap.

import {
  CONTINUE,
  call,
  type Entity,
  finish,
  LEGAL,
  markUsed,
  member,
  NOBODY,
  NONE,
  type Procedure,
  unwind,
  type Verb,
} from 'turnwright';
import { firstIn, nextAfter, type Tile } from 'turnwright/systems';
import { effectOf, type Kind } from '../../content/compile.ts';
import type { Category } from '../../content/schema.ts';
import { KNOWN_OPAQUE, OPAQUE } from '../dungeon/ground.ts';
import { fizzle } from '../effects/messages.ts';
import { heroTile, reportNotice } from '../hero/hero.ts';
import { isPerceived, monstersInView, perceivedOn, updateSightIfStale } from '../hero/senses.ts';
import { neighbour } from '../hero/walking.ts';
import { wake } from '../monsters/monsters.ts';
import { Refused } from '../refusals.ts';
import { HERO, invalidateSight, isNamed, type State } from '../state.ts';
import { checkLetter, type ItemVerb, itemVerb } from './handling.ts';
import { canAffect, categoryOf, learnKind, trueKind } from './identity.ts';
import { carried, consume, letterOf, reportItem, slot } from './items.ts';

const isA =
  (category: Category) =>
  (state: State, item: Entity): boolean =>
    categoryOf(state, item) === category;

/** Use names an item's whole kind. */
function beginUse(state: State, item: Entity): void {
  reportItem(state, 'used', item);
  if (learnKind(state, item)) reportItem(state, 'named', item);
}

function resolveEffects(state: State, kind: Kind, target: Entity, chosen = NOBODY): void {
  markUsed(state, kind);
  if (target !== HERO) wake(state, target);
  call(state.resolving, { kind: kind.index, target, chosen });
}

function swallow(state: State, item: Entity): void {
  beginUse(state, item);
  resolveEffects(state, trueKind(state, item), HERO);
  consume(state, item);
}

export const quaff = itemVerb('quaff', { from: ['pack'], suits: isA('potion'), apply: swallow });
export const eat = itemVerb('eat', { from: ['pack'], suits: isA('food'), apply: swallow });

export const read = itemVerb('read', {
  from: ['pack'],
  suits: isA('scroll'),
  apply(state, scroll) {
    call(state.reading, { scroll, wasKnown: isNamed(state, scroll) });
    // A known scroll may yet be put back unread.
    if (!state.reading.wasKnown) beginUse(state, scroll);
  },
});

/** A scroll asks for one item: that of its first enchantment, or else one to identify. */
function isChoosable(state: State, item: Entity): boolean {
  const { effects } = trueKind(state, state.reading.scroll);
  const effect = effectOf(effects, 'enchant') ?? effectOf(effects, 'identify');
  return effect !== undefined && canAffect(state, effect, item);
}

/** With `NOBODY` as the target, the scroll is wasted. */
function finishReading(state: State, target: Entity, chosen = NOBODY): typeof CONTINUE {
  const { scroll, wasKnown } = state.reading;
  const kind = trueKind(state, scroll);
  if (wasKnown) beginUse(state, scroll);
  if (kind.scaresFor === 0) consume(state, scroll);
  invalidateSight(state);
  finish(state.reading);
  if (target !== NOBODY) resolveEffects(state, kind, target, chosen);
  return CONTINUE;
}

export const choose: Verb<State> = {
  name: 'choose',
  params: [member('letters')],
  check: (state, letter) => checkLetter(state, letter, isChoosable),
  apply: (state, letter) => finishReading(state, HERO, state.lettered[letter]),
};

export const point: Verb<State> = {
  name: 'point',
  params: [member('directions')],
  check: (state, direction) =>
    perceivedOn(state, neighbour(state, direction)) === NOBODY ? Refused.noMonsterThere : LEGAL,
  apply: (state, direction) => finishReading(state, state.occupant[neighbour(state, direction)]),
};

/** Free for a known scroll. An unknown one is spent, or reading would name it for nothing. */
export const cancel: Verb<State> = {
  name: 'cancel',
  apply(state) {
    if (state.reading.wasKnown) return unwind(state.turn, 'act');
    reportItem(state, 'wasted', state.reading.scroll);
    return finishReading(state, NOBODY);
  },
};

export const reading: Procedure<State, 'reading'> = {
  begin(state) {
    updateSightIfStale(state);
    const kind = trueKind(state, state.reading.scroll);
    if (!kind.aimsAtNeighbour) {
      return carried(state).some((item) => isChoosable(state, item))
        ? 'pickItem'
        : finishReading(state, HERO);
    }
    const near = state.board.steps
      .map((step) => state.occupant[heroTile(state) + step])
      .filter((each) => each !== NOBODY);
    const known = near.filter((monster) => isPerceived(state, monster));
    if (known.length > 1) return 'pickMonster';
    finishReading(state, known[0] ?? near[0] ?? NOBODY);
    if (near.length === 0) fizzle(state, kind.effects[0]);
    return CONTINUE;
  },
  pickItem: { seat: () => 0, verbs: [choose, cancel] },
  pickMonster: { seat: () => 0, verbs: [point, cancel] },
};

/** The eight directions, and the monsters in view beyond them. */
export function aimsOf(state: State): Tile[] {
  const here = heroTile(state);
  const far = monstersInView(state)
    .map((monster) => state.position.tile[monster])
    .filter((tile) => state.board.distance(here, tile) > 1);
  return [...state.board.steps.map((step) => here + step), ...far.sort((a, b) => a - b)];
}

/** The tiles that a zap would pass. Of two lines that are as straight, it takes the clear one. */
export function lineOfFire(state: State, aim: Tile, reach: number): Tile[] {
  const { board, known } = state;
  const here = heroTile(state);
  const isBlocked = board
    .ray(here, aim, board.distance(here, aim), 'in')
    .some((tile) => KNOWN_OPAQUE[known[tile]]);
  return board.ray(here, aim, reach, isBlocked ? 'out' : 'in');
}

const isWand = isA('wand');

export const zap: ItemVerb = {
  name: 'zap',
  params: [member('letters'), member('tiles')],
  $suits: isWand,
  candidates(state, list) {
    for (
      let item = firstIn(state, slot(state, 'pack'));
      item !== NOBODY;
      item = nextAfter(state, item)
    ) {
      if (isWand(state, item))
        for (const aim of aimsOf(state)) list.offer(letterOf(state, item), aim);
    }
  },
  check: (state, letter, aim) =>
    checkLetter(state, letter, isWand) ??
    (aimsOf(state).includes(aim) ? LEGAL : Refused.nothingToAimAt),
  apply(state, letter, aim) {
    const { occupant, ground, inView } = state;
    const wand = state.lettered[letter];
    const kind = trueKind(state, wand);
    const isEmpty = state.item.charge[wand] === 0;
    if (!isEmpty) state.item.charge[wand]--;
    beginUse(state, wand);
    if (isEmpty) {
      reportNotice(state, 'nothingHappens');
      return 'acted';
    }
    const line = lineOfFire(state, aim, kind.reach);
    const end = line.find((tile) => OPAQUE[ground[tile]] || occupant[tile] !== NOBODY) ?? NONE;
    const target = end === NONE ? NOBODY : occupant[end];
    // The bolt is drawn only as far as it is seen.
    const flown = end === NONE ? line : line.slice(0, line.indexOf(end) + 1);
    state.report?.({
      type: 'zapped',
      from: heroTile(state),
      to: flown.findLast((tile) => inView[tile]) ?? line[0],
    });
    if (target === NOBODY) reportNotice(state, 'zapMissed');
    else resolveEffects(state, kind, target);
    return 'acted';
  },
};
