// What a Delve screen is told. Tiles are numbered row by row. Nothing here names anything that the
// hero has not seen or identified: monsters go by their tile, and items by their letter or look.

import type { Effect } from './content/compile.ts';
import type { Category } from './content/schema.ts';

/** What a tile is, or is known to be. Mapped ground is known from a scroll, but not yet seen. */
export const GROUNDS = [
  'unseen',
  'rock',
  'bedrock',
  'wall',
  'secret',
  'floor',
  'corridor',
  'shut',
  'open',
  'broken',
  'archway',
  'up',
  'down',
  'mappedFloor',
  'mappedCorridor',
] as const;
export type GroundName = (typeof GROUNDS)[number];

/** Those of the pack. */
export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

export interface Described {
  readonly name: string;
  readonly icon: string;
  readonly text: string;
}

/** How an item or a monster is drawn, as a picture or as a character. */
export interface Pictured {
  readonly name: string;
  readonly icon: string;
  readonly tint: string;
  readonly glyph: string;
}

/** A number, and the sum that gives it. */
export interface Sum {
  readonly value: number;
  readonly why: string;
}

export interface StatusView extends Described {
  readonly harmful: boolean;
  /** In turns; 0 if it is not timed, or its time is not known. */
  readonly left: number;
}

export interface HeroView {
  readonly tile: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly level: number;
  readonly xp: number;
  /** The totals for this level and the next. */
  readonly xpSpan: readonly [number, number];
  readonly strength: number;
  readonly maxStrength: number;
  readonly ac: Sum;
  readonly toHit: Sum;
  readonly damage: string;
  readonly gold: number;
  readonly stomach: number;
  readonly maxStomach: number;
  readonly hunger: Hunger;
  readonly light: {
    readonly name: string;
    readonly icon: string;
    /** It is out, or the log has warned that it is running out. */
    readonly isLow: boolean;
    readonly radius: number;
    readonly fuel: number;
    readonly maxFuel: number;
  };
  readonly load: number;
  readonly maxLoad: number;
  readonly hasAmulet: boolean;
  /** With the Amulet and an overload, which are shown as statuses are. */
  readonly statuses: readonly StatusView[];
  /** Where something unseen has just struck from, or -1. */
  readonly struckFrom: number;
}

export type Hunger = 'fed' | 'hungry' | 'weak' | 'starving';

/** A fight with a monster, as things stand. All but `estimate` is exact. */
export interface Odds {
  readonly heroHitPercent: number;
  /** If every blow lands for its most. */
  readonly fewestBlows: number;
  readonly monsterHitPercent: number;
  /** The dice of the blows in one attack of the monster's. */
  readonly blows: readonly string[];
  /** That kill the hero, if each does its most; 0 if it does no damage. */
  readonly fewestAttacks: number;
  readonly estimate: { readonly blowsToKill: number };
}

export interface MonsterView extends Pictured {
  readonly tile: number;
  readonly hp: number;
  readonly maxHp: number;
  /** False if it is only sensed. */
  readonly isSeen: boolean;
  readonly mood: 'sleeping' | 'wandering' | 'hunting' | 'fleeing';
  readonly statuses: readonly StatusView[];
  /** None once the run has ended. */
  readonly odds: Odds | undefined;
  /** Its ways, in sentences. */
  readonly lore: readonly string[];
}

export interface ItemView extends Pictured {
  readonly category: Category;
  readonly text: string;
  /** How it measures up to what is equipped, if that can be said. */
  readonly comparison: string;
  readonly weight: number;
}

export interface FloorItemView extends ItemView {
  readonly tile: number;
}

export interface PackItemView extends ItemView {
  readonly letter: string;
  /** Flasks and torches share a letter. `name` and `weight` are those of the whole stack. */
  readonly count: number;
  readonly nameOfOne: string;
  readonly isKnown: boolean;
  readonly isEquipped: boolean;
  /** The verbs that suit it, the default first. */
  readonly verbs: readonly string[];
  /** For a wand, how far it is known to reach, or else the furthest that any does. */
  readonly reach: number;
}

/** A tile that a wand can be aimed at, and the line that the zap would fly along. */
export interface Aim {
  readonly tile: number;
  readonly line: readonly number[];
}

export interface Discovery extends Pictured {
  readonly category: Category;
  readonly look: string;
  readonly text: string;
}

export interface DelveView {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly amuletDepth: number;
  readonly turns: number;
  /** Indices into `GROUNDS`. */
  readonly known: Int16Array;
  readonly inView: Int16Array;
  /** For each tile, the one before it on the way there, or -1: round known traps, and over them. */
  readonly routes: readonly Int32Array[];
  readonly hero: HeroView;
  readonly monsters: readonly MonsterView[];
  /** Those on one tile come in the order that `take` counts them. */
  readonly items: readonly FloorItemView[];
  /** Where magic is sensed that has not been seen. */
  readonly auras: readonly number[];
  readonly traps: readonly (Described & { readonly tile: number; readonly isSpent: boolean })[];
  readonly pack: readonly PackItemView[];
  readonly aims: readonly Aim[];
  readonly discoveries: readonly Discovery[];
  /** For each category, how many kinds are still to be named. */
  readonly undiscovered: Readonly<Record<string, number>>;
  /** The scroll that is waiting for a choice. */
  readonly reading: string | undefined;
  /** By command, why one that the screen has a button for is refused. */
  readonly refusals: Readonly<Record<string, string>>;
  /** By command, what a legal one is sure to waste or to harm. */
  readonly warnings: Readonly<Record<string, string>>;
  readonly rules: readonly { readonly name: string; readonly text: string }[];
  readonly terms: readonly { name: string; text: string; forms?: readonly string[] }[];
  readonly tally: {
    readonly score: number;
    readonly kills: number;
    readonly deepest: number;
    readonly fate: string;
  };
}

export type Notice =
  | 'bumped'
  | 'stuck'
  | 'opened'
  | 'closed'
  | 'doorBlocked'
  | 'foundDoor'
  | 'hungry'
  | 'weak'
  | 'starving'
  | 'lightLow'
  | 'lightDying'
  | 'lightOut'
  | 'nothingHappens'
  | 'zapMissed'
  | 'curseLifted'
  | 'teleported'
  | 'resisted'
  | 'foundNothing'
  | 'mended'
  | 'overhealed'
  | 'overloaded';

export type Handling =
  | 'took'
  | 'dropped'
  | 'equipped'
  | 'removed'
  | 'used'
  | 'named'
  | 'cursed'
  | 'refilled'
  | 'wasted'
  | 'rotted'
  | 'underfoot';

/** What a monster is seen to do, besides stepping and striking. */
export type Deed = 'wakes' | 'opensDoor' | 'pocketsGold' | 'vanishes';

/** How the hero has come to a level. */
export type Arrival = 'start' | 'down' | 'up' | 'fall';

/** `foe` is a monster's name, or empty if the hero cannot tell what it is. */
export type DelveEvent =
  | { type: 'arrived'; depth: number; by: Arrival }
  | { type: 'moved'; from: number; to: number; isHero: boolean }
  | {
      type: 'blow';
      from: number;
      to: number;
      foe: string;
      byHero: boolean;
      lands: boolean;
      damage: number;
    }
  | { type: 'breathed'; from: number; to: number; foe: string; damage: number }
  | { type: 'slain'; tile: number; foe: string; xp: number }
  | { type: 'zapped'; from: number; to: number }
  | {
      type: 'affected';
      effect: Effect['kind'] | 'fizzle';
      text: string;
      tile: number;
      amount: number;
      onHero: boolean;
      isHarmful: boolean;
    }
  | { type: 'witnessed'; foe: string; deed: Deed }
  | { type: 'starved'; damage: number }
  | { type: 'filled'; what: 'lantern' | 'stomach'; amount: number; wasted: number }
  | { type: 'handled'; how: Handling; item: string; category: Category; letter: string }
  | { type: 'foundTrap'; trap: string; tile: number }
  | { type: 'sprangTrap'; trap: string }
  | { type: 'recovered'; text: string }
  | { type: 'levelled'; level: number; isGain: boolean; maxHpChange: number }
  | { type: 'noticed'; what: Notice }
  | { type: 'ended'; isWin: boolean; fate: string };

/** The command that puts an item to one of its uses. A zap has yet to be aimed. */
export function commandFor(verb: string, { letter }: { letter: string }): string {
  return verb === 'refill' ? verb : `${verb} ${letter}`;
}

/** The tiles that a journey would step on, in order; none if the hero knows of no way. */
export function pathTo({ routes, hero }: DelveView, goal: number): number[] {
  const before = routes.find((route) => route[goal] >= 0);
  const path: number[] = [];
  for (let tile = goal; before && tile !== hero.tile; tile = before[tile]) path.push(tile);
  return path.reverse();
}

const GROUND_GLYPHS: Partial<Record<GroundName, string>> = {
  floor: '.',
  mappedFloor: '.',
  corridor: '#',
  mappedCorridor: '#',
  shut: '+',
  open: "'",
  broken: "'",
  archway: "'",
  up: '<',
  down: '>',
};
const MASONRY: readonly GroundName[] = ['wall', 'shut', 'open', 'broken', 'archway'];

/** The classic picture, for the screen and the terminal alike. Plain ground has no tint. */
export function glyphsOf(view: DelveView): { glyph: string; tint?: string }[] {
  const isMasonry = (tile: number): boolean => MASONRY.includes(GROUNDS[view.known[tile]]);
  const cells: { glyph: string; tint?: string }[] = Array.from(view.known, (ground, tile) => {
    if (GROUNDS[ground] !== 'wall') return { glyph: GROUND_GLYPHS[GROUNDS[ground]] ?? ' ' };
    return { glyph: isMasonry(tile - 1) || isMasonry(tile + 1) ? '-' : '|' };
  });
  for (const { tile } of view.traps) cells[tile] = { glyph: '^', tint: '#ff8a73' };
  for (const tile of view.auras) cells[tile] = { glyph: '*', tint: '#c9a7ff' };
  for (const { tile, glyph, tint } of [...view.items, ...view.monsters])
    cells[tile] = { glyph, tint };
  cells[view.hero.tile] = { glyph: '@', tint: '#ffffff' };
  return cells;
}
