import { joinSuite } from 'turnwright/testing';
import { describe } from 'vitest';

describe.each(['grid', 'cards', 'dice', 'dungeon'])('the template %s', async (name) => {
  joinSuite((await import(`../../templates/${name}/src/game.ts`)).default);
});
