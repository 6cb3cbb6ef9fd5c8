// The legal commands of one prompt, as a series of questions.
import { wordsOf } from '../../../defaults/events/command-wording.ts';
import type { ParamView, PromptView, VerbView } from '../../../defaults/tabletop.ts';
import { LEFT_OUT } from '../../../engine/snapshot.ts';
import type { Target } from '../parts.ts';

/** A command that is being put together. It has no verb while several could take its first word. */
export interface Draft {
  readonly verb?: VerbView;
  readonly words: readonly string[];
  /** That of the first word, while there is no verb. */
  readonly kind?: Target['kind'];
}

/** One way to go on from a draft. A `skip` leaves an optional parameter out. */
export interface Answer {
  readonly kind: ParamView['kind'] | 'verb' | 'skip';
  readonly word: string;
  readonly draft: Draft;
}

interface LegalCommand {
  readonly text: string;
  readonly verb: VerbView;
  /** One for each parameter. */
  readonly words: readonly string[];
}

export const BLANK: Draft = { words: [] };

export function isTargetKind(kind: string | undefined): kind is Target['kind'] {
  return kind === 'piece' || kind === 'tile' || kind === 'seat';
}

/** The parameter that a draft lacks next. */
export function nextParam({ verb, words }: Draft): ParamView | undefined {
  return verb?.params[words.length];
}

/** The draft as the start of a command. */
export function phraseOf({ verb, words }: Draft): string {
  return [verb?.word, ...words].join(' ');
}

/** Whether `draft` is `start`, or goes on from it. */
export function beginsWith(draft: Draft, start: Draft): boolean {
  const isAlike = start.verb
    ? draft.verb?.word === start.verb.word
    : start.kind === undefined || start.kind === draft.verb?.params[0]?.kind;
  return isAlike && start.words.every((word, place) => draft.words[place] === word);
}

/** The things on the screen that a draft names. */
export function targetsOf({ verb, words, kind: first }: Draft): Target[] {
  return words.flatMap((word, place) => {
    const kind = verb?.params[place].kind ?? first;
    return isTargetKind(kind) && word !== LEFT_OUT ? [{ kind, word }] : [];
  });
}

function answerBy({ verb, words }: LegalCommand, draft: Draft): Answer | undefined {
  if (draft.verb === undefined && draft.words.length > 0)
    return { kind: 'verb', word: verb.word, draft: { verb, words: draft.words } };
  const place = draft.words.length;
  const [word, kind] = [words[place], verb.params[place]?.kind];
  if (word === undefined) return undefined;
  if (draft.verb !== undefined) {
    const next = { verb, words: words.slice(0, place + 1) };
    return { kind: word === LEFT_OUT ? 'skip' : kind, word, draft: next };
  }
  if (!isTargetKind(kind) || word === LEFT_OUT) return undefined;
  return { kind, word, draft: { kind, words: [word] } };
}

export class Offer {
  private readonly commands: readonly LegalCommand[];

  constructor(legal: readonly string[], prompt: PromptView | undefined) {
    const verbs = new Map(prompt?.verbs.map((verb) => [verb.word, verb]));
    this.commands = legal.flatMap((text) => {
      const [name, ...given] = wordsOf(text);
      const verb = verbs.get(name);
      if (verb === undefined) return [];
      return { text, verb, words: verb.params.map((_, place) => given[place] ?? LEFT_OUT) };
    });
  }

  /** The legal commands that begin so, as the rules spell them. */
  commandsFrom(draft: Draft): string[] {
    return this.matching(draft).map(({ text }) => text);
  }

  /** Every word that some command has. */
  words(): Set<string> {
    return new Set(this.commands.flatMap(({ words }) => words));
  }

  /** The draft that is the whole of this command. */
  draftOf(command: string | undefined): Draft | undefined {
    return this.commands.find(({ text }) => text === command);
  }

  /** From `BLANK`, these are the things on the screen with which a command can begin. */
  answers(draft: Draft): Answer[] {
    const answers = this.matching(draft).flatMap((command) => answerBy(command, draft) ?? []);
    return [...new Map(answers.map((each) => [`${each.kind} ${each.word}`, each])).values()];
  }

  /** The command, if the draft is the whole of a legal one. */
  finished(draft: Draft): string | undefined {
    return draft.verb && !nextParam(draft) ? this.commandsFrom(draft)[0] : undefined;
  }

  /**
   * Answers every question that has one answer. A first pick stops short of playing a word that the
   * player has not seen, such as the only rival at whom a card can be aimed.
   */
  settle(draft: Draft, isFirstPick: boolean): Draft {
    let settled = draft;
    let beforeUnseen: Draft | undefined;
    for (let answers = this.answers(draft); answers.length === 1; answers = this.answers(settled)) {
      const [{ kind, draft: next }] = answers;
      if (kind !== 'verb' && kind !== 'skip') beforeUnseen ??= settled;
      settled = next;
    }
    return isFirstPick && this.finished(settled) ? (beforeUnseen ?? settled) : settled;
  }

  private matching(draft: Draft): LegalCommand[] {
    return this.commands.filter((command) => beginsWith(command, draft));
  }
}
