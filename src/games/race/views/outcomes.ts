// What a command would do, found by playing it on a copy.

import { type Command, type Match, type SeatContext, tryCommands } from 'turnwright';
import type { State } from '../rules/state.ts';
import type { RaceEvent } from '../view.ts';

/** A move reports one of these first: it has gone some way, or could not set out. */
const MOVE_EVENTS = ['Moved', 'Hindered', 'RequireBranchChoice'];

interface Landing {
  readonly tile: number;
  /** The move stops there to ask the way again. */
  readonly isAtFork: boolean;
  /** The first tile on the way whose Ambush could cut the move short. */
  readonly ambushAt: number | undefined;
}

/** Tries commands on one sampled copy. Only what no die and no hidden card can change is read from it. */
export class Outcomes {
  private world: Match<State> | undefined;

  constructor(private readonly context: SeatContext<State>) {}

  /** Where the command's move ends, if every Ambush lets it pass. */
  landing(command: Command): Landing | undefined {
    const world = this.freshWorld();
    let ambushAt: number | undefined;
    let tile: number | undefined;
    for (let next = command; ; next = world.commandNamed('pass')) {
      const event = this.play(world, next).find(({ type }) => MOVE_EVENTS.includes(type));
      if (event?.type !== 'Moved')
        return tile === undefined ? undefined : { tile, isAtFork: true, ambushAt };
      const { reason, stoppedOn } = event.result;
      tile = stoppedOn;
      if (reason === 'ambush') ambushAt ??= tile;
      if (reason !== 'ambush' || world.state.move.left === 0)
        return { tile, isAtFork: reason === 'branch', ambushAt };
    }
  }

  /** The HP that playing a card restores, or undefined if it is not one that heals. */
  healing(command: Command): number | undefined {
    const events = this.play(this.freshWorld(), command);
    return events.find((event) => event.type === 'ItemLogged')?.payload.healed;
  }

  private freshWorld(): Match<State> {
    if (this.world === undefined) {
      this.world = this.context.sampleWorld();
      this.world.saveSlot(0);
    } else this.world.restoreSlot(0);
    return this.world;
  }

  private play(world: Match<State>, command: Command): RaceEvent[] {
    return tryCommands(world, [command], this.context.seat).events;
  }
}
