// What lies on the map, and how tiles are laid.
import { byId, markUsed } from '../../../../engine/content/tables.ts';
import { NOBODY, NONE } from '../../../../engine/state/fields.ts';
import { isInSeatSet } from '../../../../engine/state/seat-sets.ts';
import { UNREACHABLE } from '../../../../systems/pathing.ts';
import { type Trace, term } from '../../../../systems/stats.ts';
import type { Content, Enemy, MapTile, Site } from '../../content/compile.ts';
import {
  BESIDE,
  centreOf,
  HEXES,
  HEXES_IN,
  type Hex,
  HOME,
  type Slot,
} from '../../content/layout.ts';
import { COLOURS } from '../../content/terms.ts';
import { difficultyOf, isNight } from '../clock.ts';
import { activeSeat } from '../heroes.ts';
import type { State } from '../state.ts';

export function siteAt(state: State, hex: Hex): Site | undefined {
  return state.site[hex] === NONE ? undefined : state.content.sites[state.site[hex]];
}

export function roamerAt(state: State, hex: Hex): Enemy {
  return state.content.enemies[state.roamer[hex]];
}

/** Those who can be seen to hold the site on this hex. */
export function defendersOf(state: State, hex: Hex): Enemy[] {
  const posts = hex === state.map.city ? [...state.garrison] : [state.defender[hex]];
  return posts.filter((enemy) => enemy !== NONE).map((enemy) => state.content.enemies[enemy]);
}

export function isEmptySlot(state: State, slot: Slot): boolean {
  return state.terrain[centreOf(slot)] === NONE;
}

/** Whether the site here is still to be fought for, in this way. */
export function awaits(state: State, hex: Hex, deed: 'assault' | 'explore' | 'burn'): boolean {
  return siteAt(state, hex)?.fight?.by === deed && state.takenBy[hex] === NOBODY;
}

/** A site trades once it is taken; one that can be burned, only until then. */
export function trades(state: State, hex: Hex): boolean {
  const site = siteAt(state, hex);
  if (site === undefined || site.wares.length === 0) return false;
  return site.fight === undefined || (site.fight.by === 'burn') === (state.takenBy[hex] === NOBODY);
}

export function isClosed(state: State, hex: Hex): boolean {
  return isInSeatSet(state.closedTo[hex], activeSeat(state));
}

export function isBesideRoamer(state: State, hex: Hex): boolean {
  for (const other of BESIDE[hex]) if (state.roamer[other] !== NONE) return true;
  return false;
}

/** Whether a roamer on `lair`, which is beside a step's start, is also beside its end. */
export function flanks(state: State, lair: Hex, to: Hex): boolean {
  return state.roamer[lair] !== NONE && HEXES.distance(lair, to) === 1;
}

export function isAmbushed(state: State, from: Hex, to: Hex): boolean {
  const lairs = BESIDE[from];
  for (let side = 0; side < lairs.length; side++) if (flanks(state, lairs[side], to)) return true;
  return false;
}

/** The Influence that buys off every roamer which would ambush this step. */
export function tollFor(state: State, from: Hex, to: Hex): number {
  let toll = 0;
  for (const lair of BESIDE[from]) if (flanks(state, lair, to)) toll += roamerAt(state, lair).fame;
  return toll;
}

/** The Move that it takes to enter a hex in this turn, or `UNREACHABLE`. */
export function moveCost(state: State, hex: Hex, trace?: Trace): number {
  if (state.terrain[hex] === NONE) return UNREACHABLE;
  const { name, cost } = state.content.terrain[state.terrain[hex]];
  if (cost === undefined) return UNREACHABLE;
  const { eased, easedTo, pavedTo } = state.turn;
  const printed = term(trace, name, isNight(state) ? cost.night : cost.day);
  const paved = pavedTo > 0 ? Math.min(printed, pavedTo) : printed;
  const lowest = Math.max(paved - eased, Math.min(paved, easedTo));
  return printed + term(trace, 'Cards', lowest - printed);
}

export function tilesFor(content: Content, heroes: number): MapTile[] {
  return content.mapTiles.filter((tile) => tile.heroes <= heroes);
}

export function layHome(state: State): void {
  const { rules, terrain } = state.content;
  for (const [petal, hex] of HEXES_IN[HOME].entries())
    state.terrain[hex] = byId(terrain, rules.home[petal]).index;
  state.map.tilesLeft = tilesFor(state.content, state.heroes.length).length;
}

/** Drawing at random from what is left is the same as a shuffled stack, and keeps no secret. */
function drawTile(state: State): MapTile {
  const left = tilesFor(state.content, state.heroes.length).filter(
    ({ index }) => !state.laid.includes(index),
  );
  const outer = left.filter(({ layer }) => layer === 'outer');
  const top = outer.length > 0 ? outer : left;
  return top[state.dice.tiles.roll(top.length, 'tile') - 1];
}

export function drawEnemy(state: State, group: readonly Enemy[]): number {
  return group[state.dice.enemies.roll(group.length, 'enemy') - 1].index;
}

function cityGuards(state: State): number {
  const usual = state.content.rules.city.guardsByHeroes[state.heroes.length - 1];
  return Math.max(0, usual + difficultyOf(state).guards);
}

function postGarrison(state: State, hex: Hex): void {
  const { enemies, rules } = state.content;
  const { leader, guards } = rules.city;
  state.map.city = hex;
  state.garrison[0] = byId(enemies, leader).index;
  for (let guard = 0; guard < cityGuards(state); guard++)
    state.garrison[guard + 1] = byId(enemies, guards[guard % guards.length]).index;
}

function build(state: State, hex: Hex, site: Site): void {
  state.site[hex] = site.index;
  if (site.crystals > 0) state.vein[hex] = state.dice.ground.below(COLOURS.length);
  if (site.isCity) postGarrison(state, hex);
  else if (site.fight !== undefined && site.fight.by !== 'burn')
    state.defender[hex] = drawEnemy(state, site.fight.enemies);
}

/** Only a centre is ever impassable, so the map stays connected. */
export function layTile(state: State, slot: Slot): void {
  const { bags, rules } = state.content;
  const dice = state.dice.ground;
  const tile = drawTile(state);
  const [centre, ...free] = HEXES_IN[slot];
  state.laid[slot] = tile.index;
  state.map.tilesLeft--;
  markUsed(state, tile);
  for (const hex of HEXES_IN[slot]) state.terrain[hex] = dice.pick(bags.passable).index;
  if (tile.centre !== undefined) {
    state.terrain[centre] = tile.centre.terrain.index;
    build(state, centre, tile.centre.site);
  } else if (bags.barriers.length > 0 && dice.below(rules.barrierOneIn) === 0) {
    const barrier = dice.pick(bags.barriers);
    state.terrain[centre] = barrier.index;
    markUsed(state, barrier);
  } else free.push(centre);
  dice.shuffle(free);
  for (const site of tile.sites) build(state, free.pop() as Hex, site);
  for (const group of tile.roamers) state.roamer[free.pop() as Hex] = drawEnemy(state, group);
}
