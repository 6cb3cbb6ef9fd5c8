// Everybody chooses unseen, and then all is revealed. The seats are asked one after another, and
// their commands are held back until the last has chosen.
import { refuse } from '../engine/checks/values.ts';
import { unknownName } from '../engine/errors.ts';
import type { Command } from '../engine/flow/commands.ts';
import { CONTINUE, type Prompt } from '../engine/flow/steps.ts';
import { LEGAL, type Verb } from '../engine/flow/verbs.ts';
import type { Match } from '../engine/match.ts';
import { type BaseState, grid, seatsIn } from '../engine/state/declaration.ts';
import { flag, int, NONE, SEATS, type Seat } from '../engine/state/fields.ts';
import type { System } from '../engine/system.ts';

const MAX_CHOICES = 32767;

/** What `togetherSystem` adds to the state. */
export interface WithTogether {
  readonly hasChosen: Int16Array;
  /**
   * By seat: the place of its command in its legal list, from 1. Any number wraps round to a legal
   * command, so a bot's guess at another's choice is always one that could have been made.
   */
  readonly sealed: Int16Array;
}

/** What a game that has a `together` prompt lists in its declaration's `systems`. */
export function togetherSystem(): System<WithTogether> {
  return {
    name: 'together',
    grids: {
      hasChosen: grid(SEATS, flag(), 'everyone'),
      sealed: grid(SEATS, int(0, MAX_CHOICES), 'owner'),
    },
  };
}

function reveal(match: Match, { sealed, hasChosen }: WithTogether, seats: readonly Seat[]): void {
  const status = match.state.match;
  const commands = seats.map((seat): Command => {
    status.seat = seat;
    const legal = match.legal();
    return legal[(sealed[seat] + legal.length - 1) % legal.length];
  });
  sealed.fill(0);
  hasChosen.fill(0);
  for (const [place, seat] of seats.entries()) {
    if (match.over) return;
    status.seat = seat;
    if (match.check(commands[place]) === LEGAL) match.apply(commands[place]);
    else match.state.say?.(`${match.state.seatNames[seat]}'s choice can no longer be played.`);
  }
}

/**
 * A prompt at which every seat, or each of `who`, chooses one command unseen. The commands are then
 * applied in that order, with `state.match.seat` as the one that chose, and the step goes on at
 * `afterwards`. One that an earlier one has made illegal lapses, so settle clashes afterwards.
 */
export function together<State extends WithTogether & BaseState, const Stage extends string>(
  verbs: readonly Verb<State>[],
  afterwards: Stage,
  who: (state: State) => readonly Seat[] = ({ shape }) => seatsIn(shape),
): Prompt<State, Stage> {
  const nextToChoose = (state: State): Seat =>
    who(state).find((seat) => state.hasChosen[seat] === 0) ?? NONE;
  return {
    seat: nextToChoose,
    verbs,
    findMistake({ grids, steps = {} }) {
      if (!grids?.hasChosen)
        return "a together prompt needs togetherSystem() in the declaration's systems";
      const stages = Object.values(steps).flatMap((each) => each.stages);
      if (stages.includes(afterwards)) return undefined;
      return `together goes on at an ${unknownName('stage', afterwards, stages)}`;
    },
    intercept(match, command) {
      const state = match.state as State;
      const legal = match.legal();
      if (legal.length > MAX_CHOICES)
        refuse(`A seat may choose unseen among ${MAX_CHOICES} commands, not ${legal.length}`);
      state.sealed[match.seat] = legal.indexOf(command) + 1;
      state.hasChosen[match.seat] = 1;
      state.onChange?.();
      if (nextToChoose(state) !== NONE) return CONTINUE;
      reveal(match, state, who(state));
      return match.over ? CONTINUE : afterwards;
    },
  };
}
