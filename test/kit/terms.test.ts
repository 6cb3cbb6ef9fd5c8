import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termFinder } from '../../src/kit/terms.ts';

const termsNamed = (...names) => names.map((name) => ({ name, text: '' }));
const marked = (terms, text) =>
  termFinder(terms)(text)
    .map((part) => (part.term ? `[${part.text}=${part.term.name}]` : part.text))
    .join('');

test('a term is found as a whole word, in any case and in the plural', () => {
  expect(marked(termsNamed('CT', 'Cantrip'), 'Act for 20 CT; cantrips are free.')).toBe(
    'Act for 20 [CT=CT]; [cantrips=Cantrip] are free.',
  );
});

test('the longest term wins, and other forms count', () => {
  const terms = [...termsNamed('End', 'End Turn'), { name: 'Stun', text: '', forms: ['stunned'] }];
  expect(marked(terms, 'End Turn while stunned')).toBe('[End Turn=End Turn] while [stunned=Stun]');
});

test("a designer's name is not a pattern", () => {
  expect(marked(termsNamed('C++ (x)', 'a.c'), 'abc, C++ (x)')).toBe('abc, [C++ (x)=C++ (x)]');
});

test('the parts always add up to the text', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 3 })), fc.string(), (names, text) => {
      const parts = termFinder(termsNamed(...names))(text);
      expect(parts.map((part) => part.text).join('')).toBe(text);
    }),
    { seed: 1 },
  );
});
