export { countGames } from '../testing/count-games.ts';
export {
  begin,
  eventsOf,
  legal,
  play,
  playOut,
  reload,
  type TestMatch,
  type TestSetup,
  verdict,
  viewOf,
} from '../testing/play.ts';
export { promptsOf } from '../testing/prompts.ts';
export { type SoakReport, type SoakSetup, soak } from '../testing/soak.ts';
export { joinSuite, type SuiteOptions } from '../testing/suite.ts';
