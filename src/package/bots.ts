// Bots for any game

export { defaultBots } from '../bots/default-bots.ts';
export { randomBot } from '../bots/random.ts';
export type { SeatScore } from '../bots/tree-search/rewards.ts';
export { type TreeSearchOptions, treeSearchBot } from '../bots/tree-search.ts';

// Searches

export { type Beam, beamSearch, type Plan } from '../bots/beam.ts';
export { bestOverSamples, type Sampling } from '../bots/sampling.ts';
