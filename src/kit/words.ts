export { signed } from '../engine/words.ts';
