// Rules put into words from the data, so that cards and help follow a designer's changes.
import { plural, sentences, signed } from 'turnwright';
import type { BoardNode } from './board.ts';
import type { Chance, Content, Effect, PlayerClass, Status, Treasure } from './compile.ts';

const tiles = (count: number): string => plural(count, 'tile');

function bonusTexts({
  attack,
  defense,
  move,
}: Pick<Status, 'attack' | 'defense' | 'move'>): string[] {
  return Object.entries({ Attack: attack, Defense: defense, Move: move })
    .filter(([, amount]) => amount !== 0)
    .map(([name, amount]) => `${name} ${signed(amount)}`);
}

export function statusText(status: Status): string {
  if (status.endsAt === 'turn-missed') return 'Their next turn is skipped.';
  const until = {
    'turn-start': 'until your next turn',
    'turn-end': 'this turn',
    'movement-roll': 'on your next move',
  }[status.endsAt];
  return `${[...bonusTexts(status), ...(status.hides ? ['Safe from duels'] : [])].join(', ')} ${until}.`;
}

function effectText(effect: Effect, { rules }: Content): string {
  switch (effect.kind) {
    case 'heal':
      return effect.amount >= rules.maxHp ? 'Heal fully.' : `Heal ${effect.amount} HP.`;
    case 'status':
      return statusText(effect.status);
    case 'damage':
      return `Lose ${effect.amount} HP.`;
    case 'move':
      return `Go ${effect.tiles < 0 ? 'back' : 'forward'} ${tiles(Math.abs(effect.tiles))}.`;
    case 'dash':
      return 'Roll and move again.';
    case 'quake':
      return `Everyone rolls and goes ${effect.direction === 'forward' ? 'forward' : 'back'} that far.`;
    case 'treasure':
      return `Draw ${plural(effect.count, 'Treasure')} of tier ${effect.tier}.`;
    case 'lose-item':
      return 'Give up an item of your choice.';
    case 'swap':
      return 'Change places with the nearest player.';
    case 'pounce':
      return `Leap to the nearest player within ${tiles(effect.range)}, and duel.`;
  }
}

export function treasureText(treasure: Treasure, content: Content): string {
  const { power, strength, fightAttack, effects } = treasure;
  const powers = {
    lamp: 'After your move, step back off an Enemy tile or another player. Never used up.',
    trap: `Place it on your tile. The next to land there: ${statusText(content.rules.trapStatus).toLowerCase()}`,
    charm: "Cancel anyone's Chance card as it is revealed.",
    dust: 'Play it to Sleep.',
    bomb: 'When challenged, stop all duels this turn.',
    blink: `Before your tile resolves, jump ${tiles(strength)} either way.`,
    ward: `Prevents ${strength} HP of loss, once, by itself.`,
  };
  return sentences(
    ...bonusTexts(treasure).map((text) => `${text}.`),
    fightAttack !== 0 && `Attack ${signed(fightAttack)} in fights.`,
    power !== undefined && powers[power],
    ...effects.map((effect) => effectText(effect, content)),
  );
}

export function chanceText({ effects, keptAs }: Chance, content: Content): string {
  return sentences(
    ...effects.map((effect) => effectText(effect, content)),
    keptAs === 'ambush' &&
      'Keep it. Lay it on your tile on a later turn, to duel the next player who enters.',
    keptAs === 'instinct' && 'Keep it. Step 1 tile either way, before or after a movement roll.',
  );
}

export function classText(each: PlayerClass): string {
  return sentences(
    each.fightAttack !== 0 && `Attack ${signed(each.fightAttack)} in fights.`,
    each.fightDefense !== 0 && `Defense ${signed(each.fightDefense)} in fights.`,
    each.duelAttack !== 0 && `Attack ${signed(each.duelAttack)} in duels.`,
    each.rerollsDefense && 'Re-rolls Defense once a duel.',
    each.bandolier !== 1 && `Bandolier holds ${each.bandolier}.`,
    each.backpack !== 1 && `Backpack holds ${each.backpack}.`,
    each.extraHealing > 0 && `Drinks heal ${each.extraHealing} more.`,
    each.ignoresAmbush && 'Never ambushed.',
    each.liftsTraps && 'May pick up Traps.',
    each.raidsOn !== undefined && `After a win, ${each.raidsOn}+ on a d6 earns a Treasure.`,
    each.callsOffOn !== undefined && `Once a game, ${each.callsOffOn}+ on a d6 calls off a duel.`,
    each.startsWith.length > 0 &&
      `Starts with: ${each.startsWith.map(({ name }) => name).join(', ')}.`,
  );
}

export function tileText({ type, tier }: BoardNode, { rules }: Content): string {
  if (type === 'enemy') {
    const draws = rules.encounters[tier - 1].map(
      ({ percent, tiers }) =>
        `${percent}%: ${tiers.map((each) => `tier ${each}`).join(' and ') || 'none'}`,
    );
    return `Fight the enemies drawn. ${draws.join('; ')}.`;
  }
  return {
    treasure: `Draw a tier ${tier} Treasure.`,
    chance: 'Draw a Chance card.',
    sanctuary: 'No duels, trades or Traps, and no Earthquake of another player moves you.',
    start: 'Where everyone sets out.',
    final: 'The first to reach it wins. No exact roll is needed.',
    empty: 'Nothing happens.',
  }[type];
}
