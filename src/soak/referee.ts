import { parseJson } from '../engine/content/documents.ts';
import { Dice } from '../engine/dice.ts';
import type { Command } from '../engine/flow/verbs.ts';
import type { Bot } from '../engine/game.ts';
import { History } from '../engine/history/history.ts';
import { readSave, saveText, setupFrom, writeSave } from '../engine/history/save.ts';
import type { Match } from '../engine/match.ts';
import type { Setup } from '../engine/setup.ts';
import { NONE } from '../engine/state/fields.ts';
import { checkLegality, checkSound, expectSame, SecretsCheck, strayCommands } from './checks.ts';
import { BrokenPromise } from './failure.ts';

/** The costly checks fall on about one position in this many, and oftener in an interrupt. */
const DEEP_CHECK_EVERY = 96;
const OFTENER_IN_INTERRUPTS = 4;

const COMMANDS_PER_PAGE_SWEPT = 4;

/** Follows one game and throws at the first broken promise. */
export class Referee {
  private readonly dice: Dice;
  /** The same game played with somebody listening, as the app plays it. */
  private readonly history: History;
  /** The same game, written out by name and loaded into a blank arena along the way. */
  private readonly twin: Match;
  private readonly spare: Match;
  private readonly secrets: SecretsCheck;
  /**
   * Stored pages multiply the cost of going over the whole state, so it is done that much less
   * often. What goes astray stays astray, and the game's own invariants are checked every time.
   */
  private readonly sweepEvery: number;
  private readonly deepEvery: number;

  constructor(
    private readonly match: Match,
    private readonly setup: Setup,
    deepEvery?: number,
  ) {
    const pages = match.game.declaration.pages?.count ?? 0;
    this.sweepEvery = 1 + COMMANDS_PER_PAGE_SWEPT * pages;
    this.deepEvery = deepEvery ?? DEEP_CHECK_EVERY * (1 + pages);
    this.dice = new Dice().seed(`${setup.seed}/referee`);
    this.history = new History(match.game, setup);
    this.twin = match.fork();
    this.spare = match.fork();
    this.secrets = new SecretsCheck(match);
    checkSound(match);
    this.inspect();
  }

  /** Call with each command before the match plays it. With `isThorough`, no check is left to chance. */
  before(command: Command, bot: Bot, isThorough = false): void {
    const { match, dice } = this;
    if (isThorough || this.isSweepDue)
      expectSame('side-effect', "a bot's choice changed the state", match, this.twin);
    if (
      isThorough ||
      dice.below(this.deepEvery) < (match.state.flow.instance === 0 ? 1 : OFTENER_IN_INTERRUPTS)
    ) {
      const strays = strayCommands(match, dice);
      checkLegality(match, this.spare, strays);
      // The prompted seat, and one of the others or a spectator.
      const { seats } = match.state.shape;
      const other = dice.below(seats);
      const everyone = Array.from({ length: seats + 1 }, (_, seat) => seat + NONE);
      for (const seat of isThorough
        ? everyone
        : [match.seat, other === match.seat ? NONE : other]) {
        this.secrets.check(match, seat, { bot, command, strays }, dice);
      }
      const setup = setupFrom(this.twin, this.setup);
      const position = JSON.parse(JSON.stringify(setup.position));
      this.twin.start({ ...setup, position });
      expectSame('desync', 'saving and loading changed the state', this.twin, match);
    }
  }

  /** Call with each command once the match has played it. */
  after(command: Command, isThorough = false): void {
    const { match } = this;
    const isSweepDue = isThorough || this.isSweepDue;
    if (isSweepDue || match.game.flaw?.(match.state) !== undefined) checkSound(match);
    this.twin.play(command);
    this.history.play(command, true);
    if (isSweepDue) this.inspect();
  }

  /** The finished game must come back whole from its save, with a log that replays. */
  conclude(): void {
    const text = saveText(writeSave(this.history));
    const { history, divergence } = readSave(this.match.game, parseJson({ name: 'save', text }));
    if (divergence !== undefined) throw new BrokenPromise('desync', divergence);
    expectSame('desync', 'the replay differs', history.match, this.match);
  }

  private get isSweepDue(): boolean {
    return this.match.over || this.match.state.match.commands % this.sweepEvery === 0;
  }

  private inspect(): void {
    const { match } = this;
    expectSame('desync', 'a reloaded twin differs', this.twin, match);
    expectSame('desync', 'the game differs when somebody listens', this.history.match, match);
  }
}
