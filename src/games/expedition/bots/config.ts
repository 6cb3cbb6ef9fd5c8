/** How a bot weighs things, against a point of fame at the start of the game. */
export interface Temperament {
  /** A card, when the deck will not last the round; and how many it expects to play in a turn. */
  readonly card: number;
  readonly pace: number;
  readonly crystal: number;
  readonly artifact: number;
  /** A wound taken; and the share of that which is left in the last turn of a round. */
  readonly wound: number;
  readonly woundAtDusk: number;
  readonly rest: number;
  /** A gained card, for each Move point that it is worth. */
  readonly gain: number;
  readonly keep: number;
  readonly reputation: number;
  /** A Move point nearer to the best thing to do. */
  readonly stride: number;
  /** A tile while the city is still hidden: at the start, and how much more by the end. */
  readonly scouting: number;
  readonly lateScouting: number;
  /** A city defender's fame: at the start, and how much more by the end. */
  readonly siege: number;
  readonly lateSiege: number;
  /** How near to the city it wants to be, as a share of what the defenders are worth. */
  readonly march: number;
  /** What a fight must gain, or it waits for a better hand. */
  readonly patience: number;
  /** How much more than its average hand it counts on bringing to a distant fight. */
  readonly nerve: number;
  /** The share of a goal's worth that is left when another hero is nearer to it. */
  readonly rivalry: number;
  /** It discards a weak card if its deck holds this many for each turn left. */
  readonly cycling: number;
  readonly siegeCycling: number;
  /** A card is weak if it is worth fewer Move points than this. */
  readonly fussiness: number;
  /** By how many Move points it may misjudge an offered card or skill. */
  readonly whim: number;
  /** It weighs every hex from which a roamer or a slot can be reached, not just the nearest. */
  readonly isThorough: boolean;
  /** The saving that it does not trouble to look for, and the steps that it gives to one payment. */
  readonly slack: number;
  readonly effort: number;
}

export const HARD: Temperament = {
  card: 0.7,
  pace: 3.5,
  crystal: 0.6,
  artifact: 5,
  wound: 2.5,
  woundAtDusk: 0.7,
  rest: 1.2,
  gain: 0.8,
  keep: 2,
  reputation: 0.4,
  stride: 0.6,
  scouting: 2,
  lateScouting: 8,
  siege: 0.6,
  lateSiege: 2,
  march: 0.3,
  patience: 0,
  nerve: 2,
  rivalry: 0.5,
  cycling: 3.5,
  siegeCycling: 2,
  fussiness: 3,
  whim: 0,
  isThorough: true,
  slack: 0.02,
  effort: 3000,
};

export const NORMAL: Temperament = { ...HARD, whim: 3, isThorough: false, slack: 0.4, effort: 30 };

export const EASY: Temperament = {
  ...NORMAL,
  card: 0,
  crystal: 0,
  artifact: 0,
  wound: 0.4,
  cycling: 99,
  siegeCycling: 99,
  whim: 20,
};
