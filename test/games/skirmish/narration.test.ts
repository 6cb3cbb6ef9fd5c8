import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import {
  caption,
  narrate,
  prompt as promptText,
} from '../../../src/games/skirmish/ui/narration.ts';
import { battle } from './battle.ts';
import { botPrompts } from './bot-games.ts';

const viewOf = ({ match }) => new MatchObserver(match).view(0);

/** For each change between two views, its kind and the words that the log must have for it. */
function* changesBetween(before, after) {
  const square = (tile) => `${tile % after.width},${Math.floor(tile / after.width)}`;
  const without = (some, others, key) =>
    some.filter((one) => !others.some((other) => other[key] === one[key]));
  for (const [place, unit] of after.units.entries()) {
    const was = before.units[place];
    const { name, hp } = unit;
    const statusName = ({ id }) => after.glossary.statuses[id].name;
    if (hp === 0) {
      if (was.hp > 0) yield ['fall', `${name} .*leaving 0[^]*${name} falls`];
      continue;
    }
    if (hp !== was.hp && after.tick <= after.duskAfter)
      yield ['HP', `${name} .*(leaving|to) ${hp}\\.`];
    if (unit.tile !== was.tile) yield ['move', `${name} .* to ${square(unit.tile)}\\.`];
    if (unit.bank !== was.bank) yield ['bank', `${name} (waits|ends|tick)`];
    if (unit.isCaptain !== was.isCaptain) yield ['captain', `${name} is captain`];
    for (const status of without(unit.statuses, was.statuses, 'id'))
      yield ['status gained', `${name} is ${statusName(status)}`];
    for (const status of without(was.statuses, unit.statuses, 'id'))
      yield ['status lost', `${name} is no longer ${statusName(status)}\\. \\(\\w`];
  }
  for (const what of ['smoke', 'spikes']) {
    for (const { tile } of without(after[what], before[what], 'tile'))
      yield [`${what} laid`, `lays ${what} on ${square(tile)}`];
    for (const { tile } of without(before[what], after[what], 'tile'))
      yield [`${what} gone`, `${what} on ${square(tile)} (clears|are taken up)|HP to ${what}`];
  }
  for (const [place, { tile, owner }] of after.objective.beacons.entries())
    if (owner !== before.objective.beacons[place].owner)
      yield ['beacon', `beacon at ${square(tile)}`];
  if (before.tick <= after.duskAfter && after.tick > after.duskAfter) yield ['dusk', 'Dusk falls'];
}

test('in bot games, every change to the view has its line in the log', () => {
  const met = new Set();
  let last = null;
  for (const prompt of botPrompts(35)) {
    const { view, events, seed } = prompt;
    const log = events
      .flatMap((event) => narrate(event, view) ?? [])
      .map(({ text, detail = '' }) => `${text} ${detail}`)
      .join('\n');
    expect(log).not.toMatch(/undefined|NaN|[a-z][A-Z]|heals 0|\b1 (tick|turn|point)s/);
    for (const [kind, words] of last?.seed === seed ? changesBetween(last.view, view) : []) {
      met.add(kind);
      expect(log, `${kind}, ${seed}, tick ${view.tick}`).toMatch(new RegExp(words));
    }
    last = prompt;
  }
  expect([...met].sort().join()).toBe(
    'HP,bank,beacon,captain,dusk,fall,move,smoke gone,smoke laid,spikes gone,spikes laid,status gained,status lost',
  );
}, 120_000);

test('a walk says what made it dearer than its ground', () => {
  const game = battle(['D...', 's...']);
  const details = (command) =>
    game.play(command).map((event) => narrate(event, viewOf(game)).detail);
  expect(details('move 2,0')).toEqual(['(40 +20 engaged)']);
  expect(details('move 3,0')).toEqual(['(20)']);
});

test("in bot games, the parts of a walk's cost add up to it", () => {
  const met = new Set();
  for (const { events } of botPrompts(14)) {
    for (const { terms, cost } of events.filter(({ gait }) => gait === 'walk')) {
      expect(terms.reduce((sum, { amount }) => sum + amount, 0)).toBe(cost);
      for (const { label } of terms) met.add(label);
    }
  }
  expect([...met].sort()).toEqual(['Engaged', 'Ground', 'Hobbled']);
}, 120_000);

test.each([
  ['D.s', 'Blue Duelist: move, strike or Wait'],
  ['D..........s', 'Blue Duelist: move or Wait'],
  ['M..........s', 'Blue Mender: move, use an ability or Wait'],
])('the prompt at %s offers only what can be done', (row, text) => {
  const snapshot = { view: viewOf(battle([row])), currentSeat: 0, legal: ['wait'] };
  expect(promptText(snapshot)).toBe(text);
});

test('a caption says what is played, and how it stands or ended', () => {
  const game = battle(['D..', '.Sm'], {
    first: 'S',
    fields: { 'm.unit.hp': 1 },
    options: { objective: 'rout' },
  });
  expect(caption(viewOf(game))).toEqual({
    setting: 'Rout, Test',
    standing: 'Tick 1: Blue 2, Red 1 standing',
  });
  game.play('use bash 2,1');
  expect(caption(viewOf(game)).standing).toBe('Blue won on tick 1: Blue 2, Red 0 standing');
});
