// Laying tiles, with their terrain, sites and enemies.

import { byId, markUsed } from 'turnwright';
import type { Content, Enemy, MapTile, Site } from '../../content/compile.ts';
import { COLOURS } from '../../content/enums.ts';
import { HEXES_IN, type Hex, HOME, type Slot } from '../../content/layout.ts';
import { difficultyOf } from '../clock.ts';
import type { State } from '../state.ts';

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
  const unlaid = tilesFor(state.content, state.heroes.length).filter(
    ({ index }) => !state.laid.includes(index),
  );
  const outer = unlaid.filter(({ layer }) => layer === 'outer');
  const top = outer.length > 0 ? outer : unlaid;
  return top[state.dice.tiles.roll(top.length, 'tile') - 1];
}

export function drawEnemy(state: State, group: readonly Enemy[]): number {
  return group[state.dice.enemies.roll(group.length, 'enemy') - 1].index;
}

export function cityGuards(state: State): number {
  const base = state.content.rules.city.guardsByHeroes[state.heroes.length - 1];
  return Math.max(0, base + difficultyOf(state).guards);
}

function postGarrison(state: State, hex: Hex): void {
  const { enemies, rules } = state.content;
  const { leader, guards } = rules.city;
  state.map.city = hex;
  state.garrison[0] = byId(enemies, leader).index;
  for (let guard = 0; guard < cityGuards(state); guard++)
    state.garrison[guard + 1] = byId(enemies, guards[guard % guards.length]).index;
}

function placeSite(state: State, hex: Hex, site: Site): void {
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
    placeSite(state, centre, tile.centre.site);
  } else if (bags.barriers.length > 0 && dice.below(rules.barrierOneIn) === 0) {
    const barrier = dice.pick(bags.barriers);
    state.terrain[centre] = barrier.index;
    markUsed(state, barrier);
  } else free.push(centre);
  dice.shuffle(free);
  let left = free.length;
  for (const site of tile.sites) placeSite(state, free[--left], site);
  for (const group of tile.roamers) state.roamer[free[--left]] = drawEnemy(state, group);
}
