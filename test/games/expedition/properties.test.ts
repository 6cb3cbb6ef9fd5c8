import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import {
  CARD_TYPES,
  COLOURS,
  EFFECTS,
  TIMINGS,
} from '../../../src/games/expedition/content/enums.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { soak } from '../../../src/testing/soak.ts';

const PLAIN = ['advanced', 'spell', 'artifact', 'cure', 'discard', 'remove', 'block-all', 'skill'];

const effect = fc
  .tuple(fc.constantFrom(...EFFECTS), fc.integer({ min: 1, max: 6 }))
  .map(([kind, amount]) => {
    const rest = { ease: { amount, least: 1 }, pave: { cost: amount }, smite: { range: amount } }[
      kind
    ];
    return { kind, ...(rest ?? (PLAIN.includes(kind) ? {} : { amount })) };
  });

const side = fc.array(fc.array(effect, { minLength: 1, maxLength: 3 }), { maxLength: 1 });

const card = fc
  .record({
    type: fc.constantFrom(...CARD_TYPES.slice(0, -1)),
    colour: fc.constantFrom(...COLOURS),
    playTiming: fc.constantFrom(...TIMINGS),
    isAction: fc.boolean(),
    sideways: fc.nat(2),
    basic: side,
    powered: side,
  })
  .map(({ colour, isAction, ...rest }) => ({
    ...rest,
    name: 'Novelty',
    icon: '',
    copies: 1,
    colour: rest.type === 'artifact' ? undefined : colour,
    isAction: isAction && rest.playTiming === 'action_phase',
  }));

test('any card that loads can be played by every bot, under any switches', () => {
  fc.assert(
    fc.property(card, fc.boolean(), (novelty, isSwitchedOn) => {
      const sets = [
        `cards.novelty=${JSON.stringify(novelty)}`,
        'heroes.seer.cards=[novelty, novelty, novelty, novelty]',
        ...['playWhileResting', 'playAfterAction'].map((name) => `rules.${name}=${isSwitchedOn}`),
      ];
      for (const bot of ['random', 'normal']) {
        try {
          const { failures } = soak(expedition, 1, {
            sets,
            bots: [bot],
            options: { heroes: 'seer' },
            check: true,
          });
          expect(failures.map(({ kind, message }) => `${bot}: ${kind} ${message}`)).toEqual([]);
        } catch (error) {
          fc.pre(!(error instanceof InputError));
          throw error;
        }
      }
    }),
    { numRuns: 20, seed: 3, endOnFailure: true },
  );
});
