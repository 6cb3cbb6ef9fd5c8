// Exact chances of winning, if nobody retreats or drinks. They use the rule that resolves the dice.

import { maxBy, NONE, sumOf } from 'turnwright';
import { MAX_CONTAINER_SIZE, MAX_HP } from '../content/schema.ts';
import { attackHits } from '../rules/combat/combat.ts';
import { D6 } from '../rules/state.ts';

export interface Fighter {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly mayReroll: boolean;
}

const FACES = [1, 2, 3, 4, 5, 6];
const MAX_CACHED = 100_000;
const HP_SPAN = MAX_HP + MAX_CONTAINER_SIZE + 1;
/** An Attack bonus further than this from the Defense bonus changes nothing more. */
const MAX_GAP = D6;
const GAP_SPAN = 2 * MAX_GAP + 1;

export interface FightSolution {
  readonly odds: number;
  /** The index of the enemy whom it is best to attack now. */
  readonly target: number;
}

const ALREADY_WON: FightSolution = { odds: 1, target: NONE };

// Odds follow from their arguments alone, so they can be cached across matches.
const fightCache = new Map<number, FightSolution>();
const duelCache = new Map<number, number>();

function addToCache<Value>(cache: Map<number, Value>, key: number, value: Value): Value {
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(key, value);
  return value;
}

function gapOf({ attack }: Fighter, { defense }: Fighter): number {
  return Math.max(-MAX_GAP, Math.min(MAX_GAP, attack - defense)) + MAX_GAP;
}

/** Adds an opponent to a key. Only the gaps between bonuses matter, so many combats share one. */
function withOpponent(key: number, fighter: Fighter, opponent: Fighter): number {
  const gaps = gapOf(fighter, opponent) * GAP_SPAN + gapOf(opponent, fighter);
  return (key * HP_SPAN + opponent.hp) * GAP_SPAN * GAP_SPAN + gaps;
}

function wound({ hp, attack, defense, mayReroll }: Fighter, hits: number): Fighter {
  return { hp: hp - hits, attack, defense, mayReroll };
}

function withoutReroll({ hp, attack, defense }: Fighter): Fighter {
  return { hp, attack, defense, mayReroll: false };
}

function probabilityOf(happens: (face: number) => boolean): number {
  return FACES.filter(happens).length / D6;
}

function meanOver(value: (face: number) => number): number {
  return sumOf(FACES, value) / D6;
}

export function canHit({ attack }: Fighter, { defense }: Fighter): boolean {
  return attackHits(D6 + attack, 1 + defense);
}

function hitChance(attack: number, defense: number): number {
  return meanOver((face) => probabilityOf((other) => attackHits(face + attack, other + defense)));
}

/** The chance of taking each number of hits: every enemy attacks the one Defense total. */
function hitsTaken({ defense }: Fighter, foes: readonly Fighter[]): number[] {
  const byFace = FACES.map((face) => {
    let distribution = [1];
    for (const { attack } of foes) {
      const hits = probabilityOf((other) => attackHits(other + attack, face + defense));
      const before = distribution;
      distribution = [...before, 0].map(
        (chance, count) => chance * (1 - hits) + (before[count - 1] ?? 0) * hits,
      );
    }
    return distribution;
  });
  return byFace[0].map((_, count) => meanOver((face) => byFace[face - 1][count]));
}

/** The chance of winning a fight by attacking `target` now, and the best target from then on. */
function oddsAgainst(player: Fighter, foes: readonly Fighter[], target: number): number {
  const hits = hitChance(player.attack, foes[target].defense);
  const wounded = foes
    .map((foe, index) => (index === target ? wound(foe, 1) : foe))
    .filter(({ hp }) => hp > 0);
  const distribution = hitsTaken(player, foes);
  let odds = 0;
  for (const [count, chance] of distribution.entries()) {
    const afterHits = wound(player, count);
    odds += chance * hits * fightOdds(afterHits, wounded);
    if (count > 0) odds += chance * (1 - hits) * fightOdds(afterHits, foes);
  }
  // A round in which nobody is hit is simply played again.
  const somethingHappens = 1 - distribution[0] * (1 - hits);
  return odds === 0 ? 0 : odds / somethingHappens;
}

export function fightOdds(player: Fighter, foes: readonly Fighter[]): number {
  if (player.hp <= 0) return 0;
  if (foes.length === 0) return 1;
  return solveFight(player, foes).odds;
}

/** For a player and enemies who are all still standing. */
export function solveFight(player: Fighter, foes: readonly Fighter[]): FightSolution {
  let key = player.hp;
  for (let index = 0; index < foes.length; index++) key = withOpponent(key, player, foes[index]);
  return fightCache.get(key) ?? addToCache(fightCache, key, bestAttack(player, foes));
}

function bestAttack(player: Fighter, foes: readonly Fighter[]): FightSolution {
  const attacks = foes.map((_, target) => ({ odds: oddsAgainst(player, foes, target), target }));
  return maxBy(attacks, ({ odds }) => odds) ?? ALREADY_WON;
}

/** What one round can do to a duellist, who re-rolls at the first hit if they may. */
function roundOutcomes(fighter: Fighter, { attack }: Fighter): [chance: number, after: Fighter][] {
  const hits = hitChance(attack, fighter.defense);
  if (!fighter.mayReroll)
    return [
      [1 - hits, fighter],
      [hits, wound(fighter, 1)],
    ];
  const fails = (face: number): number =>
    probabilityOf((other) => attackHits(face + attack, other + fighter.defense));
  const twice = meanOver((face) => fails(face) * fails(face));
  const spent = withoutReroll(fighter);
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
  return duelCache.get(key) ?? addToCache(duelCache, key, solveDuel(one, other));
}

function solveDuel(one: Fighter, other: Fighter): number {
  let odds = 0;
  let nothingHappens = 0;
  for (const [chance, ours] of roundOutcomes(one, other)) {
    for (const [otherChance, theirs] of roundOutcomes(other, one)) {
      if (ours === one && theirs === other) nothingHappens = chance * otherChance;
      else if (chance * otherChance > 0) odds += chance * otherChance * duelOdds(ours, theirs);
    }
  }
  return odds === 0 ? 0 : odds / (1 - nothingHappens);
}
