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

/** Odds follow from their arguments alone, so they can be remembered across matches. */
const remembered = new Map<string, number>();

function remember(key: string, workOut: () => number): number {
  let odds = remembered.get(key);
  if (odds === undefined) {
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    odds = workOut();
    remembered.set(key, odds);
  }
  return odds;
}

function keyOf({ hp, attack, defense, mayReroll }: Fighter): string {
  return `${hp} ${attack} ${defense} ${mayReroll === true};`;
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

/** The chance of winning a fight by attacking `target` now, and the best target from then on. */
export function oddsAgainst(player: Fighter, foes: readonly Fighter[], target: number): number {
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
  return remember(keyOf(player) + foes.map(keyOf).join(''), () =>
    Math.max(...foes.map((_, target) => oddsAgainst(player, foes, target))),
  );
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
  return remember(`duel ${keyOf(one)}${keyOf(other)}`, () => {
    let odds = 0;
    let nothingHappens = 0;
    for (const [chance, ours] of fates(one, other)) {
      for (const [otherChance, theirs] of fates(other, one)) {
        if (ours === one && theirs === other) nothingHappens = chance * otherChance;
        else if (chance * otherChance > 0) odds += chance * otherChance * duelOdds(ours, theirs);
      }
    }
    return odds === 0 ? 0 : odds / (1 - nothingHappens);
  });
}
