// A command in words. The page uses this too, so it reads nothing but the default view.
import { LEFT_OUT } from '../../engine/snapshot.ts';
import type { DefaultView, Legend, Look, ParamView, Tabletop, VerbView } from '../tabletop.ts';

/** Verbs that do not take a place as their object, as "mark" does. */
const MOVES = /^(move|walk|go|step|run|ride|fly|sail|swim|jump|travel|drive|retreat)$/i;
const AIMS = /^(shoot|fire|aim|throw|strike|place|build|dig|drop|put|play)$/i;

/** The piece, card or zone that a command spells so, if the viewer can see it. A die goes by its face. */
export function thingNamed({ pieces, zones }: Tabletop, word: string): Look | undefined {
  const cards = zones.flatMap((zone) => zone.cards);
  const piece = [...pieces, ...cards].find((each) => each?.word === word);
  if (!piece) return zones.find((zone) => zone.word === word);
  const { face, look } = piece.die ?? {};
  return face === undefined ? piece : { ...piece, label: `the ${look?.label ?? face}` };
}

/** How one of a command's words is shown; undefined for a card or a piece that cannot be seen. */
export function lookOfWord(
  param: ParamView,
  word: string,
  legend: Legend,
  tabletop: Tabletop,
): Look | undefined {
  switch (param.kind) {
    case 'piece':
      return thingNamed(tabletop, word);
    case 'seat':
      return legend.seats.find((seat) => seat.word === word);
    case 'tile':
      return { label: legend.board?.labels[legend.board.words.indexOf(word)] ?? word };
    case 'name':
      return param.names.find((name) => name.word === word);
    case 'number':
      return { label: word };
  }
}

/** The verb's name and its parameters' words, without any instance id. */
export function wordsOf(command: string): string[] {
  return command.split(' ').filter((word) => !word.startsWith('#'));
}

/** What follows the verb, such as " Guard on Red: Priest". A label is undefined where there is nothing to say. */
function objectsOf(
  { params, label: verb }: VerbView,
  labels: readonly (string | undefined)[],
): string {
  const toTile = MOVES.test(verb) ? ' to ' : AIMS.test(verb) ? ' at ' : ' ';
  const tile = toTile === ' ' ? ' to ' : toTile;
  const links = { piece: ' and ', seat: ' on ', tile, name: ': ', number: ': ' };
  return params.reduce((text, { kind }, place) => {
    const label = labels[place];
    const opening = kind === 'tile' ? toTile : ' ';
    return label === undefined ? text : `${text}${text === '' ? opening : links[kind]}${label}`;
  }, '');
}

function thirdPerson(label: string): string {
  const [verb, ...rest] = label.toLowerCase().split(' ');
  const inflected = /(s|sh|ch|x|z|o)$/.test(verb)
    ? `${verb}es`
    : `${verb.replace(/([^aeiou])y$/, '$1ie')}s`;
  return [inflected, ...rest].join(' ');
}

/** Such as "Blue plays Guard on Red: Priest." The game's own line is used if it has all that it names. */
export function commandLine(
  verb: VerbView,
  who: string,
  labels: readonly (string | undefined)[],
): string {
  const own = verb.log
    ?.replaceAll('{seat}', () => who)
    .replace(/\{(\d)\}/g, (whole, place) => labels[place - 1] ?? whole);
  if (own !== undefined && !/\{\d\}/.test(own)) return own;
  return `${who} ${thirdPerson(verb.label)}${objectsOf(verb, labels)}.`;
}

/** A command of the view's prompt, or the start of one, as a hint says it: "Play Guard on Red: Priest". */
export function describeCommand(
  command: string,
  { legend, tabletop, prompt }: DefaultView,
): string {
  const [name, ...words] = wordsOf(command);
  const verb = prompt?.verbs.find(({ word }) => word === name);
  if (verb === undefined) return command;
  const labels = words.map((word, place) =>
    word === LEFT_OUT
      ? undefined
      : (lookOfWord(verb.params[place], word, legend, tabletop)?.label ?? word),
  );
  return `${verb.label}${objectsOf(verb, labels)}`;
}
