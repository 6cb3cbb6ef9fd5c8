export { jobFor, runOf, soak } from '../../src/testing/soak.ts';
export { joinSuite } from '../../src/testing/suite.ts';
