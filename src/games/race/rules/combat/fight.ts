import {
  type Entity,
  finish,
  int,
  isInPool,
  LEGAL,
  markUsed,
  NOBODY,
  NONE,
  type Procedure,
  unwind,
  type Verb,
} from 'turnwright';
import {
  addTerm,
  countIn,
  firstIn,
  itemAt,
  itemsIn,
  nextAfter,
  putLast,
  type Tile,
  topOf,
  turnFaceUp,
} from 'turnwright/systems';
import { MAX_FOES } from '../../content/schema.ts';
import type { Combatant, Strike } from '../../view.ts';
import { enemyDeck, enemyOf, setSpot } from '../cards.ts';
import { dealDamage } from '../damage.ts';
import { arrangeNewItems } from '../items/arranging.ts';
import { drink, playVerb } from '../items/playing.ts';
import { drawTreasure } from '../items/transfers.ts';
import { moveBy } from '../movement/moving.ts';
import { activeSeat, diceOf, isDown, nodeUnder, reportHindrance, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import { D6, type State } from '../state.ts';
import { throwOf } from './bonuses.ts';
import {
  attackHits,
  attackTotal,
  combatantOf,
  defenseTotal,
  raid,
  retreat,
  rollCombatDice,
  rollPercentile,
  strikeOf,
} from './combat.ts';

export function foesOf(state: State): Entity[] {
  return itemsIn(state, state.foes[0]);
}

function firstFoe(state: State): Entity {
  return firstIn(state, state.foes[0]);
}

function targetOf(state: State): Entity {
  return itemAt(state, state.foes[0], state.fight.target);
}

function foeAsCombatant(state: State, foe: Entity): Combatant {
  const { id, hp, attack, defense } = enemyOf(state, foe);
  return { enemy: id, hp: state.enemy.hp[foe], maxHp: hp, attack, defense };
}

export function fightSides(state: State): Combatant[] {
  return [
    combatantOf(state, state.turn.player, 'fight'),
    ...foesOf(state).map((foe) => foeAsCombatant(state, foe)),
  ];
}

function addFoe(state: State, foe: Entity): void {
  setSpot(state, foe, NONE);
  putLast(state, state.foes[0], foe);
  turnFaceUp(state, foe);
  state.enemy.hp[foe] = enemyOf(state, foe).hp;
}

/** The enemies that have outlived a fight on the tile come back to it. */
function bringBackSurvivors(state: State, tile: Tile): void {
  for (let card = firstIn(state, state.onBoard[0]); card !== NOBODY; ) {
    const next = nextAfter(state, card);
    if (state.card.spot[card] === tile && isInPool(state.enemies, card)) addFoe(state, card);
    card = next;
  }
}

function hitsOnPlayer(state: State): number {
  const defense = defenseTotal(state, state.turn.player, 'fight');
  let hits = 0;
  for (let foe = firstFoe(state); foe !== NOBODY; foe = nextAfter(state, foe))
    if (attackHits(state.enemy.attackDie[foe] + enemyOf(state, foe).attack, defense)) hits++;
  return hits;
}

function isHit(state: State, target: Entity): boolean {
  return attackHits(
    attackTotal(state, state.turn.player, 'fight'),
    state.enemy.defenseDie[target] + enemyOf(state, target).defense,
  );
}

function foeAsStrike(state: State, foe: Entity, index: number): Strike {
  const { name, attack, defense } = enemyOf(state, foe);
  return {
    ...foeAsCombatant(state, foe),
    attackThrow: throwOf(state.enemy.attackDie[foe], (trace) => addTerm(trace, name, attack)),
    defenseThrow:
      index === state.fight.target
        ? throwOf(state.enemy.defenseDie[foe], (trace) => addTerm(trace, name, defense))
        : undefined,
    hitsTaken: Number(index === state.fight.target && isHit(state, foe)),
  };
}

/** The player's two dice, each enemy's Attack in the order drawn, then the target's Defense (R98). */
const attack: Verb<State, 'afterDice' | 'damage'> = {
  name: 'attack',
  params: [int(1, MAX_FOES)],
  check: (state, number) => (number <= countIn(state, state.foes[0]) ? LEGAL : Refused.noSuchEnemy),
  apply(state, number) {
    const { player } = state.turn;
    const dice = diceOf(state, player);
    state.fight.target = number - 1;
    rollCombatDice(state, player, 'fight');
    for (let foe = firstFoe(state); foe !== NOBODY; foe = nextAfter(state, foe)) {
      state.enemy.attackDie[foe] = dice.roll(D6, 'enemy Attack');
      markUsed(state, enemyOf(state, foe));
    }
    state.enemy.defenseDie[targetOf(state)] = dice.roll(D6, 'enemy Defense');
    state.report?.({
      type: 'DiceRolled',
      playerId: activeSeat(state),
      isReroll: false,
      sides: [
        strikeOf(state, player, 'fight', hitsOnPlayer(state)),
        ...foesOf(state).map((foe, index) => foeAsStrike(state, foe, index)),
      ],
    });
    return state.content.rules.retreatAfterDice ? 'afterDice' : 'damage';
  },
};

/** Survivors wait on the tile, and are back at full HP for whoever comes next (R101). */
function leaveSurvivors(state: State): void {
  const foes = foesOf(state);
  const tileId = tileOf(state, state.turn.player);
  for (const foe of foes) setSpot(state, foe, tileId);
  if (foes.length === 0) return;
  state.report?.({
    type: 'EnemiesRemain',
    playerId: activeSeat(state),
    tileId,
    enemies: foes.map((foe) => enemyOf(state, foe).id),
  });
}

const retreatFromFight: Verb<State, 'spoils'> = {
  name: 'retreat',
  apply(state) {
    leaveSurvivors(state);
    retreat(state, state.turn.player);
    return 'spoils';
  },
};

function kill(state: State, foe: Entity): void {
  const { player } = state.turn;
  const { id, tier } = enemyOf(state, foe);
  const { roll, tiers } = rollPercentile(state, state.content.rules.loot[tier - 1], 'loot');
  const { kills1, kills2, kills3 } = state.tally;
  (tier === 1 ? kills1 : tier === 2 ? kills2 : kills3)[player]++;
  putLast(state, enemyDeck(state, tier).discards, foe);
  state.report?.({
    type: 'EnemyKilled',
    playerId: activeSeat(state),
    enemy: id,
    lootRoll: roll,
    lootTiers: tiers,
  });
  for (const each of tiers) drawTreasure(state, player, each);
}

export const fight: Procedure<State, 'fight'> = {
  begin(state) {
    const { player } = state.turn;
    bringBackSurvivors(state, tileOf(state, player));
    if (countIn(state, state.foes[0]) === 0) {
      for (const tier of rollPercentile(
        state,
        state.content.rules.encounters[nodeUnder(state, player).tier - 1],
        'enemies',
      ).tiers) {
        const foe = topOf(state, enemyDeck(state, tier));
        if (foe !== NOBODY) addFoe(state, foe);
      }
    }
    if (countIn(state, state.foes[0]) === 0) {
      reportHindrance(state, player, 'noEnemy');
      return finish(state.fight);
    }
    state.report?.({ type: 'CombatBegan', playerId: activeSeat(state), sides: fightSides(state) });
    return 'round';
  },

  round: { seat: activeSeat, verbs: [attack, retreatFromFight, playVerb({ effects: drink })] },

  afterDice: {
    seat: activeSeat,
    verbs: [{ name: 'stand', apply: () => 'damage' }, retreatFromFight],
  },

  /** All damage lands together, so an enemy that is killed still gets its hit. */
  damage(state) {
    const { player } = state.turn;
    const target = targetOf(state);
    const hits = hitsOnPlayer(state);
    if (isHit(state, target)) state.enemy.hp[target]--;
    dealDamage(state, player, hits, 'fight');
    if (state.enemy.hp[target] === 0) kill(state, target);
    if (isDown(state, player)) {
      leaveSurvivors(state);
      moveBy(state, player, -state.content.rules.defeatTiles, 'defeat');
      return 'spoils';
    }
    if (countIn(state, state.foes[0]) > 0) return 'round';
    state.fight.hasWon = true;
    state.report?.({
      type: 'CombatEnded',
      playerId: activeSeat(state),
      combat: 'fight',
      outcome: 'won',
    });
    raid(state, player, nodeUnder(state, player).tier);
    return state.turn.hasNewItems ? 'spoils' : finish(state.fight);
  },

  /** Loot is arranged however the fight has ended (R99). */
  spoils(state) {
    arrangeNewItems(state);
    return 'end';
  },

  end: (state) => (state.fight.hasWon ? finish(state.fight) : unwind(state.turn, 'capacity')),
};
