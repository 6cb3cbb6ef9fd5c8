// What each effect of an item, a trap or a monster's blow does.

import { type EffectHandlers, MAX_EFFECTS, runEffects } from '../../../engine/flow/effects.ts';
import { finish, type Procedure } from '../../../engine/flow/steps.ts';
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { UNTIMED } from '../../../systems/statuses.ts';
import type { Effect, HERO_EFFECTS, Kind, Species, Trap } from '../content/compile.ts';
import { happens, rollBetween, rollThrow } from '../content/dice.ts';
import { MAX_BONUS, MAX_STRENGTH, MIN_STRENGTH } from '../content/schema.ts';
import { afflict, resists, teleport } from './conditions.ts';
import { APPEARANCE, Ground } from './dungeon/ground.ts';
import { arrive } from './dungeon/levels.ts';
import { isVacant, roomAt } from './dungeon/places.ts';
import { changeMaxHp, gainXp, heroTile, hurtHero, isAlive, loseXp, notice } from './hero/hero.ts';
import { alter, speciesOf } from './hero/senses.ts';
import { acOfArmour, HUNDREDTHS, hasPower, xpFor } from './hero/stats.ts';
import { onThePack } from './items/pack-effects.ts';
import { carried, equipped, isEquipped, itemsOfLevel, trueKind } from './items/things.ts';
import {
  hurtMonster,
  isPresent,
  natives,
  pickSpecies,
  shape,
  spawn,
  wake,
  wakeMonsters,
} from './monsters/monsters.ts';
import { HERO, type State, stir } from './state.ts';
import { announce, fizzle, fizzleQuietly } from './telling.ts';

type Handlers<Name extends Effect['kind']> = Pick<EffectHandlers<State, Effect>, Name>;

function sourceOf(state: State): Kind | Trap | Species {
  const { kind, trap, monster } = state.resolving;
  if (monster !== NOBODY) return speciesOf(state, monster);
  return trap === NONE ? state.content.items[kind] : state.content.traps[trap];
}

const onTheBody: Handlers<'heal' | 'damage' | 'status' | 'drainMaxHp' | 'teleport' | 'polymorph'> =
  {
    heal(state, effect) {
      const { hp, maxHp } = state.body;
      const { target } = state.resolving;
      const rolled = rollThrow(state.dice.magic, effect.dice, 'healing');
      if (hp[target] === maxHp[target]) changeMaxHp(state, target, 1);
      const healed = Math.min(rolled, maxHp[target] - hp[target]);
      hp[target] += healed;
      announce(state, effect, healed);
    },

    damage(state, effect) {
      const { target } = state.resolving;
      const damage = rollThrow(state.dice.magic, effect.dice, 'damage');
      announce(state, effect, damage);
      if (target === HERO) hurtHero(state, damage, sourceOf(state));
      else hurtMonster(state, target, damage);
    },

    status(state, effect) {
      const { target } = state.resolving;
      if (resists(state, target, effect.status)) return fizzleQuietly(state, effect);
      announce(state, effect);
      afflict(
        state,
        target,
        effect.status,
        effect.turns ? rollBetween(state.dice.magic, effect.turns, 'duration') : UNTIMED,
      );
    },

    drainMaxHp(state, effect) {
      const { target } = state.resolving;
      changeMaxHp(state, target, -1);
      announce(state, effect, state.body.maxHp[target]);
    },

    teleport(state, effect) {
      announce(state, effect);
      if (!teleport(state, state.resolving.target)) fizzle(state, effect);
    },

    polymorph(state, effect) {
      const { target } = state.resolving;
      const others = natives(state).filter((species) => species !== speciesOf(state, target));
      if (others.length === 0) return fizzle(state, effect);
      announce(state, effect);
      shape(state, target, pickSpecies(state.dice.magic, others), state.dice.magic);
    },
  };

const onTheHero: Handlers<(typeof HERO_EFFECTS)[number]> = {
  feed(state, effect) {
    const { hero, content } = state;
    const amount = rollBetween(state.dice.magic, effect.amount, 'nourishment');
    hero.stomach = Math.min(
      content.rules.hunger.most * HUNDREDTHS,
      hero.stomach + amount * HUNDREDTHS,
    );
    announce(state, effect, amount);
  },

  gainStrength(state, effect) {
    const { hero } = state;
    hero.strength = Math.min(MAX_STRENGTH, hero.strength + 1);
    hero.maxStrength = Math.min(MAX_STRENGTH, hero.maxStrength + 1);
    announce(state, effect, hero.strength);
  },

  restoreStrength(state, effect) {
    state.hero.strength = state.hero.maxStrength;
    announce(state, effect, state.hero.strength);
  },

  raiseLevel(state, effect) {
    announce(state, effect);
    gainXp(state, xpFor(state.content, state.hero.level + 1) - state.hero.xp);
  },

  drainStrength(state, effect) {
    if (hasPower(state, 'sustain')) return notice(state, 'resisted');
    state.hero.strength = Math.max(MIN_STRENGTH, state.hero.strength - 1);
    announce(state, effect, state.hero.strength);
  },

  drainXp(state, effect) {
    const lost = Math.min(
      state.hero.xp,
      rollBetween(state.dice.magic, effect.amount, 'XP drained'),
    );
    announce(state, effect, lost);
    loseXp(state, lost);
  },

  removeCurse(state, effect) {
    const cursed = carried(state).filter(
      (thing) => isEquipped(state, thing) && state.item.isCursed[thing],
    );
    if (cursed.length === 0) return fizzle(state, effect);
    for (const thing of cursed) state.item.isCursed[thing] = 0;
    announce(state, effect);
    notice(state, 'curseLifted');
  },

  rust(state, effect) {
    const armour = equipped(state, 'armour');
    if (armour === NOBODY || state.item.bonus[armour] === -MAX_BONUS)
      return fizzleQuietly(state, effect);
    state.item.bonus[armour]--;
    announce(state, effect, acOfArmour(state, armour));
  },
};

/** Aimed at a monster, these find nothing to work on. */
function sparingMonsters<Given extends object>(handlers: Given): Given {
  const spared = Object.entries(handlers).map(([kind, handler]) => [
    kind,
    (state: State, effect: Effect) =>
      state.resolving.target === HERO ? handler(state, effect) : fizzle(state, effect),
  ]);
  return Object.fromEntries(spared);
}

const onTheLevel: Handlers<'detect' | 'map' | 'light' | 'summon' | 'fall' | 'alarm'> = {
  detect(state, effect) {
    const { sensingMonsters, sensingMagic } = state.content.status;
    const found =
      effect.what === 'monsters'
        ? state.monsters.filter((monster) => isPresent(state, monster))
        : itemsOfLevel(state).filter(
            (thing) => trueKind(state, thing).isMagic && state.item.tile[thing] !== NONE,
          );
    afflict(state, HERO, effect.what === 'monsters' ? sensingMonsters : sensingMagic, UNTIMED);
    if (found.length === 0) fizzle(state, effect);
    else announce(state, effect, found.length);
  },

  map(state, effect) {
    const { ground, known } = state;
    for (let tile = 0; tile < ground.length; tile++) {
      if (ground[tile] === Ground.secret) alter(state, tile, Ground.shut);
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
      pickSpecies(magic, natives(state)),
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

const NO_EFFECTS: readonly Effect[] = [];

export const resolving: Procedure<State, 'resolving'> = {
  resolve: runEffects<State, Effect, 'done'>({
    cursor: (state) => state.resolving,
    effects(state) {
      if (!isAlive(state) || !isPresent(state, state.resolving.target)) return NO_EFFECTS;
      const source = sourceOf(state);
      return 'onHit' in source ? source.onHit : source.effects;
    },
    handlers: {
      ...onTheBody,
      ...sparingMonsters(onTheHero),
      ...onThePack,
      ...onTheLevel,
      nothing: (state, effect) => announce(state, effect),
      chance(state, effect) {
        if (happens(state.dice.magic, effect.percent, 'chance')) return announce(state, effect);
        fizzleQuietly(state, effect);
        state.resolving.nextEffect = MAX_EFFECTS;
      },
    },
    afterwards: 'done',
  }),
  done(state) {
    stir(state);
    return finish(state.resolving);
  },
};
