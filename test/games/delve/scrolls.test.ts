import { expect, test } from 'vitest';
import { GROUNDS } from '../../../src/games/delve/view.ts';
import { Arena, tileAt } from './arena.ts';

const read = (arena, name, ...rolls) =>
  arena.play(`read ${arena.give(`scroll-of-${name}`)}`, ...rolls);
const scrolls = (arena) => arena.view.pack.filter(({ category }) => category === 'scroll');

test('identify names the whole kind, and shows the bonus and curse of the one item', () => {
  const arena = new Arena();
  const [chosen, other] = [-2, 1].map((bonus) =>
    arena.give('ring-of-protection', { bonus, isCursed: Number(bonus < 0) }),
  );
  read(arena, 'identify');
  expect(arena.play(`choose ${chosen}`)).toContain('This is Ring of Protection −2 (cursed)!');
  expect(arena.item(other).name).toBe('Ring of Protection');
});

test('cancelling spends an unknown scroll, and is free for a known one', () => {
  const arena = new Arena();
  read(arena, 'enchant-weapon');
  arena.play('cancel');
  expect([scrolls(arena).length, arena.view.turns]).toEqual([0, 1]);
  read(arena, 'enchant-weapon');
  arena.play('cancel');
  expect([scrolls(arena).length, arena.view.turns]).toEqual([1, 1]);
});

test('enchant weapon adds 1, lifts a curse, and fizzles at +3', () => {
  const arena = new Arena();
  const enchant = (fields) => {
    const letter = arena.give('long-sword', fields);
    read(arena, 'enchant-weapon');
    return `${arena.play(`choose ${letter}`)} ${arena.item(letter).name}`;
  };
  expect(enchant({})).toContain('Long Sword glows brightly! (+1)');
  expect(enchant({ bonus: -2, isCursed: 1 })).toMatch(/The curse is lifted! Long Sword −1$/);
  expect(enchant({ bonus: 3 })).toMatch(/Nothing happens Long Sword \+3$/);
});

test('enchant armor improves AC', () => {
  const arena = new Arena();
  const letter = arena.give('chain-mail');
  read(arena, 'enchant-armor');
  expect(arena.refusal('choose a')).toBe('wrongItem');
  expect(arena.play(`choose ${letter}`)).toContain('Chain Mail glows with protection! [AC 4]');
});

test('magic mapping shows the layout and secret doors, but no item, monster or trap', () => {
  const arena = new Arena(['@...?...F>']);
  arena.lay('mace', 6, 0);
  arena.trap('pit', 7, 0);
  expect(read(arena, 'magic-mapping')).toContain('The dungeon layout is revealed!');
  expect([4, 6, 9].map((x) => GROUNDS[arena.view.known[tileAt(x, 0)]])).toEqual([
    'shut',
    'mappedFloor',
    'down',
  ]);
  expect(arena.view).toMatchObject({ items: [], monsters: [], traps: [] });
});

test('light shows the whole room for good, and fizzles in a corridor', () => {
  const arena = new Arena(['@.......F']);
  expect(read(arena, 'light')).toContain('The room floods with light!');
  arena.play('put-away d');
  expect(arena.view.monsters).toHaveLength(1);
  arena.state.room.right.fill(0);
  expect(read(arena, 'light')).toContain("You're in a corridor");
});

test('teleportation moves the hero to another free tile', () => {
  const arena = new Arena(['@####.']);
  expect(read(arena, 'teleportation')).toContain('You feel a wrenching sensation!');
  expect(arena.hero.tile).toBe(tileAt(5, 0));
  expect(read(new Arena(['@']), 'teleportation')).toContain('Nothing happens');
});

test('hold monster freezes a neighbour, asks which of several, and fizzles with none', () => {
  const arena = new Arena(['@O']);
  expect(read(arena, 'hold-monster', 2)).toContain('The Orc freezes in place!');
  expect(arena.wait(3)).toBe('');
  expect(arena.wait(1)).toContain('The Orc');
  const crowd = new Arena(['Z@O']);
  read(crowd, 'hold-monster');
  expect(crowd.refusal('point n')).toBe('noMonsterThere');
  expect(crowd.play('point w')).toContain('The Zombie freezes');
  expect(read(new Arena(), 'hold-monster')).toContain('no monster beside you');
});

test('scare monster is kept when read; dropped, it wards its tile for 100 turns', () => {
  const arena = new Arena(['@.T..']);
  const letter = arena.give('scroll-of-scare-monster');
  expect(arena.play(`read ${letter}`)).toContain(
    'You hear a loud roar and the scroll glows with an ominous light! You should drop this on the ground.',
  );
  arena.play(`drop ${letter}`);
  expect(arena.wait(98)).toBe('');
  expect(arena.wait(1)).toContain('crumbles to dust');
  expect(arena.wait(20)).toContain('The Troll');
});

test('monsters find a way round a ward', () => {
  const arena = new Arena(['..@....C', '..#####.', '..#####.', '........'], {
    sets: ['monsters.centaur.wake=30'],
  });
  arena.play(`drop ${arena.give('scroll-of-scare-monster')}`);
  arena.state.item.tile[arena.state.items.find((thing) => arena.state.item.isWarding[thing])] =
    tileAt(4, 0);
  const rows = Array.from({ length: 8 }, () => {
    arena.wait(1);
    return arena.state.board.y[arena.state.position.tile[arena.foe]] - 5;
  });
  expect(rows).toContain(3);
});

test('remove curse frees what is equipped, and leaves the penalty', () => {
  const arena = new Arena();
  expect(read(arena, 'remove-curse')).toContain('Nothing happens');
  const sword = arena.give('long-sword', { bonus: -2, isCursed: 1 });
  expect(arena.play(`wield ${sword}`)).toContain('The Long Sword is cursed! You cannot remove it.');
  expect(
    [`put-away ${sword}`, `drop ${sword}`, 'wield a'].map((text) => arena.refusal(text)),
  ).toEqual(['cursed', 'cursed', 'cursed']);
  expect(read(arena, 'remove-curse')).toContain(
    'You feel as if somebody is watching over you. Your equipment glows briefly. The curse is lifted!',
  );
  expect(arena.item(sword).name).toBe('Long Sword −2');
  arena.play('wield a');
});

test('sleep costs the reader 4 to 8 turns', () => {
  const arena = new Arena();
  expect(read(arena, 'sleep', 5)).toContain('You fall into a deep sleep!');
  expect(arena.view.turns).toBe(1 + 8);
});

test('create monster needs a free tile beside the hero', () => {
  const arena = new Arena(['@.']);
  expect(read(arena, 'create-monster')).toContain('You hear a faint cry of anguish!');
  expect(arena.view.monsters).toMatchObject([{ tile: tileAt(1, 0), mood: 'hunting' }]);
  expect(read(arena, 'create-monster')).toContain('Nothing happens');
});
