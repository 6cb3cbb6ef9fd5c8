import type { Match } from '../engine/match.ts';
import { MatchObserver } from '../engine/observer.ts';
import type { BaseState, GameEvent } from '../engine/state/declaration.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import { tryCommands } from '../engine/try-commands.ts';

/** What commands led to on a copy. The next trial reuses the copy. */
export interface Trial<State extends BaseState> {
  readonly match: Match<State>;
  readonly state: State;
  readonly events: GameEvent[];
  view(): unknown;
}

/** A seat that has a choice, with what it sees. */
export interface Prompt<State extends BaseState> {
  readonly match: Match<State>;
  readonly seat: Seat;
  readonly observer: MatchObserver<State>;
  readonly view: unknown;
  /** Tries commands on a copy with the real secrets and dice, to show what a view's promise is worth. */
  play(commands: readonly string[]): Trial<State>;
}

/** Has bots play a match to its end, and stops at every prompt that has a choice. */
export function* promptsOf<State extends BaseState>(
  match: Match<State>,
  botNames: readonly string[],
): Generator<Prompt<State>> {
  const observer = new MatchObserver(match);
  const copy = match.fork();
  const copyObserver = new MatchObserver(copy);
  while (!match.over) {
    const { seat } = match;
    const play = (commands: readonly string[]): Trial<State> => {
      const { events, refusal } = tryCommands(copy.copy(match), commands);
      if (refusal !== undefined) throw new Error(`"${commands.join('; ')}": ${refusal}`);
      return { match: copy, state: copy.state, events, view: () => copyObserver.view(seat) };
    };
    if (match.forced() === NONE) yield { match, seat, observer, view: observer.view(seat), play };
    match.play(observer.commandOf(match.game.bots[botNames[seat % botNames.length]]));
  }
}
