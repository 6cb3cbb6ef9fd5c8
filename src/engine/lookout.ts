import { Dice } from './dice.ts';
import { eventsFor, listen } from './events.ts';
import type { Command } from './flow/verbs.ts';
import type { Bot, Outlook } from './game.ts';
import type { Match } from './match.ts';
import { mapTypedArrays } from './plain-data.ts';
import type { Preview } from './snapshot.ts';
import type { BaseState } from './state/declaration.ts';
import { NONE, type Seat } from './state/fields.ts';

/** How many positions a searching bot can keep at once in its imagined match. */
export const SEARCH_SLOTS = 16;

/** Something that a bot considered. */
export interface Weighed {
  readonly why: string;
  readonly score: number | undefined;
  readonly plan: readonly string[];
}

/** Every way of looking at a match without touching it: views, previews and bots' choices. */
export class Lookout<State extends BaseState = BaseState> implements Outlook<State> {
  seat: Seat = 0;
  readonly dice = new Dice();
  readonly #match: Match<State>;
  #scratch: Lookout<State> | undefined = undefined;

  constructor(match: Match<State>) {
    this.#match = match;
  }

  choose(bot: Bot<State>): Command {
    return bot.choose(this.#face(this.#match.seat));
  }

  /** The forced pass if there is one, so that a bot is asked only when it has a choice. */
  commandOf(bot: Bot<State>): Command {
    const forced = this.#match.forced();
    return forced === NONE ? this.choose(bot) : forced;
  }

  /** The bot's choice, with what it weighed in this position; not what it did in lines played out. */
  explain(bot: Bot<State>): { choice: string; weighed: Weighed[] } {
    const match = this.#match;
    const worlds = [match, this.#scratchLookout().#match];
    const weighed: Weighed[] = [];
    for (const world of worlds) {
      world.weigh = (why, score, ...plan) => {
        if (world.state.match.commands !== match.state.match.commands) return;
        weighed.push({ why, score, plan: plan.map((command) => match.write(command)) });
      };
    }
    try {
      return { choice: match.write(this.commandOf(bot)), weighed };
    } finally {
      for (const world of worlds) world.weigh = undefined;
    }
  }

  /** What the seat may know, sharing no memory with the match. */
  view(seat: Seat): unknown {
    return mapTypedArrays(this.uncopiedView(seat), (numbers) => numbers.slice());
  }

  /** The view as the game returns it, for checks. */
  uncopiedView(seat: Seat): unknown {
    const { game, state } = this.#match;
    return game.view(state, seat, this.#face(seat));
  }

  /** Plays the seat's commands on an imagined copy, so the rules themselves give the answer. */
  preview(seat: Seat, commands: readonly string[]): Preview {
    const world = this.#face(seat).imagine();
    let refused: string | undefined;
    const journal = listen(world.state, () => {
      for (const text of commands) {
        const command =
          world.seat === seat ? world.read(text) : { message: 'It is not your turn.' };
        if (typeof command !== 'number') {
          refused = command.message;
          return;
        }
        world.play(command);
      }
    });
    if (refused !== undefined) return { refused };
    return { events: eventsFor(journal, seat), view: this.#scratch?.view(seat) };
  }

  anyLegal(): Command {
    return this.#match.anyLegal(this.dice);
  }

  glance(): Match<State> {
    return this.#match;
  }

  imagine(): Match<State> {
    const world = this.#scratchLookout().#match.copy(this.#match);
    const { game, veil, state } = world;
    if (game.suppose === undefined) {
      veil.redeal(this.seat, this.dice);
    } else {
      veil.forget(this.seat);
      world.reroll(this.dice);
      game.suppose(state, this.dice);
    }
    return world;
  }

  #scratchLookout(): Lookout<State> {
    this.#scratch ??= new Lookout(this.#match.fork(SEARCH_SLOTS));
    return this.#scratch;
  }

  #face(seat: Seat): this {
    const { seedCode, state } = this.#match;
    this.seat = seat;
    this.dice.key(seedCode, seat, state.match.commands);
    return this;
  }
}
