export { capital, plural, signed } from '../engine/words.ts';
