// How the lists of games put things.
import { HUMAN, peopleIn } from '../../engine/snapshot.ts';
import { listed, plural } from '../../engine/util/words.ts';
import { playerName } from '../../kit/widgets/Panel.tsx';

/** Such as "Easy bot and 2 Hard bots". */
function botsText(players: readonly string[]): string {
  const bots = players.filter((player) => player !== HUMAN);
  const kinds = [...new Set(bots)].sort().map((kind) => {
    const count = bots.filter((bot) => bot === kind).length;
    return count === 1 ? playerName(kind) : plural(count, playerName(kind));
  });
  return listed(kinds);
}

/** Who plays, from the side of the people among them. */
export function lineUpText(players: readonly string[], isCooperative: boolean): string {
  const people = peopleIn(players).length;
  const bots = botsText(players);
  if (people === 0) return bots;
  const who = people === 1 ? 'You' : `${people} people`;
  if (bots === '') return people === 1 ? 'You alone' : who;
  return `${who} ${isCooperative ? 'with' : 'against'} ${bots}`;
}

export function dateText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
