export { begin, legal, play, playOut, reload, verdict } from '../../src/testing/play.ts';
export { load, saved } from './saves.ts';
