import { expect, test } from 'vitest';
import skirmish from '../../../src/games/skirmish/game.ts';
import { playMutant } from '../../support/mutants.ts';

test('a mutant finds a fault that needs odd content, and names the one change that shows it', () => {
  const findViolation = ({ content }) =>
    content.classes.some(({ cantrips }) => cantrips.length === 0) ? 'no cantrip' : undefined;
  const setup = { bots: ['random', 'random'], moves: 1 };
  let failure = '';
  for (let seed = 0; seed < 100 && !failure; seed++)
    failure = playMutant({ ...skirmish, findViolation }, `planted-${seed}`, setup).failure;
  expect(failure).toMatch(
    /^invariant: no cantrip\n {2}turnwright soak skirmish --check .* --moves 1 --set 'classes\.\w+\.cantrips=\[\]'$/,
  );
});
