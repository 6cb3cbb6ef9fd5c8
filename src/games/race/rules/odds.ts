// Exact chances of winning, if nobody retreats or drinks. They use the rule that resolves the dice.
import { lands } from './combat.ts';
import { D6 } from './state.ts';

export interface Fighter {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly mayReroll?: boolean;
}

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_REMEMBERED = 100_000;
/** Wider than any range of bonuses or HP that content allows. */
const STAT_SPAN = 1024;

/** Odds follow from their arguments alone, so they can be remembered across matches. */
interface Memo {
  odds: number | undefined;
  target: number;
  /** By the next fighter in the list. */
  readonly longer: Map<number, Memo>;
}

const memos = { fight: blankMemo(), duel: blankMemo(), size: 0 };

function blankMemo(): Memo {
  return { odds: undefined, target: 0, longer: new Map() };
}

function extend(memo: Memo, { hp, attack, defense, mayReroll }: Fighter): Memo {
  const key = ((attack * STAT_SPAN + defense) * STAT_SPAN + hp) * 2 + Number(mayReroll === true);
  let next = memo.longer.get(key);
  if (next === undefined) {
    if (++memos.size > MOST_REMEMBERED)
      Object.assign(memos, { fight: blankMemo(), duel: blankMemo(), size: 0 });
    next = blankMemo();
    memo.longer.set(key, next);
  }
  return next;
}

function chanceOf(happens: (face: number) => boolean): number {
  return FACES.filter(happens).length / D6;
}

function meanOver(value: (face: number) => number): number {
  return FACES.reduce((sum, face) => sum + value(face), 0) / D6;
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

/** The enemy whom it is best to attack now. */
export function bestTarget(player: Fighter, foes: readonly Fighter[]): number {
  return solveFight(player, foes).target;
}

/** The chance of winning a fight by attacking `target` now, and the best target from then on. */
function oddsAgainst(player: Fighter, foes: readonly Fighter[], target: number): number {
  const hits = hitChance(player.attack, foes[target].defense);
  const wounded = foes
    .map((foe, place) => (place === target ? { ...foe, hp: foe.hp - 1 } : foe))
    .filter(({ hp }) => hp > 0);
  const spread = hitsTaken(player, foes);
  let odds = 0;
  for (const [count, chance] of spread.entries()) {
    const hurt = { ...player, hp: player.hp - count };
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
  return solveFight(player, foes).odds as number;
}

function solveFight(player: Fighter, foes: readonly Fighter[]): Memo {
  const memo = foes.reduce(extend, extend(memos.fight, player));
  if (memo.odds === undefined) {
    const byTarget = foes.map((_, target) => oddsAgainst(player, foes, target));
    memo.odds = Math.max(...byTarget);
    memo.target = byTarget.indexOf(memo.odds);
  }
  return memo;
}

/** What one round can do to a duellist, who re-rolls at the first hit if they may. */
function fates(fighter: Fighter, { attack }: Fighter): [chance: number, after: Fighter][] {
  const hits = hitChance(attack, fighter.defense);
  if (!fighter.mayReroll)
    return [
      [1 - hits, fighter],
      [hits, { ...fighter, hp: fighter.hp - 1 }],
    ];
  const fails = (face: number): number =>
    chanceOf((other) => lands(face + attack, other + fighter.defense));
  const twice = meanOver((face) => fails(face) * fails(face));
  const spent = { ...fighter, mayReroll: false };
  return [
    [1 - hits, fighter],
    [hits - twice, spent],
    [twice, { ...spent, hp: fighter.hp - 1 }],
  ];
}

/** The chance that `one` is left standing and `other` is not. */
export function duelOdds(one: Fighter, other: Fighter): number {
  if (one.hp <= 0) return 0;
  if (other.hp <= 0) return 1;
  const memo = extend(extend(memos.duel, one), other);
  if (memo.odds !== undefined) return memo.odds;
  let odds = 0;
  let nothingHappens = 0;
  for (const [chance, ours] of fates(one, other)) {
    for (const [otherChance, theirs] of fates(other, one)) {
      if (ours === one && theirs === other) nothingHappens = chance * otherChance;
      else if (chance * otherChance > 0) odds += chance * otherChance * duelOdds(ours, theirs);
    }
  }
  memo.odds = odds === 0 ? 0 : odds / (1 - nothingHappens);
  return memo.odds;
}
