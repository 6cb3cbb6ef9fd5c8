import { expect, test } from 'vitest';
import { eventsFor, recordEvents } from '../../../src/engine/events.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { startMatch } from '../../../src/engine/setup.ts';
import delve from '../../../src/games/delve/game.ts';
import { updateSight } from '../../../src/games/delve/rules/hero/senses.ts';
import { soak } from '../../../src/testing/soak.ts';
import { joinSuite } from '../../../src/testing/suite.ts';
import { setupOf } from './test-dungeon.ts';

joinSuite(delve, {
  tables: [
    { games: 3, bots: ['random'] },
    { games: 1, bots: ['normal'], options: { amuletDepth: '12' } },
    { games: 1, bots: ['hard'], options: { amuletDepth: '9' } },
    { games: 1, bots: ['easy'], options: { amuletDepth: '2' } },
  ],
  // A sturdier hero in a richer dungeon meets everything in a few games. `soak` shows the built-in one does.
  reach: {
    games: 14,
    sets: [
      'rules.hero.hp=30',
      'deal.itemsPerLevel=10',
      'ranges.mid-late.quotas.arkenstone.percentOfGames=100',
    ],
  },
  listing: new URL('./schema-listing.json', import.meta.url),
});

test('a bot that peeks at an unseen monster is caught', () => {
  const choose = (context) => {
    const match = context.liveMatch();
    return match.legal()[match.state.body.hp[match.state.monsters[0]] % 7];
  };
  const { failures } = soak({ ...delve, bots: { normal: { choose } } }, 1, { check: true }, 5);
  expect(failures).toMatchObject([{ kind: 'leak' }]);
});

test('no event places a monster where the hero neither was shown one nor could see', () => {
  const match = startMatch(delve, setupOf('whereabouts'));
  const observer = new MatchObserver(match);
  const { state } = match;
  const moves = [];
  state.report = (event) => {
    if (event.type !== 'moved' || event.isHero) return;
    const { inView, monsters } = observer.view(0);
    const shown = monsters.find(({ tile }) => tile === event.to);
    moves.push(shown !== undefined && (inView[event.to] === 1 || !shown.isSeen));
  };
  while (!match.over && state.match.commands < 3000) match.play(observer.choose(delve.bots.normal));
  expect(new Set(moves)).toEqual(new Set([true]));
});

const bytesOf = (cells) => new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);

test('whenever the hero is asked, updating sight finds nothing new', () => {
  for (const bot of ['normal', 'random']) {
    const match = startMatch(delve, setupOf(`watch-${bot}`, ['rules.hero.hp=60']));
    const observer = new MatchObserver(match);
    const { state } = match;
    const knowledge = [state.inView, state.known, state.monster.sense, state.item.isFound];
    const bytes = () => Buffer.concat(knowledge.map(bytesOf));
    while (!match.over && state.match.commands < 6000) {
      const before = bytes();
      updateSight(state);
      if (!bytes().equals(before)) expect.fail(`${bot}, after ${state.match.commands} commands`);
      match.play(observer.choose(delve.bots[bot]));
    }
    expect(state.match.commands).toBeGreaterThan(500);
  }
});

test('no view or event names a kind that the hero has not identified', () => {
  const match = startMatch(delve, setupOf('secrets'));
  const observer = new MatchObserver(match);
  const { state } = match;
  let checked = 0;
  while (!match.over && state.match.commands < 3000) {
    const events = eventsFor(
      recordEvents(state, () => match.play(observer.choose(delve.bots.normal))),
      0,
    );
    const shown = JSON.stringify([events, { ...observer.view(0), known: 0, inView: 0 }]);
    const unknown = state.content.items.filter(
      ({ isMagic, index }) => isMagic && !state.kindOf.includes(index),
    );
    expect(unknown.filter(({ id, name }) => shown.includes(id) || shown.includes(name))).toEqual(
      [],
    );
    checked++;
  }
  expect(checked).toBeGreaterThan(500);
});
