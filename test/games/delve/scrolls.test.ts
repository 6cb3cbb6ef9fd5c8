import { expect, test } from 'vitest';
import { GROUNDS } from '../../../src/games/delve/view.ts';
import { TestDungeon, tileAt } from './test-dungeon.ts';

const read = (dungeon, name, ...rolls) =>
  dungeon.play(`read ${dungeon.give(`scroll-of-${name}`)}`, ...rolls);
const scrolls = (dungeon) => dungeon.view.pack.filter(({ category }) => category === 'scroll');

test('identify names the whole kind, and shows the bonus and curse of the one item', () => {
  const dungeon = new TestDungeon();
  const [chosen, other] = [-2, 1].map((bonus) =>
    dungeon.give('ring-of-protection', { bonus, isCursed: Number(bonus < 0) }),
  );
  read(dungeon, 'identify');
  expect(dungeon.play(`choose ${chosen}`)).toContain('This is Ring of Protection −2 (cursed)!');
  expect(dungeon.item(other).name).toBe('Ring of Protection');
});

test('cancelling spends an unknown scroll, and is free for a known one', () => {
  const dungeon = new TestDungeon();
  read(dungeon, 'enchant-weapon');
  dungeon.play('cancel');
  expect([scrolls(dungeon).length, dungeon.view.turns]).toEqual([0, 1]);
  read(dungeon, 'enchant-weapon');
  dungeon.play('cancel');
  expect([scrolls(dungeon).length, dungeon.view.turns]).toEqual([1, 1]);
});

test('enchant weapon adds 1, lifts a curse, and fizzles at +3', () => {
  const dungeon = new TestDungeon();
  const enchant = (fields) => {
    const letter = dungeon.give('long-sword', fields);
    read(dungeon, 'enchant-weapon');
    return `${dungeon.play(`choose ${letter}`)} ${dungeon.item(letter).name}`;
  };
  expect(enchant({})).toContain('Long Sword glows brightly! (+1)');
  expect(enchant({ bonus: -2, isCursed: 1 })).toMatch(/The curse is lifted! Long Sword −1$/);
  expect(enchant({ bonus: 3 })).toMatch(/Nothing happens Long Sword \+3$/);
});

test('enchant armor improves AC', () => {
  const dungeon = new TestDungeon();
  const letter = dungeon.give('chain-mail');
  read(dungeon, 'enchant-armor');
  expect(dungeon.refusal('choose a')).toBe('wrongItem');
  expect(dungeon.play(`choose ${letter}`)).toContain('Chain Mail glows with protection! [AC 4]');
});

test('magic mapping shows the layout and secret doors, but no item, monster or trap', () => {
  const dungeon = new TestDungeon(['@...?...F>']);
  dungeon.lay('mace', 6, 0);
  dungeon.trap('pit', 7, 0);
  expect(read(dungeon, 'magic-mapping')).toContain('The dungeon layout is revealed!');
  expect([4, 6, 9].map((x) => GROUNDS[dungeon.view.known[tileAt(x, 0)]])).toEqual([
    'shut',
    'mappedFloor',
    'down',
  ]);
  expect(dungeon.view).toMatchObject({ items: [], monsters: [], traps: [] });
});

test('light shows the whole room for good, and fizzles in a corridor', () => {
  const dungeon = new TestDungeon(['@.......F']);
  expect(read(dungeon, 'light')).toContain('The room floods with light!');
  dungeon.play('put-away d');
  expect(dungeon.view.monsters).toHaveLength(1);
  dungeon.state.room.right.fill(0);
  expect(read(dungeon, 'light')).toContain("You're in a corridor");
});

test('teleportation moves the hero to another free tile', () => {
  const dungeon = new TestDungeon(['@####.']);
  expect(read(dungeon, 'teleportation')).toContain('You feel a wrenching sensation!');
  expect(dungeon.hero.tile).toBe(tileAt(5, 0));
  expect(read(new TestDungeon(['@']), 'teleportation')).toContain('Nothing happens');
});

test('hold monster freezes a neighbour, asks which of several, and fizzles with none', () => {
  const dungeon = new TestDungeon(['@O']);
  expect(read(dungeon, 'hold-monster', 2)).toContain('The Orc freezes in place!');
  expect(dungeon.wait(3)).toBe('The Orc is no longer held.');
  expect(dungeon.wait(1)).toContain('The Orc');
  const crowd = new TestDungeon(['Z@O']);
  read(crowd, 'hold-monster');
  expect(crowd.refusal('point n')).toBe('noMonsterThere');
  expect(crowd.play('point w')).toContain('The Zombie freezes');
  expect(read(new TestDungeon(), 'hold-monster')).toContain('no monster beside you');
});

test('scare monster is kept when read; dropped, it wards its tile for 100 turns', () => {
  const dungeon = new TestDungeon(['@.T..']);
  const letter = dungeon.give('scroll-of-scare-monster');
  expect(dungeon.play(`read ${letter}`)).toContain(
    'You hear a loud roar and the scroll glows with an ominous light! You should drop this on the ground.',
  );
  dungeon.play(`drop ${letter}`);
  expect(dungeon.wait(98)).toBe('');
  expect(dungeon.wait(1)).toContain('crumbles to dust');
  expect(dungeon.wait(20)).toContain('The Troll');
});

test('monsters find a way round a ward', () => {
  const dungeon = new TestDungeon(['..@....C', '..#####.', '..#####.', '........'], {
    sets: ['monsters.centaur.wake=30'],
  });
  dungeon.play(`drop ${dungeon.give('scroll-of-scare-monster')}`);
  dungeon.state.item.tile[dungeon.state.items.find((item) => dungeon.state.item.isWarding[item])] =
    tileAt(4, 0);
  const rows = Array.from({ length: 8 }, () => {
    dungeon.wait(1);
    return dungeon.state.board.y[dungeon.state.position.tile[dungeon.foe]] - 5;
  });
  expect(rows).toContain(3);
});

test('remove curse frees what is equipped, and leaves the penalty', () => {
  const dungeon = new TestDungeon();
  expect(read(dungeon, 'remove-curse')).toContain('Nothing happens');
  const sword = dungeon.give('long-sword', { bonus: -2, isCursed: 1 });
  expect(dungeon.play(`wield ${sword}`)).toContain(
    'The Long Sword is cursed! You cannot remove it.',
  );
  expect(
    [`put-away ${sword}`, `drop ${sword}`, 'wield a'].map((text) => dungeon.refusal(text)),
  ).toEqual(['cursed', 'cursed', 'cursed']);
  expect(read(dungeon, 'remove-curse')).toContain(
    'You feel as if somebody is watching over you. Your equipment glows briefly. The curse is lifted!',
  );
  expect(dungeon.item(sword).name).toBe('Long Sword −2');
  dungeon.play('wield a');
});

test('sleep costs the reader 4 to 8 turns', () => {
  const dungeon = new TestDungeon();
  expect(read(dungeon, 'sleep', 5)).toContain('You fall into a deep sleep!');
  expect(dungeon.view.turns).toBe(1 + 8);
});

test('create monster needs a free tile beside the hero', () => {
  const dungeon = new TestDungeon(['@.']);
  expect(read(dungeon, 'create-monster')).toContain('You hear a faint cry of anguish!');
  expect(dungeon.view.monsters).toMatchObject([{ tile: tileAt(1, 0), mood: 'hunting' }]);
  expect(read(dungeon, 'create-monster')).toContain('Nothing happens');
});
