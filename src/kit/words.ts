export { capital, signed } from '../engine/words.ts';
