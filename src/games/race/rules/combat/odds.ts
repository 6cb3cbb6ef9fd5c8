// Exact chances of winning, if nobody retreats or drinks. They use the rule that resolves the dice.
import { sumOf } from '../../../../engine/util/lists.ts';
import { MAX_CONTAINER_SIZE, MAX_HP } from '../../content/schema.ts';
import { D6 } from '../state.ts';
import { lands } from './combat.ts';

export interface Fighter {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly mayReroll: boolean;
}

const FACES = [1, 2, 3, 4, 5, 6];
const MAX_REMEMBERED = 100_000;
const HP_SPAN = MAX_HP + MAX_CONTAINER_SIZE + 1;
/** An Attack bonus further than this from the Defense bonus changes nothing more. */
const WIDEST_EDGE = D6;
const EDGE_SPAN = 2 * WIDEST_EDGE + 1;

export interface Solution {
  readonly odds: number;
  /** The place of the enemy whom it is best to attack now. */
  readonly target: number;
}

// Odds follow from their arguments alone, so they can be remembered across matches.
const fights = new Map<number, Solution>();
const duels = new Map<number, number>();

function remember<Value>(memo: Map<number, Value>, key: number, value: Value): Value {
  if (memo.size === MAX_REMEMBERED) memo.clear();
  memo.set(key, value);
  return value;
}

function edgeOf({ attack }: Fighter, { defense }: Fighter): number {
  return Math.max(-WIDEST_EDGE, Math.min(WIDEST_EDGE, attack - defense)) + WIDEST_EDGE;
}

/** Adds an opponent to a key. Only the gaps between bonuses matter, so many combats share one. */
function withOpponent(key: number, fighter: Fighter, opponent: Fighter): number {
  const edges = edgeOf(fighter, opponent) * EDGE_SPAN + edgeOf(opponent, fighter);
  return (key * HP_SPAN + opponent.hp) * EDGE_SPAN * EDGE_SPAN + edges;
}

function wound(fighter: Fighter, hits: number, mayReroll = fighter.mayReroll): Fighter {
  return { hp: fighter.hp - hits, attack: fighter.attack, defense: fighter.defense, mayReroll };
}

function chanceOf(happens: (face: number) => boolean): number {
  return FACES.filter(happens).length / D6;
}

function meanOver(value: (face: number) => number): number {
  return sumOf(FACES, value) / D6;
}

function hitChance(attack: number, defense: number): number {
  return meanOver((face) => chanceOf((other) => lands(face + attack, other + defense)));
}

/** The chance of taking each number of hits: every enemy attacks the one Defense total. */
function hitsTaken({ defense }: Fighter, foes: readonly Fighter[]): number[] {
  const byFace = FACES.map((face) => {
    let spread = [1];
    for (const { attack } of foes) {
      const hits = chanceOf((other) => lands(other + attack, face + defense));
      const before = spread;
      spread = [...before, 0].map(
        (chance, count) => chance * (1 - hits) + (before[count - 1] ?? 0) * hits,
      );
    }
    return spread;
  });
  return byFace[0].map((_, count) => meanOver((face) => byFace[face - 1][count]));
}

/** The chance of winning a fight by attacking `target` now, and the best target from then on. */
function oddsAgainst(player: Fighter, foes: readonly Fighter[], target: number): number {
  const hits = hitChance(player.attack, foes[target].defense);
  const wounded = foes
    .map((foe, place) => (place === target ? wound(foe, 1) : foe))
    .filter(({ hp }) => hp > 0);
  const spread = hitsTaken(player, foes);
  let odds = 0;
  for (const [count, chance] of spread.entries()) {
    const hurt = wound(player, count);
    odds += chance * hits * fightOdds(hurt, wounded);
    if (count > 0) odds += chance * (1 - hits) * fightOdds(hurt, foes);
  }
  // A round in which nobody is hit is simply played again.
  const somethingHappens = 1 - spread[0] * (1 - hits);
  return odds === 0 ? 0 : odds / somethingHappens;
}

export function fightOdds(player: Fighter, foes: readonly Fighter[]): number {
  if (player.hp <= 0) return 0;
  if (foes.length === 0) return 1;
  return solveFight(player, foes).odds;
}

/** For a player and enemies who are all still standing. */
export function solveFight(player: Fighter, foes: readonly Fighter[]): Solution {
  let key = player.hp;
  for (let place = 0; place < foes.length; place++) key = withOpponent(key, player, foes[place]);
  return fights.get(key) ?? remember(fights, key, bestAttack(player, foes));
}

function bestAttack(player: Fighter, foes: readonly Fighter[]): Solution {
  const byTarget = foes.map((_, target) => oddsAgainst(player, foes, target));
  const odds = Math.max(...byTarget);
  return { odds, target: byTarget.indexOf(odds) };
}

/** What one round can do to a duellist, who re-rolls at the first hit if they may. */
function fates(fighter: Fighter, { attack }: Fighter): [chance: number, after: Fighter][] {
  const hits = hitChance(attack, fighter.defense);
  if (!fighter.mayReroll)
    return [
      [1 - hits, fighter],
      [hits, wound(fighter, 1)],
    ];
  const fails = (face: number): number =>
    chanceOf((other) => lands(face + attack, other + fighter.defense));
  const twice = meanOver((face) => fails(face) * fails(face));
  const spent = wound(fighter, 0, false);
  return [
    [1 - hits, fighter],
    [hits - twice, spent],
    [twice, wound(spent, 1)],
  ];
}

/** The chance that `one` is left standing and `other` is not. */
export function duelOdds(one: Fighter, other: Fighter): number {
  if (one.hp <= 0) return 0;
  if (other.hp <= 0) return 1;
  const rerolls = (one.mayReroll ? 2 : 0) + (other.mayReroll ? 1 : 0);
  const key = withOpponent(rerolls * HP_SPAN + one.hp, one, other);
  return duels.get(key) ?? remember(duels, key, solveDuel(one, other));
}

function solveDuel(one: Fighter, other: Fighter): number {
  let odds = 0;
  let nothingHappens = 0;
  for (const [chance, ours] of fates(one, other)) {
    for (const [otherChance, theirs] of fates(other, one)) {
      if (ours === one && theirs === other) nothingHappens = chance * otherChance;
      else if (chance * otherChance > 0) odds += chance * otherChance * duelOdds(ours, theirs);
    }
  }
  return odds === 0 ? 0 : odds / (1 - nothingHappens);
}
