/** A bot's weights and search limits. Values count in points of fame at the start of the game. */
export interface BotConfig {
  /** A card, when the deck will not last the round; and how many it expects to play in a turn. */
  readonly cardValue: number;
  readonly cardsPerTurn: number;
  readonly crystalValue: number;
  readonly artifactValue: number;
  /** A wound taken; and the share of that which is left in the last turn of a round. */
  readonly woundCost: number;
  readonly lastTurnWoundShare: number;
  /** A wound that a rest discards. */
  readonly restValue: number;
  /** A gained card, for each Move point that it is worth. */
  readonly gainedCardValue: number;
  /** An extra card from a keep, and a point of reputation. */
  readonly keepValue: number;
  readonly reputationValue: number;
  /** A Move point nearer to the best thing to do. */
  readonly moveValue: number;
  /** A tile while the city is still hidden: at the start, and how much more by the end. */
  readonly revealValue: number;
  readonly lateRevealBonus: number;
  /** A city defender's fame: at the start, and how much more by the end. */
  readonly cityFameWeight: number;
  readonly lateCityFameBonus: number;
  /** How near to the city it wants to be, as a share of what the defenders are worth. */
  readonly cityGoalWeight: number;
  /** What a fight must gain, or it waits for a better hand. */
  readonly minFightGain: number;
  /** How much more than its average hand it counts on bringing to a distant fight. */
  readonly combatOptimism: number;
  /** The share of a goal's value that is left when another hero is nearer to it. */
  readonly contestedGoalShare: number;
  /** It discards a weak card if its deck holds this many for each turn left. */
  readonly minDeckPerTurn: number;
  readonly minDeckPerTurnNearCity: number;
  /** A card is weak if it is worth fewer Move points than this. */
  readonly weakCardThreshold: number;
  /** By how many Move points it may misjudge an offered card or skill. */
  readonly pickNoise: number;
  /** It tries every hex from which a roamer or a slot can be reached, not just the nearest. */
  readonly triesEveryApproach: boolean;
  /** The limits of the search for one payment, as in `Prices`. */
  readonly tolerance: number;
  readonly maxSteps: number;
}

export const HARD: BotConfig = {
  cardValue: 0.7,
  cardsPerTurn: 3.5,
  crystalValue: 0.6,
  artifactValue: 5,
  woundCost: 2.5,
  lastTurnWoundShare: 0.7,
  restValue: 1.2,
  gainedCardValue: 0.8,
  keepValue: 2,
  reputationValue: 0.4,
  moveValue: 0.6,
  revealValue: 2,
  lateRevealBonus: 8,
  cityFameWeight: 0.6,
  lateCityFameBonus: 2,
  cityGoalWeight: 0.3,
  minFightGain: 0,
  combatOptimism: 2,
  contestedGoalShare: 0.5,
  minDeckPerTurn: 3.5,
  minDeckPerTurnNearCity: 2,
  weakCardThreshold: 3,
  pickNoise: 0,
  triesEveryApproach: true,
  tolerance: 0.02,
  maxSteps: 3000,
};

export const NORMAL: BotConfig = {
  ...HARD,
  pickNoise: 3,
  triesEveryApproach: false,
  tolerance: 0.4,
  maxSteps: 30,
};

export const EASY: BotConfig = {
  ...NORMAL,
  cardValue: 0,
  crystalValue: 0,
  artifactValue: 0,
  woundCost: 0.4,
  minDeckPerTurn: 99,
  minDeckPerTurnNearCity: 99,
  pickNoise: 20,
};
