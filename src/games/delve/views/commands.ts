// What the screen must know of a command before it is given: why it is refused, or what it would cost.

import { type Entity, NOBODY, type Objection, signed, verdictOf } from 'turnwright';
import { DIRECTIONS } from 'turnwright/systems';
import { effectOf, isAimed } from '../content/compile.ts';
import { MAX_BONUS } from '../content/schema.ts';
import { isHarmful } from '../rules/effects/messages.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { HUNDREDTHS, roomInStomach } from '../rules/hero/stats.ts';
import { close } from '../rules/hero/walking.ts';
import { pouring, putOn, refill, take, wear, wield } from '../rules/items/handling.ts';
import { knownKind, nameOf, trueKind } from '../rules/items/identity.ts';
import { itemsOn } from '../rules/items/items.ts';
import { choose, eat, quaff, read, zap } from '../rules/items/using.ts';
import { LETTERS, type State } from '../rules/state.ts';
import { ITEM_VERBS } from '../rules/turn.ts';
import { commandFor, type DelveView, type PackItemView } from '../view.ts';
import { effectsText } from './wording.ts';

type Notes = Pick<DelveView, 'refusals' | 'warnings'>;

/** A zap cannot be judged until it is aimed. */
const JUDGED_VERBS = [refill, ...ITEM_VERBS.filter((verb) => verb !== zap)];

function warnOfRefill(state: State): string | undefined {
  const { amount, wasted } = pouring(state);
  return wasted > 0
    ? `Your lantern has room for only ${amount}. The other ${wasted} would be lost.`
    : undefined;
}

function warnOfUse(state: State, item: Entity): string | undefined {
  const kind = knownKind(state, item);
  if (kind === undefined || isAimed(kind)) return undefined;
  if (kind.effects.some(isHarmful)) return `It would do you harm. ${effectsText(kind.effects)}`;
  const room = Math.floor(roomInStomach(state) / HUNDREDTHS);
  const least = effectOf(kind.effects, 'feed')?.amount[0] ?? 0;
  return least > room
    ? `Your stomach has room for only ${room}. At least ${least - room} would be lost.`
    : undefined;
}

function warnOfCurse(state: State, item: Entity): string | undefined {
  const { isAppraised, isCursed } = state.item;
  const isSure = isAppraised[item] ? isCursed[item] : knownKind(state, item)?.alwaysCursed;
  return isSure ? 'It is cursed. You could not remove it until the curse was lifted.' : undefined;
}

const WARNINGS: Readonly<Record<string, typeof warnOfUse | undefined>> = {
  [refill.name]: warnOfRefill,
  [quaff.name]: warnOfUse,
  [eat.name]: warnOfUse,
  [read.name]: warnOfUse,
  [wield.name]: warnOfCurse,
  [wear.name]: warnOfCurse,
  [putOn.name]: warnOfCurse,
};

function notesOnReading(state: State, pack: readonly PackItemView[]): Notes {
  const { scroll, wasKnown } = state.reading;
  const { isAppraised, bonus } = state.item;
  const warnings: Record<string, string> = {};
  if (!wasKnown)
    warnings.cancel = `You have begun to read the ${nameOf(state, scroll)}, so it would be wasted.`;
  const enchants = effectOf(trueKind(state, scroll).effects, 'enchant') !== undefined;
  for (const shown of enchants ? pack : []) {
    const item = state.lettered[LETTERS.indexOf(shown.letter)];
    if (isAppraised[item] && bonus[item] === MAX_BONUS)
      warnings[commandFor(choose.name, shown)] =
        `Nothing goes past ${signed(MAX_BONUS)}, so the scroll would be wasted.`;
  }
  return { refusals: {}, warnings };
}

export function notesOnCommands(state: State, pack: readonly PackItemView[]): Notes {
  if (state.reading.scroll !== NOBODY) return notesOnReading(state, pack);
  const refusals: Record<string, string> = {};
  const warnings: Record<string, string> = {};
  const judge = (command: string, objection: Objection): void => {
    const verdict = verdictOf(objection);
    if (verdict) refusals[command] = verdict.message;
  };
  for (const shown of pack) {
    const letter = LETTERS.indexOf(shown.letter);
    for (const { name, check } of JUDGED_VERBS.filter(({ name }) => shown.verbs.includes(name))) {
      const command = commandFor(name, shown);
      judge(command, check?.(state, letter, 0));
      const warning = !refusals[command] && WARNINGS[name]?.(state, state.lettered[letter]);
      if (warning) warnings[command] = warning;
    }
  }
  const height = Math.max(1, itemsOn(state, heroTile(state)).length);
  for (let number = 1; number <= height; number++)
    judge(`${take.name} ${number}`, take.check?.(state, number, 0));
  const doors = DIRECTIONS.map((_, direction) => close.check?.(state, direction, 0));
  if (doors.every(Boolean)) judge(close.name, doors[0]);
  return { refusals, warnings };
}
