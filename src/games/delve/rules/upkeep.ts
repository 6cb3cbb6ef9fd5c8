// What happens once a turn: hunger, fuel, healing, timers, rings and wanderers.
import { NOBODY } from 'turnwright';
import { tickStatuses } from 'turnwright/systems';
import { endStatus, teleport } from './conditions.ts';
import { roomAt, vacantTile } from './dungeon/places.ts';
import { heroTile, hurtHero, isAlive, raiseAlarm, reportNotice } from './hero/hero.ts';
import { isSeen, searchAround } from './hero/senses.ts';
import { HUNDREDTHS, hasPower, hungerOf, hungerRate } from './hero/stats.ts';
import { trueKind } from './items/identity.ts';
import { destroy, equipped, floorOf, reportItem } from './items/items.ts';
import { wardsOf } from './monsters/behaviour.ts';
import { isAwake, spawn, wake } from './monsters/monsters.ts';
import { isCancelled, pickSpecies, speciesOf, speciesOfDepth } from './monsters/species.ts';
import { HERO, invalidateSight, type State } from './state.ts';

const WANDERER_DIE = 10_000;

function applyHunger(state: State): void {
  const before = hungerOf(state);
  state.hero.stomach = Math.max(0, state.hero.stomach - hungerRate(state));
  const after = hungerOf(state);
  if (after !== before && after !== 'fed') {
    reportNotice(state, after);
    raiseAlarm(state, 'hunger');
  }
  if (before !== 'starving') return;
  const damage = state.content.rules.hunger.starvingDamage;
  state.report?.({ type: 'starved', damage });
  hurtHero(state, damage);
}

/** A dead torch is thrown away; an empty lantern stays. */
function burnFuel(state: State): void {
  const { charge } = state.item;
  const light = equipped(state, 'light');
  if (light === NOBODY || charge[light] === 0) return;
  const left = --charge[light];
  const warning = state.content.rules.fuelWarnings.indexOf(left);
  if (left > 0 && warning < 0) return;
  raiseAlarm(state, 'light');
  if (left > 0) reportNotice(state, warning === 0 ? 'lightLow' : 'lightDying');
  else {
    reportNotice(state, 'lightOut');
    invalidateSight(state);
    if (trueKind(state, light).holds > 0) return;
    reportItem(state, 'rotted', light);
    destroy(state, light);
  }
}

export function isFedEnoughToHeal({ hero, content }: State): boolean {
  return hero.stomach > content.rules.hunger.mendsAbove * HUNDREDTHS;
}

/** Regeneration, for monsters that have it. Returns whether any monster is in view. */
function regenerateMonsters(state: State): boolean {
  const { monsters } = state;
  const { hp, maxHp } = state.body;
  let isAnySeen = false;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (isSeen(state, monster)) isAnySeen = true;
    if (hp[monster] === maxHp[monster] || !isAwake(state, monster) || isCancelled(state, monster))
      continue;
    hp[monster] = Math.min(maxHp[monster], hp[monster] + speciesOf(state, monster).regenerates);
  }
  return isAnySeen;
}

function regenerate(state: State): void {
  const { hero, body } = state;
  const { mendsEvery, mendsEveryWithRing } = state.content.rules.hero;
  const isCalm = !regenerateMonsters(state) && isFedEnoughToHeal(state);
  hero.mending = isCalm && body.hp[HERO] < body.maxHp[HERO] ? hero.mending + 1 : 0;
  if (hero.mending < (hasPower(state, 'regenerate') ? mendsEveryWithRing : mendsEvery)) return;
  hero.mending = 0;
  // A line for every point would push all else out of the log.
  if (++body.hp[HERO] === body.maxHp[HERO]) reportNotice(state, 'mended');
}

function applyRings(state: State): void {
  if (hasPower(state, 'search')) searchAround(state);
  if (!hasPower(state, 'teleport')) return;
  const isDue =
    state.dice.magic.roll(state.content.rules.ringTeleportOneIn, 'ring of teleportation') === 1;
  if (isDue && teleport(state, HERO)) reportNotice(state, 'teleported');
}

function ageWards(state: State): void {
  const wards = wardsOf(state);
  state.quest.mayHaveWards = wards.length > 0;
  for (const ward of wards) {
    if (--state.item.charge[ward] > 0) continue;
    reportItem(state, 'rotted', ward);
    destroy(state, ward);
  }
}

function rollForWanderer(state: State): void {
  const { wanderers, calmTurns } = state.level;
  const { perLevel, basePer10000, risePer10000, mostPer10000 } = state.content.rules.wanderers;
  const dice = state.dice.monsters;
  const floor = floorOf(state);
  if (wanderers[floor] >= perLevel) return;
  const chance = Math.min(mostPer10000, basePer10000 + risePer10000 * calmTurns[floor]++);
  // Off the record, or it would swallow a scripted roll in every turn.
  if (dice.below(WANDERER_DIE) >= chance) return;
  const room = roomAt(state, heroTile(state));
  const tile = vacantTile(
    state,
    dice,
    (each) => !state.inView[each] && (room === NOBODY || roomAt(state, each, 1) !== room),
  );
  const monster = spawn(state, pickSpecies(dice, speciesOfDepth(state)), tile, dice);
  if (monster === NOBODY) return;
  wake(state, monster);
  wanderers[floor]++;
  calmTurns[floor] = 0;
}

export function passTurn(state: State): void {
  const { quest } = state;
  quest.turns++;
  applyHunger(state);
  if (!isAlive(state)) return;
  burnFuel(state);
  regenerate(state);
  quest.mayHaveTimers &&= tickStatuses(state, state.content.statuses, endStatus);
  applyRings(state);
  if (quest.mayHaveWards) ageWards(state);
  rollForWanderer(state);
}
