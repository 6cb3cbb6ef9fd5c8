// What each effect of an item, a trap or a monster's blow does.

import { type EffectHandlers, MOST_EFFECTS, runEffects } from '../../../engine/flow/effects.ts';
import { finish, type Procedure } from '../../../engine/flow/steps.ts';
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { signed } from '../../../engine/words.ts';
import { UNTIMED } from '../../../systems/statuses.ts';
import type { Effect, Kind, Species, Trap } from '../content/compile.ts';
import { happens, rollBetween, rollThrow } from '../content/dice.ts';
import { LEAST_STRENGTH, MOST_BONUS, MOST_STRENGTH } from '../content/schema.ts';
import { afflict, resists, teleport } from './conditions.ts';
import { APPEARANCE, Ground } from './ground.ts';
import { gainXp, heroTile, hurtHero, isAlive, loseMaxHp, loseXp, notice } from './hero.ts';
import { arrive } from './levels.ts';
import { rollGold } from './loot.ts';
import {
  hurtMonster,
  isAlert,
  isPresent,
  natives,
  pickSpecies,
  shape,
  spawn,
  wake,
  wakeMonsters,
} from './monsters.ts';
import { isVacant, roomAt } from './places.ts';
import { alter, speciesOf } from './senses.ts';
import { HERO, type State, stir } from './state.ts';
import { acOfArmour, HUNDREDTHS, hasPower, xpFor } from './stats.ts';
import { announce, fizzle } from './telling.ts';
import {
  carried,
  equipped,
  handTo,
  isEquipped,
  itemsOfLevel,
  learn,
  nameOf,
  trueKind,
} from './things.ts';

type Handlers<Name extends Effect['kind']> = Pick<EffectHandlers<State, Effect>, Name>;

function sourceOf(state: State): Kind | Trap | Species {
  const { kind, trap, monster } = state.resolving;
  if (monster !== NOBODY) return speciesOf(state, monster);
  return trap === NONE ? state.content.items[kind] : state.content.traps[trap];
}

const onTheBody: Handlers<'heal' | 'damage' | 'status' | 'teleport' | 'polymorph'> = {
  heal(state, effect) {
    const { hp, maxHp } = state.body;
    const { target } = state.resolving;
    const rolled = rollThrow(state.dice.magic, effect.dice, 'healing');
    if (hp[target] === maxHp[target]) maxHp[target]++;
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
    if (resists(state, target, effect.status)) return;
    announce(state, effect);
    afflict(
      state,
      target,
      effect.status,
      effect.turns ? rollBetween(state.dice.magic, effect.turns, 'duration') : UNTIMED,
    );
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

const onTheHero: Handlers<
  | 'feed'
  | 'gainStrength'
  | 'restoreStrength'
  | 'raiseLevel'
  | 'drainStrength'
  | 'drainMaxHp'
  | 'drainXp'
> = {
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
    hero.strength = Math.min(MOST_STRENGTH, hero.strength + 1);
    hero.maxStrength = Math.min(MOST_STRENGTH, hero.maxStrength + 1);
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
    state.hero.strength = Math.max(LEAST_STRENGTH, state.hero.strength - 1);
    announce(state, effect, state.hero.strength);
  },

  drainMaxHp(state, effect) {
    loseMaxHp(state, 1);
    announce(state, effect, state.body.maxHp[HERO]);
  },

  drainXp(state, effect) {
    const lost = Math.min(
      state.hero.xp,
      rollBetween(state.dice.magic, effect.amount, 'XP drained'),
    );
    announce(state, effect, lost);
    loseXp(state, lost);
  },
};

function getAway(state: State): void {
  const { monster } = state.resolving;
  state.monster.hasStolen[monster] = 1;
  teleport(state, monster);
}

const onThePack: Handlers<
  'identify' | 'enchant' | 'removeCurse' | 'rust' | 'stealGold' | 'stealItem'
> = {
  identify(state, effect) {
    const { chosen } = state.resolving;
    if (chosen === NOBODY) return fizzle(state, effect);
    learn(state, chosen);
    state.item.isAppraised[chosen] = 1;
    announce(state, effect, 0, nameOf(state, chosen));
  },

  enchant(state, effect) {
    const { bonus, isCursed, isAppraised } = state.item;
    const { chosen } = state.resolving;
    if (chosen === NOBODY) return fizzle(state, effect);
    isAppraised[chosen] = 1;
    if (bonus[chosen] === MOST_BONUS) return fizzle(state, effect);
    bonus[chosen]++;
    const shown = effect.what === 'weapon' ? signed(bonus[chosen]) : acOfArmour(state, chosen);
    announce(state, effect, shown, trueKind(state, chosen).name);
    if (isCursed[chosen]) notice(state, 'curseLifted');
    isCursed[chosen] = 0;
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
    if (armour === NOBODY || state.item.bonus[armour] === -MOST_BONUS) return;
    state.item.bonus[armour]--;
    announce(state, effect, acOfArmour(state, armour));
  },

  stealGold(state, effect) {
    const { hero, content } = state;
    if (hero.gold === 0) return;
    const factor = isAlert(state) ? 1 : content.rules.monsters.thiefFactor;
    const stolen = Math.min(hero.gold, rollGold(state, state.dice.magic) * factor);
    hero.gold -= stolen;
    state.monster.gold[state.resolving.monster] += stolen;
    announce(state, effect, stolen);
    getAway(state);
  },

  stealItem(state, effect) {
    const loose = carried(state).filter(
      (thing) => trueKind(state, thing).isMagic && !isEquipped(state, thing),
    );
    if (loose.length === 0) return;
    const stolen = state.dice.magic.pick(loose);
    announce(state, effect, 0, nameOf(state, stolen));
    handTo(state, stolen, state.resolving.monster);
    getAway(state);
  },
};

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
    if (state.quest.depth >= state.content.rules.amuletDepth) return;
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
      ...onTheHero,
      ...onThePack,
      ...onTheLevel,
      nothing: (state, effect) => announce(state, effect),
      chance(state, { percent }) {
        if (!happens(state.dice.magic, percent, 'chance'))
          state.resolving.nextEffect = MOST_EFFECTS;
      },
    },
    afterwards: 'done',
  }),
  done(state) {
    stir(state);
    return finish(state.resolving);
  },
};
