import { type Entity, markUsed, NONE } from 'turnwright';
import { chooseStep, hasStatus, placeOnTile, type Tile } from 'turnwright/systems';
import { isWithin } from '../../content/compile.ts';
import { rollExpression, rollPercent } from '../../content/dice.ts';
import { monsterAttacks } from '../combat.ts';
import { cannotAct } from '../conditions.ts';
import { Ground } from '../dungeon/ground.ts';
import { setGround } from '../dungeon/places.ts';
import { heroTile, hurtHero, reportNotice } from '../hero/hero.ts';
import { foeName, isPerceived, isSeen, reportDeed, senseMonster } from '../hero/senses.ts';
import { destroy } from '../items/items.ts';
import { invalidateSight, type State } from '../state.ts';
import { behaviourRules, goldPiles, hasInSight } from './behaviour.ts';
import { giveGold } from './monsters.ts';
import { isCancelled, speciesOf } from './species.ts';

/** Returns whether the monster has spent its action on its breath. */
function breathes(state: State, monster: Entity): boolean {
  const species = speciesOf(state, monster);
  const { breath } = species;
  if (breath === undefined || isCancelled(state, monster)) return false;
  const { board, dice } = state;
  const from = state.position.tile[monster];
  const to = heroTile(state);
  const isInLine =
    isWithin(breath.reach, board.distance(from, to)) &&
    board.inLine(from, to) &&
    hasInSight(state, monster, to);
  if (!isInLine || !rollPercent(dice.combat, breath.percent, 'breath')) return false;
  const damage = rollExpression(dice.combat, breath.damage, 'breath damage');
  markUsed(state, species);
  // From the dark, only the last stretch of the flame is seen.
  state.report?.({
    type: 'breathed',
    from: isPerceived(state, monster) ? from : board.squares.onward(to, to, from),
    to,
    foe: foeName(state, monster),
    damage,
  });
  hurtHero(state, damage, species);
  return true;
}

function pocketGold(state: State, monster: Entity, tile: Tile): void {
  const { item } = state;
  for (const pile of goldPiles(state).filter((each) => item.tile[each] === tile)) {
    giveGold(state, monster, item.charge[pile]);
    reportDeed(state, monster, 'pocketsGold');
    item.charge[pile] = 0;
    invalidateSight(state);
    if (!item.isFound[pile]) destroy(state, pile);
  }
}

function step(state: State, monster: Entity, to: Tile): void {
  const from = state.position.tile[monster];
  const wasPerceived = isPerceived(state, monster);
  placeOnTile(state, monster, to);
  senseMonster(state, monster);
  if (wasPerceived && isPerceived(state, monster))
    state.report?.({ type: 'moved', from, to, isHero: false });
  if (speciesOf(state, monster).ai === 'greedy') pocketGold(state, monster, to);
}

function openDoor(state: State, monster: Entity, tile: Tile): void {
  setGround(state, tile, Ground.open);
  if (isSeen(state, monster)) reportDeed(state, monster, 'opensDoor');
  else if (state.inView[tile] === 1) reportNotice(state, 'opened');
}

/** The tile that it steps on or strikes at, or `NONE`. Confusion sends either astray. */
function chooseTile(state: State, monster: Entity): Tile {
  const intended = chooseStep(state, behaviourRules, monster);
  if (intended === NONE || !hasStatus(state, monster, state.content.status.confused))
    return intended;
  const from = state.position.tile[monster];
  const to = from + state.dice.monsters.pick(state.board.steps);
  const isOpen = to === heroTile(state) ? behaviourRules.canStrike : behaviourRules.canStep;
  return isOpen(state, from, to) ? to : NONE;
}

export function monsterActs(state: State, monster: Entity): void {
  if (cannotAct(state, monster) || breathes(state, monster)) return;
  const tile = chooseTile(state, monster);
  if (tile === NONE) return;
  if (tile === heroTile(state)) monsterAttacks(state, monster);
  else if (state.ground[tile] === Ground.shut) openDoor(state, monster, tile);
  else if (!hasStatus(state, monster, state.content.status.stuck)) step(state, monster, tile);
}
