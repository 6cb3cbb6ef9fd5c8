import { batch, computed, effect, signal } from '@preact/signals';
import { describeCommand } from '../../../defaults/events/command-wording.ts';
import type { DefaultView, Piece, TabletopEvent } from '../../../defaults/tabletop.ts';
import { HUMAN, type MatchClient, peopleIn } from '../../client.ts';
import { type Startable, stopAll } from '../../lifecycle.ts';
import { refuse, remark } from '../../remark.ts';
import { playSound } from '../../sound.ts';
import type { EventAnimator, TabletopController, Target, TargetState } from '../parts.ts';
import { attemptAt, choiceGroups, targetKeys } from './choices.ts';
import {
  type Answer,
  BLANK,
  beginsWith,
  type Draft,
  isTargetKind,
  nextParam,
  Offer,
  phraseOf,
  targetsOf,
} from './offer.ts';
import { Playback } from './playback.ts';
import { type PreviewText, previewTextOf } from './preview-text.ts';

const SAMPLES = 20;
/** The pointer must rest this long, so that crossing a board does not keep the worker from a click. */
const PREVIEW_DELAY_MS = 70;
const NOT_NOW = 'That cannot be chosen now.';

function isSame(one: Answer | Target, other: Target): boolean {
  return one.kind === other.kind && one.word === other.word;
}

/** The default screen's `TabletopController`, with what its own parts need besides. */
export class Controller implements TabletopController, Startable {
  readonly view = computed(() => this.client.snapshot.value.view);
  readonly playback: Playback;
  readonly tabletop = computed(() => this.playback.tabletop.value);
  readonly previewText = signal<PreviewText | undefined>(undefined);
  readonly preview = computed(() => this.previewText.value?.tabletop);
  /** The draft of the button that the pointer or the focus is on. */
  readonly highlighted = signal<Draft | undefined>(undefined);
  /** What each pick has made of the command. */
  private readonly drafts = signal<readonly Draft[]>([]);
  /** What a lone person has chosen unseen, which stays marked until it is revealed. */
  private sealed: Draft = BLANK;
  private readonly underPointer = signal<readonly Target[]>([]);
  readonly draft = computed(() => this.drafts.value.at(-1) ?? BLANK);
  readonly pointed = computed<Target | undefined>(() => this.underPointer.value[0]);
  readonly whyNot = computed(() =>
    this.client.snapshot.value.cards === 'covered'
      ? 'Show your cards first.'
      : this.client.whyNot.value,
  );
  readonly offer = computed(() => {
    const { legal, view } = this.client.snapshot.value;
    return new Offer(legal, view.prompt);
  });
  readonly answers = computed(() =>
    this.whyNot.value ? [] : this.offer.value.answers(this.draft.value),
  );
  readonly groups = computed(() =>
    choiceGroups(this.offer.value, this.draft.value, this.view.value),
  );
  readonly targetKeys = computed(() => targetKeys(this.answers.value, this.view.value));
  readonly hinted = computed(() => this.offer.value.draftOf(this.client.hint.value));
  readonly targets = computed(() => {
    const states: Record<Target['kind'], Map<string, TargetState>> = {
      piece: new Map(),
      tile: new Map(),
      seat: new Map(),
    };
    const [draft, hinted] = [this.draft.value, this.hinted.value];
    for (const { kind, word } of this.answers.value)
      if (isTargetKind(kind)) states[kind].set(word, 'legal');
    for (const { kind, word } of hinted && beginsWith(hinted, draft) ? targetsOf(hinted) : [])
      states[kind].set(word, 'hinted');
    const own = this.tabletop.value.seatStats[this.handInTray.value];
    const hasChosen = own?.some(({ key, value }) => key === 'hasChosen' && value);
    for (const { kind, word } of targetsOf(hasChosen ? this.sealed : draft))
      states[kind].set(word, 'picked');
    return states;
  });

  /** The person at the screen, whose hand is drawn large. In hot-seat it is whoever was asked last. */
  readonly handInTray = signal(-1);
  private readonly nameable = computed(() => this.offer.value.words());

  constructor(readonly client: MatchClient<DefaultView, TabletopEvent>) {
    this.playback = new Playback(client);
  }

  start(): () => void {
    return stopAll(
      this.playback.start(),
      this.client.snapshot.subscribe(({ viewer, currentSeat }) => {
        this.forget();
        if (viewer >= 0) this.handInTray.value = viewer;
        else if (this.client.players[currentSeat] === HUMAN) this.handInTray.value = currentSeat;
      }),
      // A hint for another command could not be seen behind this one's question.
      this.hinted.subscribe((hinted) => {
        if (hinted && !beginsWith(hinted, this.draft.peek())) this.forget();
      }),
      effect(() => this.followPointer()),
    );
  }

  animateWith(animator: EventAnimator): () => void {
    return this.playback.animateWith(animator);
  }

  point(...targets: readonly Target[]): void {
    this.underPointer.value = targets;
  }

  cancel(): void {
    this.drafts.value = this.drafts.value.slice(0, -1);
  }

  pick(...targets: readonly Target[]): void {
    const whyNot = this.whyNot.value;
    const answer = this.answerAmong(targets);
    const picked = this.drafts.value.findIndex((draft) =>
      targetsOf(draft).some((named) => targets.some((target) => isSame(named, target))),
    );
    if (whyNot !== undefined) refuse(whyNot);
    else if (answer) this.choose(answer.draft);
    else if (picked >= 0) this.drafts.value = this.drafts.value.slice(0, picked);
    else if (!this.beginAgain(targets))
      this.whyNotTarget(targets).then((reason) => refuse(reason ?? NOT_NOW));
  }

  /** Goes on to this draft, and plays it if nothing is left to ask. */
  choose(draft: Draft): void {
    const next = this.settled(draft);
    const command = this.offer.value.finished(next);
    this.highlighted.value = undefined;
    if (command === undefined) {
      playSound('select');
      remark.value = undefined;
      this.drafts.value = [...this.drafts.value, next];
    } else {
      this.forget();
      if (peopleIn(this.client.players).length === 1) this.sealed = next;
      this.client.submit([command]);
    }
  }

  /** The rules' reason why no legal command begins so. */
  async whyNotDraft(draft: Draft): Promise<string | undefined> {
    return (await this.client.preview([phraseOf(draft)]))?.refused;
  }

  /** Those that are never on the board, and those that are off it while a command can name them. */
  besideBoard(pieces: readonly Piece[]): Piece[] {
    return pieces.filter(
      ({ tile, word }) => tile === undefined || (tile < 0 && this.nameable.value.has(word)),
    );
  }

  private settled(draft: Draft): Draft {
    return this.offer.value.settle(draft, this.draft.value === BLANK);
  }

  private forget(): void {
    batch(() => {
      this.drafts.value = [];
      this.highlighted.value = undefined;
    });
  }

  private answerAmong(
    targets: readonly Target[],
    answers = this.answers.value,
  ): Answer | undefined {
    return targets.flatMap((target) => answers.find((each) => isSame(each, target)) ?? [])[0];
  }

  /** A press on another card or piece picks that instead, unless it may have been meant as an answer and would be played. */
  private beginAgain(targets: readonly Target[]): boolean {
    const offer = this.offer.value;
    const answer = this.answerAmong(targets, offer.answers(BLANK));
    if (answer === undefined) return false;
    const asked = nextParam(this.draft.value)?.kind;
    const isPlayed = offer.finished(offer.settle(answer.draft, true)) !== undefined;
    if (isPlayed && targets.some(({ kind }) => kind === asked)) return false;
    this.forget();
    this.choose(answer.draft);
    return true;
  }

  private async whyNotTarget(targets: readonly Target[]): Promise<string | undefined> {
    const draft = this.draft.value;
    const attempt = attemptAt(targets, draft, this.offer.value, this.view.value);
    return attempt ? this.whyNotDraft(attempt) : nextParam(draft)?.ask;
  }

  private followPointer(): (() => void) | undefined {
    const [offer, view] = [this.offer.value, this.view.value];
    const pointed = this.highlighted.value ?? this.answerAmong(this.underPointer.value)?.draft;
    const draft = pointed ? offer.settle(pointed, false) : this.draft.value;
    const commands = this.whyNot.value || draft === BLANK ? [] : offer.commandsFrom(draft);
    const title = commands.length === 1 ? describeCommand(commands[0], view) : undefined;
    this.previewText.value = title === undefined ? undefined : { title };
    // What the others choose unseen is up to them, so it has no odds.
    if (title === undefined || view.prompt?.isTogether) return undefined;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const preview = await this.client.preview(commands, SAMPLES);
      if (isWanted && preview?.refused === undefined && preview?.samples)
        this.previewText.value = { title, ...previewTextOf(preview.samples, view) };
    }, PREVIEW_DELAY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }
}
