// What is offered as buttons, because it is nothing on the table: verbs, names and numbers.
import { lookOfWord } from '../../../defaults/events/command-wording.ts';
import type {
  DefaultView,
  Legend,
  Look,
  Piece,
  Stat,
  VerbView,
  Zone,
} from '../../../defaults/tabletop.ts';
import { groupBy } from '../../../engine/util/lists.ts';
import { labelOf } from '../../../engine/util/words.ts';
import type { Target } from '../parts.ts';
import { type Answer, BLANK, type Draft, isTargetKind, nextParam, type Offer } from './offer.ts';

/** More names than this wait behind their verb's button, and more numbers get a stepper. */
const MAX_IN_A_ROW = 14;
/** In a seat's row of more cards than this, alike ones are piled. */
const MAX_UNPILED = 5;
/** The shell has these. */
const TAKEN_LETTERS = 'hmuv';
const DIGITS = '1234567890';

/** A button. */
export interface Choice extends Look {
  readonly printed?: readonly Stat[];
  readonly draft: Draft;
  readonly isLegal: boolean;
  readonly number?: number;
}

/** Buttons that stand together, such as the names that one verb takes. */
export interface ChoiceGroup {
  readonly key: string;
  readonly label?: string;
  readonly choices: readonly Choice[];
  /** They are numbers, and too many to show at once. */
  readonly isRange?: boolean;
}

/** The indices of a zone's cards from the left, in piles. A hand or a long row is sorted as the content is, as a player would. */
export function pilesOf(
  { cards, owner, seenBy, keepsOrder }: Zone,
  { tables }: Legend,
): number[][] {
  const isPiled = seenBy === 'everyone' && owner >= 0 && cards.length > MAX_UNPILED;
  if (keepsOrder || !(isPiled || seenBy === 'owner')) return cards.map((_, index) => [index]);
  const labels = tables.flatMap(({ entries }) => entries.map(({ label }) => label));
  const ranks = cards.map((card) => labels.indexOf(card?.label ?? ''));
  const sorted = [...cards.keys()].sort((one, other) => ranks[one] - ranks[other]);
  const pileOf = (index: number): string | number =>
    isPiled ? `${ranks[index]} ${cards[index]?.stats.map(({ value }) => value)}` : index;
  return [...groupBy(sorted, pileOf).values()];
}

/** The pieces, cards and zones that can be pressed without opening a stack, with the hand first. */
function wordsOnShow({ tabletop: { zones, pieces }, legend }: DefaultView): string[] {
  const hands = zones.filter(({ seenBy }) => seenBy === 'owner');
  const drawn = [...new Set([...hands, ...zones])].filter(({ isHidden }) => !isHidden);
  const cards = drawn.flatMap((zone) =>
    (zone.isStack ? [0] : pilesOf(zone, legend).flat()).map((index) => zone.cards[index]),
  );
  return [...cards, ...pieces, ...drawn].flatMap((thing) => thing?.word ?? []);
}

export function isOnBoard({ tile = -1 }: Piece): boolean {
  return tile >= 0;
}

function choiceOf(
  { kind, word, draft }: Answer,
  isLegal: boolean,
  { legend, tabletop }: DefaultView,
): Choice {
  const verb = draft.verb as VerbView;
  if (kind === 'verb') return { ...verb, draft, isLegal };
  const param = verb.params[draft.words.length - 1];
  const isFirst = draft.words.length === 1;
  const look =
    kind === 'skip'
      ? { label: isFirst ? verb.label : 'Skip' }
      : (lookOfWord(param, word, legend, tabletop) ?? { label: labelOf(word) });
  return { ...look, draft, isLegal, number: kind === 'number' ? Number(word) : undefined };
}

/** The refused answers that stand among the legal ones, to say why: each of a few names, and the numbers beside legal ones. */
function refusedAnswers(draft: Draft, legal: readonly Answer[]): Answer[] {
  const param = nextParam(draft);
  const taken = new Set(legal.map(({ word }) => word));
  const refused = (kind: Answer['kind'], words: readonly string[]): Answer[] =>
    [...new Set(words)]
      .filter((word) => !taken.has(word))
      .map((word) => ({ kind, word, draft: { verb: draft.verb, words: [...draft.words, word] } }));
  if (param?.kind === 'name' && param.names.length <= MAX_IN_A_ROW)
    return refused(
      'name',
      param.names.map(({ word }) => word),
    );
  if (param?.kind !== 'number' || legal.length > MAX_IN_A_ROW) return [];
  const beside = legal.flatMap(({ word }) => [Number(word) - 1, Number(word) + 1]);
  return refused(
    'number',
    beside.filter((each) => each >= param.min && each <= param.max).map(String),
  );
}

/** The answers to a draft's question that cannot be given by pressing something on the table. */
function answerGroups(offer: Offer, draft: Draft, view: DefaultView): ChoiceGroup[] {
  const shown = new Set(wordsOnShow(view));
  const answers = offer
    .answers(draft)
    .filter(({ kind, word }) => (kind === 'piece' ? !shown.has(word) : !isTargetKind(kind)));
  const legal = answers.filter(({ kind }) => kind !== 'skip');
  const param = nextParam(draft);
  const placeOf = ({ word }: Answer): number =>
    param?.kind === 'name'
      ? param.names.findIndex((name) => name.word === word)
      : Number(word) || 0;
  const choices = [...legal, ...refusedAnswers(draft, legal)]
    .sort((one, other) => placeOf(one) - placeOf(other))
    .map((answer) => choiceOf(answer, legal.includes(answer), view));
  const skips = answers
    .filter(({ kind }) => kind === 'skip')
    .map((skip) => choiceOf(skip, true, view));
  const key = `${draft.verb?.word} ${draft.words}`;
  const isRange = param?.kind === 'number' && legal.length > MAX_IN_A_ROW;
  return [
    { key, label: draft.words.length > 0 ? undefined : draft.verb?.label, choices, isRange },
    { key: `${key} skip`, choices: skips },
  ].filter((group) => group.choices.length > 0);
}

/** A verb's buttons before anything is picked. Those that the rules refuse keep their places. */
function verbGroups(offer: Offer, verb: VerbView, view: DefaultView): ChoiceGroup[] {
  const [first] = verb.params;
  const draft = { verb, words: [] };
  const button = { ...verb, draft, isLegal: offer.commandsFrom(draft).length > 0 };
  const alone = [{ key: verb.word, choices: [button] }];
  if (first === undefined || (first.kind === 'name' && first.names.length > MAX_IN_A_ROW))
    return alone;
  const groups = answerGroups(offer, draft, view);
  return first.kind === 'number' && groups.length === 0 ? alone : groups;
}

export function choiceGroups(offer: Offer, draft: Draft, view: DefaultView): ChoiceGroup[] {
  if (draft !== BLANK) return answerGroups(offer, draft, view);
  return (view.prompt?.verbs ?? []).flatMap((verb) => verbGroups(offer, verb, view));
}

/** What a press on something that is not legal was meant to play, so that the rules can say why not. */
export function attemptAt(
  targets: readonly Target[],
  draft: Draft,
  offer: Offer,
  { prompt, tabletop }: DefaultView,
): Draft | undefined {
  const things = [...tabletop.pieces, ...tabletop.zones.flatMap(({ cards }) => cards)];
  const groups = new Map(things.map((thing) => [thing?.word, thing?.group]));
  const starts = draft.verb ? [draft] : (prompt?.verbs ?? []).map((verb) => ({ verb, words: [] }));
  for (const { kind, word } of targets) {
    const fitting = starts.filter((start) => nextParam(start)?.kind === kind);
    // A die was meant for the verb that takes dice, and not for the one that takes cards.
    const takesItsLike = (start: Draft): boolean =>
      offer.answers(start).some((answer) => groups.get(answer.word) === groups.get(word));
    const start = fitting.find(takesItsLike) ?? fitting[0];
    if (start) return { verb: start.verb, words: [...start.words, word] };
  }
  return undefined;
}

/** Digits for what can be pressed beside the board. */
export function targetKeys(answers: readonly Answer[], view: DefaultView): Map<string, Target> {
  const { tabletop, legend } = view;
  const offered = new Set(answers.map(({ kind, word }) => `${kind} ${word}`));
  const onBoard = new Set(tabletop.pieces.filter(isOnBoard).map(({ word }) => word));
  const targets = [
    ...wordsOnShow(view)
      .filter((word) => !onBoard.has(word))
      .map((word): Target => ({ kind: 'piece', word })),
    ...legend.seats.map(({ word }): Target => ({ kind: 'seat', word })),
  ].filter(({ kind, word }) => offered.has(`${kind} ${word}`));
  return new Map(targets.slice(0, DIGITS.length).map((target, place) => [DIGITS[place], target]));
}

/** Each button gets the first free character of its label; a number, only its own digit. */
export function choiceKeys(
  groups: readonly ChoiceGroup[],
  taken: Iterable<string>,
): Map<Choice, string> {
  const used = new Set([...TAKEN_LETTERS, ...taken]);
  const keys = new Map<Choice, string>();
  for (const choice of groups.flatMap(({ choices, isRange }) => (isRange ? [] : choices))) {
    const own = choice.label.toLowerCase().match(choice.number === undefined ? /[a-z]/g : /^\d$/g);
    const key = own?.find((each) => !used.has(each));
    if (key === undefined) continue;
    used.add(key);
    keys.set(choice, key);
  }
  return keys;
}
