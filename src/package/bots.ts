export { beamSearch, type Plan } from '../bots/beam.ts';
export { defaultBots } from '../bots/default-bots.ts';
export { randomBot } from '../bots/random.ts';
export { bestOverSamples } from '../bots/sampling.ts';
export { treeSearchBot } from '../bots/tree-search.ts';
