import { capped, type Entity, type Entry, NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import { rollExpression } from '../../content/dice.ts';
import type { Notice } from '../../view.ts';
import { type Alarm, HERO, type State } from '../state.ts';
import { xpFor } from './stats.ts';

export function heroTile({ position }: State): Tile {
  return position.tile[HERO];
}

export function isAlive({ body }: State): boolean {
  return body.hp[HERO] > 0;
}

export function reportNotice(state: State, what: Notice): void {
  state.report?.({ type: 'noticed', what });
}

/** Something has happened that a resting or travelling hero would stop for. */
export function raiseAlarm({ hero, match }: State, alarm: Alarm): void {
  hero.alarm = alarm;
  hero.alarmAt = match.commands;
}

/** The last alarm that the last command raised. */
export function freshAlarm({ hero, match }: State): Alarm | undefined {
  return hero.alarmAt === match.commands ? hero.alarm : undefined;
}

/** `cause` is a species, a trap or a kind of item; with none, it is hunger. */
export function hurtHero(state: State, amount: number, cause?: Entry): void {
  const { body, quest, content } = state;
  body.hp[HERO] = Math.max(0, body.hp[HERO] - amount);
  raiseAlarm(state, 'hurt');
  if (isAlive(state)) return;
  const indexIn = (table: readonly Entry[]): number => (cause ? table.indexOf(cause) : NONE);
  quest.fate = cause ? 'killed' : 'starved';
  quest.killer = indexIn(content.monsters);
  quest.killerTrap = indexIn(content.traps);
  quest.killerItem = indexIn(content.items);
}

/** Returns how much of the change there was room for. */
export function changeMaxHp({ body }: State, creature: Entity, change: number): number {
  const before = body.maxHp[creature];
  body.maxHp[creature] = Math.max(1, capped(before + change));
  body.hp[creature] = Math.min(body.hp[creature], body.maxHp[creature]);
  return body.maxHp[creature] - before;
}

export function gainXp(state: State, amount: number): void {
  const { hero, body, content } = state;
  hero.xp = capped(hero.xp + amount);
  while (hero.xp >= xpFor(content, hero.level + 1)) {
    hero.level++;
    const gain = rollExpression(state.dice.fortune, content.hpPerLevel, 'HP for a new level');
    const maxHpChange = changeMaxHp(state, HERO, gain);
    body.hp[HERO] = body.maxHp[HERO];
    state.report?.({ type: 'levelled', level: hero.level, isGain: true, maxHpChange });
  }
}

export function loseXp(state: State, amount: number): void {
  const { hero, content } = state;
  hero.xp -= amount;
  while (hero.xp < xpFor(content, hero.level)) {
    hero.level--;
    const maxHpChange = changeMaxHp(state, HERO, -content.rules.combat.hpLostWithLevel);
    state.report?.({ type: 'levelled', level: hero.level, isGain: false, maxHpChange });
  }
}

/** How the run has ended, in a few words; empty while it goes on. */
export function fateOf({ quest, content }: State): string {
  if (quest.fate === 'alive') return '';
  if (quest.fate === 'escaped') return `Escaped with the ${content.amulet.name}`;
  const killer =
    content.monsters[quest.killer] ??
    content.traps[quest.killerTrap] ??
    content.items[quest.killerItem];
  if (killer === undefined) return `Starved on depth ${quest.depth}`;
  return `Killed by ${/^[aeiou]/i.test(killer.name) ? 'an' : 'a'} ${killer.name} on depth ${quest.depth}`;
}
