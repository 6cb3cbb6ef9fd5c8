// All that one viewer learns of a command, in order: the command, what the rules say, and what changes.
import type { Roll } from '../../engine/dice.ts';
import type { Viewer } from '../../engine/events.ts';
import { LEFT_OUT } from '../../engine/snapshot.ts';
import type { GameEvent } from '../../engine/state/declaration.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import type { DefaultView, TabletopEvent, VerbView } from '../tabletop.ts';
import type { Survey } from '../view/survey.ts';
import { placesOf } from './card-moves.ts';
import { rollLine, type WordingContext } from './change-wording.ts';
import { changesBetween } from './changes.ts';
import { commandLine, lookOfWord, wordsOf } from './command-wording.ts';

/** The match at one point, with what has been reported and rolled since the last. */
export interface Moment {
  readonly view: DefaultView;
  readonly reported: readonly GameEvent[];
  readonly rolls: readonly Roll[];
  readonly isSetUp: boolean;
  /** The command that is applied next. */
  readonly command?: { readonly text: string; readonly seat: Seat };
}

type Played = Extract<TabletopEvent, { type: 'played' }>;

/** Whose cards lie where, and which of them the viewer sees. */
function layOf({ view }: Moment): string {
  return view.tabletop.zones
    .map(({ cards }) => cards.map((card) => card?.word ?? '?').join())
    .join(' ');
}

/**
 * The command of the first of these moments. A card is named if it can be seen as it is chosen, or
 * as it lands. A game with private fields may keep any other parameter in one, as with a sealed bid.
 */
function played(
  moments: readonly Moment[],
  viewer: Viewer,
  { hasPrivateFields }: Survey,
): Played[] {
  const [{ view, command }] = moments;
  if (command === undefined) return [];
  const { legend, tabletop, prompt } = view;
  const { seat, text } = command;
  const [name, ...given] = wordsOf(text);
  const verb = prompt?.verbs.find(({ word }) => word === name) as VerbView;
  const lay = layOf(moments[0]);
  const landed = moments.find((moment) => layOf(moment) !== lay)?.view.tabletop ?? tabletop;
  const isMover = viewer === undefined || viewer === seat;
  const looks = given.map((word, place) => {
    const param = verb.params[place];
    const isOpen =
      isMover || !hasPrivateFields || prompt?.isTogether || verb.log?.includes(`{${place + 1}}`);
    if (word === LEFT_OUT || !(isOpen || param.kind === 'piece')) return undefined;
    return lookOfWord(param, word, legend, tabletop) ?? lookOfWord(param, word, legend, landed);
  });
  const isCard = (place: number): boolean =>
    verb.params[place].kind === 'piece' && given[place] !== LEFT_OUT && tabletop.zones.length > 0;
  const labels = looks.map((look, place) => look?.label ?? (isCard(place) ? 'a card' : undefined));
  return [
    {
      type: 'played',
      verb: name,
      words: given.map((word, place) => (looks[place] ? word : LEFT_OUT)),
      seat,
      icon: looks[0]?.icon ?? verb.icon,
      text: verb.isQuiet ? undefined : commandLine(verb, legend.seats[seat].label, labels),
    },
  ];
}

/** A game with private fields may roll for one of them. A die on the table tells of its own roll. */
function rolled(
  rolls: readonly Roll[],
  context: WordingContext,
  { hasPrivateFields }: Survey,
): TabletopEvent[] {
  const loose = rolls
    .filter(({ stream }) => stream !== 'throws')
    .map(({ sides, value }) => ({ sides, value }));
  if (hasPrivateFields || loose.length === 0) return [];
  const text = rollLine(
    loose.map(({ value }) => `${value}`),
    context,
  );
  return [{ type: 'rolled', rolls: loose, seat: context.actor, text }];
}

/** "Blue rolls." adds nothing to "Blue rolls 3.", nor does the heading of a turn in which nothing happens. */
function isIdle({ type, text }: TabletopEvent, next: TabletopEvent | undefined): boolean {
  if (type === 'turn') return next?.type === 'turn' || next?.type === 'round';
  if (type !== 'played' || text === undefined || next?.type === 'played') return false;
  return next?.text?.startsWith(`${text.slice(0, -1)} `) ?? false;
}

function withoutIdleLines(events: readonly TabletopEvent[]): TabletopEvent[] {
  let movesTold = 0;
  const lines = events.filter(({ text }) => text !== undefined);
  const nextLines = new Map(lines.map((line, place) => [line, lines[place + 1]]));
  return events.map((event) => {
    if (event.type === 'passed') movesTold = event.moves;
    const isTold = event.type === 'cards' && movesTold-- > 0;
    return isTold || isIdle(event, nextLines.get(event)) ? { ...event, text: undefined } : event;
  });
}

export function eventsOf(moments: readonly Moment[], viewer: Viewer, survey: Survey): GameEvent[] {
  const events: GameEvent[] = [];
  let mover = NONE;
  let named = new Set<string>();
  let isNewRound = false;
  for (const [place, { view, reported, rolls, isSetUp }] of moments.entries()) {
    const before = (moments[place - 1]?.view ?? view).tabletop;
    isNewRound ||= before.turn?.round !== view.tabletop.turn?.round;
    const actor = before.turn?.seat ?? mover;
    const context = { legend: view.legend, actor, named, isSetUp, isNewRound };
    const changes = before === view.tabletop ? [] : changesBetween(before, view.tabletop, context);
    const [command] = played(moments.slice(place), viewer, survey);
    events.push(
      ...reported,
      ...rolled(rolls, context, survey),
      ...changes,
      ...(command ? [command] : []),
    );
    if (command) {
      mover = command.seat ?? NONE;
      named = new Set(command.text ? command.words : []);
      isNewRound = false;
    } else if (changes.some(({ type }) => type === 'turn')) named = new Set();
    else if (changes.some(({ type }) => type === 'cards'))
      for (const word of placesOf(view.tabletop.zones).keys()) named.delete(word);
  }
  return withoutIdleLines(events as TabletopEvent[]);
}
