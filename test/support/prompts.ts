import { eventsInFull, recordEvents } from '../../src/engine/events.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { NONE } from '../../src/engine/state/fields.ts';

/**
 * Has bots play a match to its end, and stops at every prompt that has a choice. `play` tries commands
 * on a true copy, with the real secrets and dice, so it shows what a view's promise is worth.
 */
export function* promptsOf(match, botNames) {
  const observer = new MatchObserver(match);
  const copy = match.fork();
  const copyObserver = new MatchObserver(copy);
  while (!match.over) {
    const { seat } = match;
    const play = (commands) => {
      copy.copy(match);
      const recorded = recordEvents(copy.state, () => {
        for (const text of commands) {
          const command = copy.read(text);
          if (typeof command !== 'number') throw new Error(`"${text}": ${command.message}`);
          copy.play(command);
        }
      });
      return {
        match: copy,
        state: copy.state,
        events: eventsInFull(recorded),
        view: () => copyObserver.view(seat),
      };
    };
    if (match.forced() === NONE) yield { match, seat, observer, view: observer.view(seat), play };
    match.play(observer.commandOf(match.game.bots[botNames[seat % botNames.length]]));
  }
}
