// The rule book's fixed vocabularies. Arrays in the arena are indexed by a word's place in its list.

import { numbered } from 'turnwright';

/** A hero who is waiting for their turn is `ended` too, so it comes first (E22). */
export const PHASES = ['ended', 'movement', 'action', 'resting'] as const;
export const Phase = numbered(PHASES);

export const TIMINGS = [
  'normal',
  'movement_phase',
  'action_phase',
  'combat_only',
  'anytime',
  'special',
] as const;

/** The columns of the timing chart: a phase, or the part of an action that is under way. */
export const MOMENTS = [...PHASES, 'interaction', 'ranged', 'block', 'attack'] as const;
export const Moment = numbered(MOMENTS);

export const POINTS = ['move', 'influence', 'ranged', 'siege', 'block', 'attack'] as const;
export const Point = numbered(POINTS);

export const COLOURS = ['ember', 'leaf', 'tide'] as const;
export const FACES = [...COLOURS, 'star'] as const;
export const Face = numbered(FACES);

export const CARD_TYPES = ['basic', 'advanced', 'spell', 'artifact', 'wound'] as const;

/** The types of card that are gained from a supply. */
export const SUPPLIES = ['advanced', 'spell', 'artifact'] as const;
export const Supply = numbered(SUPPLIES);

/** Commands name an option of a card by its first effect: `play sword-arm block`. */
export const EFFECTS = [
  ...POINTS,
  ...SUPPLIES,
  'heal',
  'cure',
  'draw',
  'discard',
  'remove',
  'mana',
  'crystal',
  'hoard',
  'ease',
  'pave',
  'block-all',
  'smite',
  'skill',
] as const;
export const EffectKind = numbered(EFFECTS);

/** What a turn can be spent on. */
export const DEEDS = [
  'assault',
  'ambush',
  'challenge',
  'interact',
  'explore',
  'burn',
  'card',
  'nothing',
  'rest',
] as const;
export const Deed = numbered(DEEDS);

export const READINESS = ['lacking', 'ready', 'spent'] as const;
export const Readiness = numbered(READINESS);

export const STANDINGS = ['absent', 'fighting', 'blocked', 'defeated'] as const;
export const Standing = numbered(STANDINGS);

export type TurnPhase = (typeof PHASES)[number];
export type PlayTiming = (typeof TIMINGS)[number];
export type MomentName = (typeof MOMENTS)[number];
export type PointName = (typeof POINTS)[number];
export type FaceName = (typeof FACES)[number];
export type CardType = (typeof CARD_TYPES)[number];
export type DeedName = (typeof DEEDS)[number];
