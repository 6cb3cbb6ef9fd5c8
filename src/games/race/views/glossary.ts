import { type Entry, keyById, memoizeByContent, plural, signed } from 'turnwright';
import { inIdOrder } from '../content/board.ts';
import type { Content } from '../content/compile.ts';
import { TIERS } from '../content/schema.ts';
import { chanceText, classText, statusText, tileText, treasureText } from '../content/wording.ts';
import { HANDS_CAPACITY, WORN_CAPACITY } from '../rules/items/containers.ts';
import { Refused } from '../rules/refusals.ts';
import type { Described, Glossary } from '../view.ts';

function described<Each extends Entry & { name: string; icon: string }>(
  table: readonly Each[],
  textOf: (entry: Each) => string,
): Described[] {
  return table.map((entry) => ({
    id: entry.id,
    name: entry.name,
    icon: entry.icon,
    text: textOf(entry),
  }));
}

function termsOf({ rules }: Content): Glossary['terms'] {
  return [
    { name: 'Bandolier', text: 'Holds potions and small items, face down and ready to play.' },
    { name: 'Backpack', text: 'Holds spare gear, face down. It gives no bonus there.' },
    {
      name: 'Overflow',
      text: 'Items with no place. They do nothing, and are dropped as your turn ends.',
    },
    { name: 'Tier', text: `How strong a Treasure or an enemy is, from 1 to ${TIERS}.` },
    { name: 'Resolve', text: 'The tile does what it shows: a fight, a Treasure or a Chance card.' },
    {
      name: 'Down',
      text: `At 0 HP. The next turn must be a Sleep, which heals to ${rules.maxHp}.`,
    },
    { name: 'Ambush', text: 'Laid on a tile. Its owner may duel the next player to enter.' },
    { name: 'Sanctuary', text: "A tile with no duels or trades, which others' Earthquakes spare." },
  ];
}

function ruleTexts({ rules }: Content): Glossary['rules'] {
  const { movementDie, movementFloor, maxHp, retreatTiles, defeatTiles, maxRounds } = rules;
  return Object.entries({
    'The goal': 'Be the first to reach the summit. No exact roll is needed.',
    'A turn': `Arrange your items, duel or trade with anyone on your tile, then Roll a d${movementDie} (at least ${movementFloor} after modifiers) or Sleep. The tile that you stop on resolves: it does what it shows.`,
    Sleep: `Heals to ${maxHp} HP. Afterwards ${rules.sleepResolves === 'all' ? 'your tile resolves again' : 'only an Enemy tile resolves'}.`,
    Combat:
      'Each round, everyone rolls a d6 for Attack and for Defense. An Attack above the Defense costs 1 HP; a tie does nothing.',
    Retreat: `Before any round${rules.retreatAfterDice ? ', or after its dice' : ''}: go back ${plural(retreatTiles, 'tile')}, which ends your turn.`,
    Down: `At 0 HP you must Sleep on your next turn. A lost fight also sets you back ${plural(defeatTiles, 'tile')}; a lost duel lets the winner take any of your items.`,
    Duels: `Either of two players on a tile may start one before the roll, except on a Sanctuary. It ${rules.duelRefusal ? 'can' : 'cannot'} be refused. An Ambush lets its owner duel whoever enters its tile.`,
    Items: `Wear ${plural(WORN_CAPACITY, 'item')} and hold ${HANDS_CAPACITY}. Potions and small items go in the Bandolier, spare gear in the Backpack; others see only their tier, 1 to ${TIERS}. The overflow is dropped as your turn ends.`,
    'Being moved':
      "If another's card moves you, your new tile resolves at the start of your next turn.",
    'A draw': `If nobody has reached the summit after ${plural(maxRounds, 'round')}.`,
  }).map(([name, text]) => ({ name, text }));
}

export const glossaryOf: (content: Content) => Glossary = memoizeByContent((content: Content) => {
  const { treasures, chances, enemies, classes, statuses, board } = content;
  const drawn = inIdOrder(content.boardData);
  return {
    treasures: keyById(
      described(treasures, (each) => treasureText(each, content)).map((each, index) => ({
        ...each,
        category: treasures[index].category,
      })),
    ),
    chances: keyById(
      described(chances, (each) => chanceText(each, content)).map((each, index) => ({
        ...each,
        keptAs: chances[index].keptAs,
      })),
    ),
    enemies: keyById(
      described(
        enemies,
        ({ hp, attack, defense }) =>
          `HP ${hp}, Attack ${signed(attack)}, Defense ${signed(defense)}.`,
      ),
    ),
    classes: keyById(described(classes, classText)),
    statuses: keyById(described(statuses, statusText)),
    rules: ruleTexts(content),
    terms: termsOf(content),
    refusals: {
      wrongTime: Refused.wrongTime.message,
      notManaging: Refused.notManaging.message,
      wrongContainer: Refused.wrongContainer.message,
    },
    maxHp: content.rules.maxHp,
    retreatTiles: content.rules.retreatTiles,
    defeatTiles: content.rules.defeatTiles,
    movementDie: content.rules.movementDie,
    title: board.title,
    tiles: board.nodes.map((node, tile) => {
      const { id, type, tier, neighbors } = node;
      const { x, y, label } = drawn[tile];
      return {
        id,
        type,
        tier,
        neighbors,
        shortcuts: board.shortcuts[tile],
        toGoal: board.toGoal[tile],
        text: tileText(node, content),
        x,
        y,
        label,
      };
    }),
  };
});
