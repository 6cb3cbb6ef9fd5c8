// In hot-seat the screen holds the spectator's view, and a person answers from it.
import { expect, test } from 'vitest';
import { Dice } from '../../../src/engine/dice.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { NONE } from '../../../src/engine/state/fields.ts';
import { promptsOfRaces, race } from './helpers.ts';

const FAR = 44;
const commandsOf = ({ prompt }) => prompt.choices.map(({ command }) => command);

test("the spectator's view is the same whatever the hidden cards are, and its choices are true", () => {
  const dice = new Dice();
  const kinds = new Set();
  const copies = new Map();
  for (const { match, observer } of promptsOfRaces(8)) {
    const view = observer.view(NONE);
    if (!copies.has(match)) copies.set(match, new MatchObserver(match.fork()));
    const redealt = copies.get(match);
    dice.key(1, 0, match.state.match.commands);
    redealt.liveMatch().copy(match).visibility.resample(NONE, dice);
    const { glossary: _, ...seen } = view;
    const { glossary: __, ...otherwise } = redealt.view(NONE);
    expect(JSON.stringify(otherwise)).toBe(JSON.stringify(seen));
    const { kind, choices } = view.prompt;
    expect(choices.map(({ command }) => match.read(command).message)).toEqual(
      choices.map(({ whyNot }) => whyNot),
    );
    if (kind !== 'shed') expect(choices.some(({ whyNot }) => whyNot === undefined)).toBe(true);
    kinds.add(kind);
  }
  expect([...kinds].sort().join()).toBe(
    'arrange,branch,challenge,combat,items,other,plan,reaction,shed,trade,window',
  );
}, 120_000);

test('it offers Roll and Sleep, and nothing that is done with a hidden card', () => {
  const game = race([{ at: 4, items: ['beer'] }, FAR]);
  expect(commandsOf(game.view(NONE))).toEqual(['roll', 'sleep', 'discard bandolier-1']);
  expect(JSON.stringify(game.view(NONE).prompt)).not.toMatch(/beer/i);
  expect(commandsOf(game.view(0))).toContain('play beer');
  expect(commandsOf(game.view(1))).toEqual([]);
});

test('a player with no hidden card has no secrets, but what they mean to do stays hidden', () => {
  const game = race([{ at: 4, items: ['dagger'] }, 4]);
  expect(game.match.visibility.hasSecrets(0)).toBe(false);
  game.do('sleep');
  const hidden = game.match.visibility.hiddenFrom(1).map(({ column }) => column.path);
  expect([game.asked, hidden.includes('turn.intent')]).toEqual(['1 turn.askChallenge', true]);
});

test('a reaction lists all who could hold a Luck Charm and have yet to answer', () => {
  const holding = (item) => ({ at: FAR, items: [item] });
  const game = race([6, holding('luck-charm'), holding('rage-potion'), holding('beer')], {
    chances: ['faint'],
  });
  game.do(1, 'roll');
  expect(game.view(NONE).prompt).toMatchObject({
    text: 'Anyone react to Faint?',
    reactors: [1, 3],
  });
  game.history.enter('pass');
  expect(game.view(NONE).prompt.reactors).toEqual([3]);
});
