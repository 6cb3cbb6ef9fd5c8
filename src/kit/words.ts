export { capitalize, listed, plural, signed } from '../engine/util/words.ts';
