import { Dice } from './dice.ts';
import { eventsFor, recordEvents } from './events.ts';
import { type Command, verbOf } from './flow/commands.ts';
import type { Bot, SeatContext } from './game.ts';
import type { Match } from './match.ts';
import type { Preview, Sample } from './snapshot.ts';
import type { BaseState } from './state/declaration.ts';
import { NONE, type Seat } from './state/fields.ts';
import type { HiddenCells } from './state/secrets.ts';
import { mapTypedArrays } from './util/plain-data.ts';

/** How many positions a searching bot can keep at once in its sampled match. */
export const SEARCH_SLOTS = 16;

const MAX_PREVIEW_SAMPLES = 32;

interface PlayedSample {
  readonly sample: Sample;
  /** It hangs on a secret or a draw, such as a shuffle. Unlike a roll, those have no place in the events. */
  readonly hasSecrets: boolean;
  /** Another sample may go differently. */
  readonly mayDiffer: boolean;
}

function isStream({ column }: HiddenCells): boolean {
  return column.path.startsWith('dice.');
}

/** Something that a bot considered. */
export interface DecisionTrace {
  readonly why: string;
  readonly score: number | undefined;
  readonly plan: readonly string[];
}

/** Every way of looking at a match without touching it: views, previews and bots' choices. */
export class MatchObserver<State extends BaseState = BaseState> implements SeatContext<State> {
  seat: Seat = 0;
  readonly dice = new Dice();
  readonly #match: Match<State>;
  #scratch: MatchObserver<State> | undefined = undefined;

  constructor(match: Match<State>) {
    this.#match = match;
  }

  choose(bot: Bot<State>): Command {
    return bot.choose(this.#switchTo(this.#match.seat));
  }

  /** The forced pass if there is one, so that a bot is asked only when it has a choice. */
  commandOf(bot: Bot<State>): Command {
    const forced = this.#match.forced();
    return forced === NONE ? this.choose(bot) : forced;
  }

  /** The bot's choice, with what it considered in this position; not what it did in lines played out. */
  explain(bot: Bot<State>): { choice: string; traces: DecisionTrace[] } {
    const match = this.#match;
    const worlds = [match, this.#scratchObserver().#match];
    const traces: DecisionTrace[] = [];
    for (const world of worlds) {
      world.traceDecision = (why, score, ...plan) => {
        if (world.state.match.commands !== match.state.match.commands) return;
        traces.push({ why, score, plan: plan.map((command) => match.write(command)) });
      };
    }
    try {
      return { choice: match.write(this.commandOf(bot)), traces };
    } finally {
      for (const world of worlds) world.traceDecision = undefined;
    }
  }

  /** What the seat may know, sharing no memory with the match. */
  view(seat: Seat): unknown {
    return mapTypedArrays(this.uncopiedView(seat), (numbers) => numbers.slice());
  }

  /** The view as the game returns it, for checks. */
  uncopiedView(seat: Seat): unknown {
    const { game, state } = this.#match;
    return game.view(state, seat, this.#switchTo(seat));
  }

  /**
   * Plays the seat's commands on a sampled copy, so the rules themselves give the answer. With
   * `samples`, it does so up to that many times, for odds.
   */
  preview(seat: Seat, commands: readonly string[], samples?: number): Preview {
    const first = this.#switchTo(seat).#playSample(commands, samples !== undefined);
    if ('refused' in first) return first;
    const preview = { events: first.sample.events, view: this.#scratch?.view(seat) };
    if (samples === undefined) return preview;
    const wanted = first.mayDiffer ? Math.min(samples, MAX_PREVIEW_SAMPLES) : 1;
    const played = [first];
    for (let count = 1; count < wanted; count++) {
      const next = this.#playSample(commands, true);
      if ('sample' in next) played.push(next);
    }
    const outcomes = played.map(({ sample }) => sample);
    const hasSecrets = played.some((each) => each.hasSecrets);
    return { ...preview, samples: { outcomes, hasSecrets } };
  }

  randomLegal(): Command {
    return this.#match.randomLegal(this.dice);
  }

  liveMatch(): Match<State> {
    return this.#match;
  }

  sampleWorld(): Match<State> {
    const world = this.#scratchObserver().#match.copy(this.#match);
    const { game, visibility, state } = world;
    if (game.fillHidden === undefined) {
      visibility.resample(this.seat, this.dice);
    } else {
      visibility.clearHidden(this.seat);
      world.reroll(this.dice);
      game.fillHidden(state, this.dice);
    }
    return world;
  }

  /** Watching what is hidden takes time, and only odds need it. */
  #playSample(commands: readonly string[], isForOdds: boolean): PlayedSample | { refused: string } {
    const { seat } = this;
    const world = this.sampleWorld();
    const hidden = isForOdds
      ? world.visibility.hiddenFrom(seat).filter(({ indices }) => indices.length > 0)
      : [];
    const [streams, secrets] = [hidden.filter(isStream), hidden.filter((each) => !isStream(each))];
    const hasLearnt = world.visibility.watchForReveal(seat, secrets);
    let learnsSecrets = false;
    const streamsAt = (): string => streams.map(({ cells }) => cells.join()).join();
    const before = streamsAt();
    let refused: string | undefined;
    const recorded = recordEvents(
      world.state,
      () => {
        for (const text of commands) {
          const command =
            world.seat === seat ? world.read(text) : { message: 'It is not your turn.' };
          if (typeof command !== 'number') {
            refused = command.message;
            return;
          }
          learnsSecrets ||= world.program.verbs[verbOf(command)].verb.learnsSecrets === true;
          world.play(command);
        }
      },
      hasLearnt,
    );
    if (refused !== undefined) return { refused };
    const winners = world.over ? world.winners : undefined;
    const isRolled = recorded.rolls.length > 0;
    // The leak check holds every other command to what the seat can see.
    const hasSecrets = learnsSecrets || hasLearnt() || (!isRolled && streamsAt() !== before);
    const mayDiffer = hasSecrets || isRolled || secrets.length > 0;
    return { sample: { events: eventsFor(recorded, seat), winners }, hasSecrets, mayDiffer };
  }

  #scratchObserver(): MatchObserver<State> {
    this.#scratch ??= new MatchObserver(this.#match.fork(SEARCH_SLOTS));
    return this.#scratch;
  }

  #switchTo(seat: Seat): this {
    const { seedCode, state } = this.#match;
    this.seat = seat;
    this.dice.key(seedCode, seat, state.match.commands);
    return this;
  }
}
