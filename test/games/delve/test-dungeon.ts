// Small hand-drawn levels to try the rules in.

import { expect } from 'vitest';
import { readLayers } from '../../../src/engine/content/load.ts';
import { byId } from '../../../src/engine/content/tables.ts';
import { eventsFor, recordEvents } from '../../../src/engine/events.ts';
import { History } from '../../../src/engine/history/history.ts';
import { saveText, setupFrom, writeSave } from '../../../src/engine/history/save.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { configureMatch, setupFor, startMatch } from '../../../src/engine/setup.ts';
import delve from '../../../src/games/delve/game.ts';
import { Ground } from '../../../src/games/delve/rules/dungeon/ground.ts';
import { updateSight } from '../../../src/games/delve/rules/hero/senses.ts';
import {
  destroy,
  itemsOfLevel,
  lay,
  makeItem,
} from '../../../src/games/delve/rules/items/items.ts';
import { stow } from '../../../src/games/delve/rules/items/pack.ts';
import {
  despawn,
  presentMonsters,
  spawn,
  wake,
} from '../../../src/games/delve/rules/monsters/monsters.ts';
import { HERO, LETTERS, WIDTH } from '../../../src/games/delve/rules/state.ts';
import { narrate } from '../../../src/games/delve/ui/narration.ts';
import { placeOnTile } from '../../../src/systems/position.ts';
import { timeLeft } from '../../../src/systems/statuses.ts';

export { HERO };

const GLYPHS = {
  '#': 'wall',
  ':': 'corridor',
  '+': 'shut',
  "'": 'open',
  '?': 'secret',
  '>': 'down',
  '<': 'up',
  ' ': 'rock',
};
const configs = new Map();

export function setupOf(seed, sets = [], options = {}) {
  const key = JSON.stringify([sets, options]);
  if (!configs.has(key))
    configs.set(key, configureMatch(delve, { options, layers: readLayers(delve, [], sets) }));
  return setupFor(delve, configs.get(key), seed);
}

export const tileAt = (x, y) => (y + 5) * WIDTH + x + 5;

/** A walled room round `rows`. `@` is the hero; a capital is that monster, awake; and see `GLYPHS`. */
export class TestDungeon {
  constructor(rows = ['@....'], { sets = [], hp = 100, seed = 'arena' } = {}) {
    this.setup = setupOf(
      seed,
      ['rules.wanderers.basePer10000=0', 'rules.wanderers.risePer10000=0', ...sets],
      { light: 'torch' },
    );
    this.match = startMatch(delve, this.setup);
    const { state } = this.match;
    this.state = state;
    for (const monster of presentMonsters(state)) despawn(state, monster);
    for (const item of itemsOfLevel(state)) destroy(state, item);
    for (const trap of state.traps) state.trap.tile[trap] = -1;
    state.ground.fill(Ground.rock);
    state.known.fill(Ground.unseen);
    state.room.right.fill(0);
    Object.entries({ left: 5, top: 5, right: 4 + rows[0].length, bottom: 4 + rows.length }).map(
      ([side, at]) => state.room[side].fill(at, state.rooms[0], state.rooms[1]),
    );
    for (let y = -1; y <= rows.length; y++) {
      for (let x = -1; x <= rows[0].length; x++)
        state.ground[tileAt(x, y)] = Ground[GLYPHS[rows[y]?.[x] ?? '#'] ?? 'floor'];
    }
    const cells = rows.flatMap((row, y) => [...row].map((glyph, x) => [glyph, tileAt(x, y)]));
    placeOnTile(state, HERO, cells.find(([glyph]) => glyph === '@')[1]);
    this.foes = cells.flatMap(([glyph, tile]) => {
      const species = state.content.monsters.find((each) => each.glyph === glyph);
      return species ? spawn(state, species, tile, state.dice.monsters) : [];
    });
    for (const foe of this.foes) {
      wake(state, foe);
      state.ct.meter[foe] = 5;
      this.setHp(foe, 200);
    }
    [this.foe] = this.foes;
    this.setHp(HERO, hp);
    updateSight(state);
  }

  setHp(creature, hp, maxHp = hp) {
    this.state.body.hp[creature] = hp;
    this.state.body.maxHp[creature] = maxHp;
  }

  make(id, fields = {}) {
    const item = makeItem(this.state, byId(this.state.content.items, id));
    if (id.startsWith('wand')) this.state.item.charge[item] = 3;
    for (const [name, value] of Object.entries(fields)) this.state.item[name][item] = value;
    return item;
  }

  /** Puts an item in the pack, and returns its letter. */
  give(id, fields = {}) {
    return LETTERS[this.state.lettered.indexOf(stow(this.state, this.make(id, fields)))];
  }

  lay(id, x, y, fields = {}) {
    lay(this.state, this.make(id, fields), tileAt(x, y));
    updateSight(this.state);
  }

  trap(id, x, y) {
    const { trap, traps, content } = this.state;
    trap.kind[traps[0]] = byId(content.traps, id).index;
    trap.tile[traps[0]] = tileAt(x, y);
  }

  /** Plays a command with exactly these rolls first, and returns what the log says. */
  play(text, ...rolls) {
    const { match, state } = this;
    expect(this.refusal(text), text).toBeUndefined();
    state.diceControl.force(rolls);
    this.events = eventsFor(
      recordEvents(state, () => match.play(match.read(text))),
      0,
    );
    expect(state.diceControl.waiting(), 'unused rolls').toEqual([]);
    expect(match.findViolation()).toBeUndefined();
    return this.events.flatMap((event) => narrate(event)?.text ?? []).join(' ');
  }

  wait(turns) {
    return Array.from({ length: turns }, () => this.play('wait'))
      .join(' ')
      .trim();
  }

  /** Runs an order to its end, and returns why it stopped. */
  order(text) {
    const [name, ...words] = text.split(' ');
    const driver = delve.drivers[name](this.match, words);
    for (let next = driver(); ; next = driver()) {
      if (typeof next === 'string') return next;
      this.match.play(next);
    }
  }

  refusal(text) {
    return this.match.read(text).name;
  }

  left(status, creature = HERO) {
    return timeLeft(this.state, creature, byId(this.state.content.statuses, status));
  }

  item(letter) {
    return this.view.pack.find((item) => item.letter === letter);
  }

  /** A save that starts from this position. */
  save() {
    return saveText(writeSave(new History(delve, setupFrom(this.match, this.setup))));
  }

  get view() {
    return new MatchObserver(this.match).view(0);
  }

  get hero() {
    return this.view.hero;
  }
}
