export { capitalize, plural, signed } from '../engine/util/words.ts';
