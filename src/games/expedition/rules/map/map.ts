import { isInSeatSet, NOBODY, NONE } from 'turnwright';
import { addTerm, type Trace, UNREACHABLE } from 'turnwright/systems';
import type { Enemy, Site } from '../../content/compile.ts';
import { BESIDE, centreOf, HEXES, type Hex, type Slot } from '../../content/layout.ts';
import { isNight } from '../clock.ts';
import { activeSeat, here } from '../heroes.ts';
import type { State } from '../state.ts';

export function siteAt(state: State, hex: Hex): Site | undefined {
  return state.site[hex] === NONE ? undefined : state.content.sites[state.site[hex]];
}

/** The site on which the active hero stands. There must be one. */
export function siteHere(state: State): Site {
  return state.content.sites[state.site[here(state)]];
}

export function roamerAt(state: State, hex: Hex): Enemy {
  return state.content.enemies[state.roamer[hex]];
}

/** Those who can be seen to hold the site on this hex. */
export function defendersOf(state: State, hex: Hex): Enemy[] {
  const posts = hex === state.map.city ? [...state.garrison] : [state.defender[hex]];
  return posts.filter((enemy) => enemy !== NONE).map((enemy) => state.content.enemies[enemy]);
}

export function laidHexes({ terrain }: State): Hex[] {
  return [...terrain.keys()].filter((hex) => terrain[hex] !== NONE);
}

export function isEmptySlot(state: State, slot: Slot): boolean {
  return state.terrain[centreOf(slot)] === NONE;
}

/** Whether the site on this hex is still to be fought for, in this way. */
export function canBeTakenBy(
  state: State,
  hex: Hex,
  deed: 'assault' | 'explore' | 'burn',
): boolean {
  return siteAt(state, hex)?.fight?.by === deed && state.takenBy[hex] === NOBODY;
}

/** A site trades once it is taken; one that can be burned, only until then. */
export function canTradeAt(state: State, hex: Hex): boolean {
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

/** Whether a roamer on `roamerHex`, which is beside a step's start, is also beside its end. */
export function flanks(state: State, roamerHex: Hex, to: Hex): boolean {
  return state.roamer[roamerHex] !== NONE && HEXES.distance(roamerHex, to) === 1;
}

export function isAmbushed(state: State, from: Hex, to: Hex): boolean {
  const neighbours = BESIDE[from];
  for (let side = 0; side < neighbours.length; side++)
    if (flanks(state, neighbours[side], to)) return true;
  return false;
}

/** The Influence that buys off every roamer which would ambush this step. */
export function tollFor(state: State, from: Hex, to: Hex): number {
  let toll = 0;
  for (const roamerHex of BESIDE[from])
    if (flanks(state, roamerHex, to)) toll += roamerAt(state, roamerHex).fame;
  return toll;
}

/** The Move that it takes to enter a hex in this turn, or `UNREACHABLE`. */
export function moveCost(state: State, hex: Hex, trace?: Trace): number {
  if (state.terrain[hex] === NONE) return UNREACHABLE;
  const { name, cost } = state.content.terrain[state.terrain[hex]];
  if (cost === undefined) return UNREACHABLE;
  const { eased, easedTo, pavedTo } = state.turn;
  const printed = addTerm(trace, name, isNight(state) ? cost.night : cost.day);
  const paved = pavedTo > 0 ? Math.min(printed, pavedTo) : printed;
  const lowest = Math.max(paved - eased, Math.min(paved, easedTo));
  return printed + addTerm(trace, 'Cards', lowest - printed);
}
