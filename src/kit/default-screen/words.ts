// What the default screen says in the bar, the log and the list of saved games.
import type {
  DefaultView,
  Legend,
  PromptView,
  Stat,
  Tabletop,
  TabletopEvent,
} from '../../defaults/tabletop.ts';
import { capitalize, listed, plural } from '../../engine/util/words.ts';
import { isAsking, type LogLine, type Snapshot } from '../client.ts';
import type { Caption } from '../table.ts';

const MAX_VERBS_NAMED = 4;
const MAX_SEATS_NAMED = 6;

/** "Roll or bank.", or where every verb begins with the same question, "Choose a card to sell or stake." */
function verbsInWords({ verbs }: PromptView, legal: readonly string[]): string {
  const names = new Set(legal.map((command) => command.split(' ', 1)[0]));
  const open = verbs.filter(({ word }) => names.has(word));
  if (open.length === 0 || open.length > MAX_VERBS_NAMED) return 'Choose what to do.';
  const labels = open.map(({ label }) => label.toLowerCase());
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(labels);
  const [ask, ...others] = new Set(open.map(({ params }) => params[0]?.ask));
  if (ask === undefined || others.length > 0) return `${capitalize(either)}.`;
  return /^Choose .*\.$/.test(ask)
    ? `${ask.slice(0, -1)} to ${either}.`
    : `${capitalize(either)}. ${ask}`;
}

export function prompt(snapshot: Snapshot<DefaultView>): string {
  const { view, currentSeat, legal, cards } = snapshot;
  const name = view.legend.seats[currentSeat]?.label;
  if (view.prompt === undefined || name === undefined) return '';
  const { ask, isTogether } = view.prompt;
  if (!isAsking(snapshot)) return `${name} is ${isTogether ? 'choosing' : 'playing'}…`;
  if (cards === 'covered') return `Pass the screen to ${name}.`;
  const question = ask ?? verbsInWords(view.prompt, legal);
  if (view.legend.seats.length === 1) return question;
  return `${name}${isTogether ? ', in secret' : ''}: ${question}`;
}

export function narrate({ type, text, seat, icon }: TabletopEvent): LogLine | undefined {
  if (typeof text !== 'string') return undefined;
  return { text, seat, icon, isHeading: type === 'turn' || type === 'round' };
}

export function resultOf(winners: readonly number[], { seats, isCooperative }: Legend): string {
  if (isCooperative || seats.length === 1)
    return winners.length > 0 ? 'The game is won.' : 'The game is lost.';
  if (winners.length === 0) return 'The game is drawn.';
  const names = listed(winners.map((seat) => seats[seat].label));
  return `${names} ${winners.length > 1 ? 'share the win' : 'wins'}.`;
}

export function pointsOf({ seatStats }: Tabletop, seat: number): Stat | undefined {
  return seatStats[seat].find(({ key }) => key === 'points');
}

/** A stat's value alone, such as "3 of 5" or "Hearts". */
export function valueInWords({ kind, value, name, outOf, isOptional }: Stat): string {
  if (value === undefined) return '?';
  if (isOptional && value < 0) return '–';
  if (kind === 'flag') return value ? 'Yes' : 'No';
  if (kind === 'name' || name) return name?.label ?? 'None';
  return outOf === undefined ? `${value}` : `${value} of ${outOf}`;
}

/** "Blue 3, Red 1"; or nothing, in a game without points or with many seats. */
export function standings(tabletop: Tabletop, { seats }: Legend): string {
  const points = seats.flatMap(({ label }, seat) => {
    const value = pointsOf(tabletop, seat)?.value;
    return value === undefined || seats.length > MAX_SEATS_NAMED ? [] : `${label} ${value}`;
  });
  return points.join(', ');
}

export function caption({ legend, tabletop, prompt: asked }: DefaultView): Caption {
  const { turn } = tabletop;
  const stage = turn?.round ? `Round ${turn.round}` : turn ? `Turn ${turn.number}` : 'In play';
  return {
    setting: plural(legend.seats.length, 'player'),
    standing: [asked ? stage : 'Over', standings(tabletop, legend)].filter(Boolean).join(' · '),
  };
}
