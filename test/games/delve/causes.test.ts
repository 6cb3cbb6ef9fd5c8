import { expect, test } from 'vitest';
import { eventsFor, recordEvents } from '../../../src/engine/events.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { sumOf } from '../../../src/engine/util/lists.ts';
import delve from '../../../src/games/delve/game.ts';
import { describe } from '../../../src/games/delve/ui/describe.ts';
import { narrate } from '../../../src/games/delve/ui/narration.ts';
import { gamesOf, STARVING, WHOLE } from './bot-games.ts';
import { TestDungeon } from './test-dungeon.ts';

const countOf = ({ pack }) => sumOf(pack, ({ count }) => count);
const namesOf = ({ hero }) => hero.statuses.map(({ name }) => name);
const lacking = (names, others) => names.filter((name) => !others.includes(name));

/** For each kind of change, whether it has happened, and what the log must then say. */
const CAUSES = {
  wound: [(a, b) => b.hero.hp < a.hero.hp, /you for \d|-\d+ HP|costs you \d+ HP|ebbs|You sink/],
  healing: [(a, b) => b.hero.hp > a.hero.hp + b.turns - a.turns, /\+\d+ HP|fully healed/],
  fullHealth: [
    (a, b) => a.hero.hp < a.hero.maxHp && b.hero.hp === b.hero.maxHp,
    /healed|\+\d+ HP|ebbs|You sink/,
  ],
  maxHp: [(a, b) => a.hero.maxHp !== b.hero.maxHp, /max(imum| HP)/i],
  xp: [(a, b) => a.hero.xp !== b.hero.xp, /\d XP|Welcome/],
  gold: [(a, b) => a.hero.gold !== b.hero.gold, /\d gold/],
  strength: [(a, b) => a.hero.strength !== b.hero.strength, /Strength/],
  ac: [(a, b) => a.hero.ac.value !== b.hero.ac.value, /AC|wearing|put away|drop/],
  damage: [
    (a, b) => a.hero.damage !== b.hero.damage,
    /holding|put away|drop|glows|Strength|weak|stomach/,
  ],
  stomach: [(a, b) => b.hero.stomach > a.hero.stomach, /stomach gains \d/],
  hunger: [(a, b) => a.hero.hunger !== b.hero.hunger, /hung|starving|stomach/],
  fuel: [(a, b) => b.hero.light.fuel > a.hero.light.fuel, /lantern gains \d|holding/],
  radius: [
    (a, b) => a.hero.light.radius !== b.hero.light.radius,
    /goes out|holding|put away|drop|refill/,
  ],
  itemGained: [(a, b) => countOf(b) > countOf(a), /pick up/],
  itemLost: [
    (a, b) => countOf(b) < countOf(a) && !a.reading,
    /quaff|read|eat|drop|refill|stolen|crumbles|wasted/,
  ],
  depth: [(a, b) => a.depth !== b.depth, /Depth \d/],
  statusGained: [
    (a, b) => lacking(namesOf(b), namesOf(a)).length > 0,
    /Amulet|overloaded|Strength|stuck|grips|confused|quaff/,
  ],
  statusLost: [
    (a, b) => lacking(namesOf(a), [...namesOf(b), 'Overloaded']).length > 0,
    /no longer|again|pull free|less confused|float down/,
  ],
  kill: [(a, b) => b.tally.kills > a.tally.kills, /You kill/],
};

test('in bot games every change to the hero has its cause in the log, in plain words', () => {
  const met = new Set();
  const tables = [WHOLE, { ...STARVING, games: 5 }];
  for (const { seed, bot, match } of gamesOf(tables)) {
    const observer = new MatchObserver(match);
    for (let before = delve.view(match.state); !match.over; ) {
      const command = observer.commandOf(delve.bots[bot]);
      const told = describe(match.write(command), before);
      const log = eventsFor(
        recordEvents(match.state, () => match.play(command)),
        0,
      )
        .flatMap((event) => narrate(event) ?? [])
        .map(({ text, detail = '' }) => `${text} ${detail}`)
        .join(' ');
      const after = delve.view(match.state);
      if (/undefined|NaN|[a-z][A-Z]|[{}]|\b1 [a-z]+s\b/.test(`${told} ${log}`))
        expect.fail(`${told}: ${log}`);
      for (const [kind, [hasChanged, cause]] of Object.entries(CAUSES)) {
        if (!hasChanged(before, after)) continue;
        met.add(kind);
        expect(log, `${kind}, in ${seed} at "${told}"`).toMatch(cause);
      }
      before = after;
    }
  }
  expect(lacking(Object.keys(CAUSES), [...met])).toEqual([]);
}, 120_000);

test('the log counts what was picked up, and not the stack that it joins', () => {
  const dungeon = new TestDungeon();
  dungeon.give('oil-flask', { count: 2 });
  dungeon.lay('oil-flask', 0, 0);
  expect(dungeon.play('take 1')).toBe('You pick up the Oil Flask.');
  expect(dungeon.item('f').name).toBe('Oil Flask ×3');
});

test('what is wasted is warned of, and then told', () => {
  const dungeon = new TestDungeon();
  dungeon.play(`wield ${dungeon.give('lantern', { charge: 1401 })}`);
  dungeon.give('oil-flask');
  expect(dungeon.view.warnings.refill).toBe(
    'Your lantern has room for only 100. The other 500 would be lost.',
  );
  expect(dungeon.play('refill')).toContain('gains 100, and has no room for the other 500.');
  const mace = dungeon.give('mace', { bonus: 3, isAppraised: 1 });
  dungeon.play(`read ${dungeon.give('scroll-of-enchant-weapon')}`);
  expect(Object.keys(dungeon.view.warnings)).toEqual(['cancel', `choose ${mace}`]);
  expect(dungeon.play('cancel')).toContain('the Scroll of Enchant Weapon is wasted.');
});

test('harm is warned of once the hero knows of it, and not before', () => {
  const dungeon = new TestDungeon();
  const [first, second] = [1, 2].map(() => dungeon.give('potion-of-poison'));
  const cursed = { bonus: -1, isCursed: 1 };
  const hidden = dungeon.give('long-sword', cursed);
  const known = dungeon.give('long-sword', { ...cursed, isAppraised: 1 });
  const warned = (command) => command in dungeon.view.warnings;
  expect([`quaff ${second}`, `wield ${hidden}`, `wield ${known}`].map(warned)).toEqual([
    false,
    false,
    true,
  ]);
  dungeon.play(`quaff ${first}`);
  expect(dungeon.view.warnings[`quaff ${second}`]).toBe('It would do you harm. Deals 1d6 damage.');
});

test('the gauge of a light warns from the turn that the log does', () => {
  const dungeon = new TestDungeon();
  const charge = dungeon.state.content.rules.fuelWarnings[0] + 2;
  dungeon.play(`wield ${dungeon.give('lantern', { charge })}`);
  expect(dungeon.view.hero.light.isLow).toBe(false);
  expect(dungeon.play('wait')).toContain('Your light is getting dim.');
  expect(dungeon.view.hero.light.isLow).toBe(true);
});
