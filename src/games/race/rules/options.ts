import { type OptionRules, pickForSeats, RANDOM, ruleSwitch } from 'turnwright';
import type { Content } from '../content/compile.ts';
import { copiesIn } from '../content/compile.ts';
import { classText } from '../content/wording.ts';
import { MAX_SEATS } from './state.ts';
export const options: OptionRules<Content> = {
  list: ({ rules, classes }) => ({
    classes: {
      kind: 'picks',
      label: 'Classes, in seat order',
      isAboutSides: true,
      isDistinct: true,
      default: RANDOM,
      max: MAX_SEATS,
      choices: classes.map((each) => ({
        id: each.id,
        label: each.name,
        icon: each.icon,
        notes: [classText(each)],
      })),
    },
    movementFloor: ruleSwitch('Shortest move', 'rules.movementFloor', rules.movementFloor, {
      0: '0 tiles',
      1: '1 tile',
    }),
    sleepResolves: ruleSwitch('After Sleep, resolve', 'rules.sleepResolves', rules.sleepResolves, {
      enemyOnly: 'Enemy tiles',
      all: 'Every tile',
    }),
    retreatAfterDice: ruleSwitch(
      'Retreat after seeing the dice',
      'rules.retreatAfterDice',
      rules.retreatAfterDice,
    ),
    lampKind: ruleSwitch('The Lamp is', 'rules.lampKind', rules.lampKind, {
      small: 'A Small',
      holdable: 'A Holdable',
    }),
    blinkOverSanctuary: ruleSwitch(
      'Blink over a Sanctuary',
      'rules.blinkOverSanctuary',
      rules.blinkOverSanctuary,
    ),
    cardMoveResolves: ruleSwitch(
      "A card's move resolves the tile",
      'rules.cardMoveResolves',
      rules.cardMoveResolves,
    ),
    duelRefusal: ruleSwitch('Duels can be refused', 'rules.duelRefusal', rules.duelRefusal),
  }),

  /** Seats without a picked class draw one of the rest. */
  resolve(given, content, dice, seats) {
    return { classes: pickForSeats(given.classes, content.classes, 'classes', seats, dice) };
  },

  shape: (_, { treasures, chances, enemies, tiles }) => ({
    treasures: copiesIn(treasures),
    chances: copiesIn(chances),
    enemies: copiesIn(enemies),
    tiles: tiles.length,
  }),
};
