import { messageOf } from '../../engine/errors.ts';
import type { History } from '../../engine/history/history.ts';
import { saveTextInParts } from '../../engine/history/save.ts';
import { Arena } from '../../engine/state/arena.ts';
import { HUMAN } from '../../kit/table.ts';
import type { Address } from '../address.ts';
import { shelve } from '../shelf.ts';
import { breathe } from './session.ts';

const ELSEWHERE =
  'This game has moved on in another tab, so moves made here are not being saved. Reload to catch up, or export this one.';

/** Between large saves while commands keep coming, so that they do not hog the processor. */
const REST_MS = 500;

/** Keeps one match on the shelf. Changes that come during a write are saved right after it. */
export class Autosave {
  private writing: Promise<void> | undefined;
  private isBehind = false;
  private isLarge = false;
  private spare: Arena | undefined;

  constructor(
    private readonly address: Address,
    private readonly history: History,
    /** Seats can change hands in the course of a match. */
    private readonly playersNow: () => readonly string[],
    private stamp: string | undefined,
    /** Told why saving has failed, or undefined when it has worked. */
    private readonly report: (trouble: string | undefined) => void,
  ) {}

  /** Resolves once the match as it now stands has been written, or has failed to be. */
  save(): Promise<void> {
    this.isBehind = true;
    this.writing ??= this.catchUp();
    return this.writing;
  }

  async settled(): Promise<void> {
    await this.writing;
  }

  private async catchUp(): Promise<void> {
    while (this.isBehind) {
      this.isBehind = false;
      this.report(await this.write());
      if (this.isBehind && this.isLarge && !this.history.isFinished)
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.writing = undefined;
  }

  private async write(): Promise<string | undefined> {
    const { address, history } = this;
    const players = this.playersNow();
    const facts = {
      address,
      commands: history.log.length,
      isOver: history.isFinished,
      hasHuman: players.includes(HUMAN),
    };
    try {
      this.spare ??= new Arena(history.match.arena.layout, 0);
      // In parts, so that a command never waits for the whole of a large save.
      const text = await saveTextInParts(history, players, this.spare, () => {
        this.isLarge = true;
        return breathe();
      });
      const stamp = await shelve(facts, text, this.stamp);
      this.stamp = stamp ?? this.stamp;
      return stamp === undefined ? ELSEWHERE : undefined;
    } catch (error) {
      return `The browser would not save the game (${messageOf(error)}). Export it to keep it.`;
    }
  }
}
