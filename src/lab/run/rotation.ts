import { Dice } from '../../engine/dice.ts';

/**
 * Which of `size` arrangements, such as seatings, each game of a run takes.
 *
 * Plain rotation would give every nth game the same one, and a shard no other. Games are laid out
 * in Latin squares instead, each with its rows shuffled by the seed. A row is `size` consecutive
 * games and holds every arrangement once, as does a column; any other stride meets them at random.
 */
export function rotationOf(seed: string, size: number): (index: number) => number {
  const dice = new Dice();
  const shuffled = (square: number): number[] =>
    dice.seed(`${seed}/rotation/${square}`).shuffle([...Array(size).keys()]);
  // Game 0 takes arrangement 0, in which bots sit as they were listed.
  const [origin] = shuffled(0);
  let [lastSquare, starts] = [-1, [] as number[]];
  return (index) => {
    if (size === 1) return 0;
    const row = Math.floor(index / size);
    const square = Math.floor(row / size);
    if (square !== lastSquare) [lastSquare, starts] = [square, shuffled(square)];
    return (index + starts[row % size] - origin + size) % size;
  };
}

/** For each seat, the index of its bot. Seats rotate, so that no bot keeps a favoured one. */
export function seatingAt(arrangement: number, names: readonly string[]): number[] {
  return names.map((_, seat) => (seat + arrangement) % names.length);
}

/** Only then does the seating matter. */
export function hasMixedBots(names: readonly string[]): boolean {
  return new Set(names).size > 1;
}
