// The effects that work on the level, from where the hero stands.

import { NOBODY, NONE } from 'turnwright';
import { UNTIMED } from 'turnwright/systems';
import { applyStatus } from '../conditions.ts';
import { APPEARANCE, Ground } from '../dungeon/ground.ts';
import { arrive } from '../dungeon/levels.ts';
import { isVacant, roomAt, setGround } from '../dungeon/places.ts';
import { heroTile } from '../hero/hero.ts';
import { trueKind } from '../items/identity.ts';
import { itemsOfLevel } from '../items/items.ts';
import { presentMonsters, spawn, wake, wakeMonsters } from '../monsters/monsters.ts';
import { pickSpecies, speciesOfDepth } from '../monsters/species.ts';
import { HERO } from '../state.ts';
import type { Handlers } from './handlers.ts';
import { announce, fizzle, fizzleQuietly } from './messages.ts';
export const levelEffects: Handlers<'detect' | 'map' | 'light' | 'summon' | 'fall' | 'alarm'> = {
  detect(state, effect) {
    const { sensingMonsters, sensingMagic } = state.content.status;
    const found =
      effect.what === 'monsters'
        ? presentMonsters(state)
        : itemsOfLevel(state).filter(
            (item) => trueKind(state, item).isMagic && state.item.tile[item] !== NONE,
          );
    applyStatus(state, HERO, effect.what === 'monsters' ? sensingMonsters : sensingMagic, UNTIMED);
    if (found.length === 0) fizzle(state, effect);
    else announce(state, effect, found.length);
  },

  map(state, effect) {
    const { ground, known } = state;
    for (let tile = 0; tile < ground.length; tile++) {
      if (ground[tile] === Ground.secret) setGround(state, tile, Ground.shut);
      const shown = APPEARANCE[ground[tile]];
      if (known[tile] === shown) continue;
      if (shown === Ground.floor) known[tile] = Ground.mappedFloor;
      else known[tile] = shown === Ground.corridor ? Ground.mappedCorridor : shown;
    }
    announce(state, effect);
  },

  light(state, effect) {
    const room = roomAt(state, heroTile(state));
    if (room === NOBODY) return fizzle(state, effect);
    state.room.isLit[room] = 1;
    announce(state, effect);
  },

  summon(state, effect) {
    const { magic } = state.dice;
    const tiles = state.board.steps
      .map((step) => heroTile(state) + step)
      .filter((tile) => isVacant(state, tile));
    const monster = spawn(
      state,
      pickSpecies(magic, speciesOfDepth(state)),
      magic.pick(tiles) ?? NONE,
      magic,
    );
    if (monster === NOBODY) return fizzle(state, effect);
    wake(state, monster);
    announce(state, effect);
  },

  fall(state, effect) {
    if (state.quest.depth >= state.content.rules.amuletDepth) return fizzleQuietly(state, effect);
    announce(state, effect);
    arrive(state, state.quest.depth + 1, 'fall');
  },

  alarm(state, effect) {
    wakeMonsters(state, () => true);
    announce(state, effect);
  },
};
