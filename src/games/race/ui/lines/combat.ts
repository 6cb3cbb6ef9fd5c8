// The log's lines for fights and duels.

import { listed, signed } from 'turnwright';
import type { LogLine } from 'turnwright/kit';
import type { RaceView, Strike } from '../../view.ts';
import { DIE_ICON, type PlayerEvent, sideName } from './words.ts';

const ROLL_PURPOSES = {
  raid: 'to raid',
  callOff: 'to call off the duel',
  tieBreak: 'to break the tie',
};

function strikeText(view: RaceView, strike: Strike): string {
  const { attackThrow, defenseThrow } = strike;
  const dice = Object.entries({ Attack: attackThrow, Defense: defenseThrow }).flatMap(
    ([name, roll]) =>
      roll
        ? `${name} ${roll.die}${roll.modifiers.map(({ amount }) => signed(amount)).join('')}`
        : [],
  );
  return `${sideName(view, strike)}: ${dice.join(', ')}`;
}

function diceLine(
  { sides, isReroll }: PlayerEvent<'DiceRolled'>,
  view: RaceView,
  name: string,
): LogLine {
  const hit = sides.filter(({ hitsTaken }) => hitsTaken > 0).map((side) => sideName(view, side));
  const outcome = `${listed(hit) || 'Nobody'} ${hit.length > 1 ? 'are' : 'is'} hit.`;
  return {
    icon: DIE_ICON,
    text: isReroll ? `${name} re-rolls Defense. ${outcome}` : outcome,
    detail: sides.map((side) => strikeText(view, side)).join('; '),
  };
}

function hpText({ amount, hp }: PlayerEvent<'HpChanged'>): string {
  if (amount === 0) return 'is at full HP already';
  return `${amount < 0 ? 'loses' : 'heals'} ${Math.abs(amount)} HP, and has ${hp}`;
}

export function combatLine(event: PlayerEvent, view: RaceView, name: string): LogLine | undefined {
  const { tiles, enemies } = view.glossary;
  switch (event.type) {
    case 'Declined': {
      const what =
        event.what === 'ambush'
          ? 'lets them pass, and the Ambush is spent'
          : `declines the ${event.what}`;
      return { icon: 'cancel', text: `${name} ${what}.` };
    }
    case 'ClassRolled': {
      const { roll, what, succeeded } = event;
      const outcome = what === 'tieBreak' ? '' : succeeded ? ', and succeeds' : ', and fails';
      return { icon: DIE_ICON, text: `${name} rolls ${roll} ${ROLL_PURPOSES[what]}${outcome}.` };
    }
    case 'CombatBegan': {
      const others = event.sides.slice(1).map((side) => sideName(view, side));
      return { icon: 'crossed-swords', text: `${name} faces ${listed(others)}.` };
    }
    case 'DiceRolled':
      return diceLine(event, view, name);
    case 'HpChanged':
      return { icon: 'hearts', text: `${name} ${hpText(event)}.` };
    case 'EnemyKilled':
      return {
        icon: 'death-skull',
        text: `${enemies[event.enemy].name} falls, and leaves ${event.lootTiers.length > 0 ? 'loot' : 'no loot'}.`,
        detail: `Loot roll: ${event.lootRoll} of 100`,
      };
    case 'EnemiesRemain': {
      const names = event.enemies.map((id) => enemies[id].name);
      const text = `${listed(names)} ${names.length > 1 ? 'wait' : 'waits'} on ${tiles[event.tileId].id}, at full HP.`;
      return { icon: enemies[event.enemies[0]].icon, text };
    }
    case 'Retreated':
      return { icon: 'run', text: `${name} retreats.` };
    case 'Downed':
      return { icon: 'death-skull', text: `${name} is down.` };
    case 'CombatEnded':
      return {
        icon: 'laurels-trophy',
        text:
          event.outcome === 'won'
            ? `${name} wins the ${event.combat}.`
            : 'Neither can hit, so it is a draw.',
      };
    default:
      return undefined;
  }
}
