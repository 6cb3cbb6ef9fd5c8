import { type Command, type Entity, LEGAL, type Match, maxBy, NOBODY, type Verb } from 'turnwright';
import { firstIn, itemsIn, nextAfter } from 'turnwright/systems';
import type { Kind } from '../content/compile.ts';
import type { Category } from '../content/schema.ts';
import { categoryOf, knownKind } from '../rules/items/identity.ts';
import { letterOf, slot } from '../rules/items/items.ts';
import { isNamed, type State } from '../rules/state.ts';

export interface BotProfile {
  readonly usesMagic: boolean;
  /** It explores a whole level before it goes down. */
  readonly exploresFully: boolean;
  /** It tries on no unknown ring that may be of a kind that is always cursed. */
  readonly avoidsCursedRings: boolean;
}

/** One decision of a bot. It keeps nothing from the last: all that it remembers is in the state. */
export class Decision {
  readonly state: State;
  // These are worked out when first needed.
  /** The item that could best be spared. */
  leastUseful: Entity | undefined;
  /** The weight that could still be carried. */
  spareLoad: number | undefined;
  magicValues: readonly number[] | undefined;

  constructor(
    readonly match: Match<State>,
    readonly profile: BotProfile,
  ) {
    this.state = match.state;
  }

  /** Returns the answer, having noted it for a designer who asks why. */
  trace<Answer extends Command | undefined>(question: string, answer: Answer): Answer {
    if (answer === undefined) this.match.traceDecision?.(`${question} No`, undefined);
    else this.match.traceDecision?.(question, undefined, answer);
    return answer;
  }

  /** The command, if it is legal. */
  ifLegal(verb: Verb<State, string>, first = 0, second = 0): Command | undefined {
    const command = this.match.command(verb, first, second);
    return this.match.check(command) === LEGAL ? command : undefined;
  }

  use(verb: Verb<State, string>, item: Entity, second = 0): Command | undefined {
    return item === NOBODY ? undefined : this.ifLegal(verb, letterOf(this.state, item), second);
  }

  /** The unequipped item that scores highest, if any scores above 0. */
  bestInPack(score: (kind: Kind | undefined, item: Entity) => number | boolean): Entity {
    const { state } = this;
    const pack = itemsIn(state, slot(state, 'pack'));
    return maxBy(pack, (item) => Number(score(knownKind(state, item), item)), 0) ?? NOBODY;
  }

  /** The first unequipped item of a category, or `NOBODY`. */
  firstInPack(category: Category): Entity {
    const { state } = this;
    let item = firstIn(state, slot(state, 'pack'));
    while (item !== NOBODY && categoryOf(state, item) !== category) item = nextAfter(state, item);
    return item;
  }

  /** How many letters hold an item of the kind. */
  countOf(kind: Kind): number {
    let count = 0;
    const { state } = this;
    const { lettered, item } = state;
    for (let letter = 0; letter < lettered.length; letter++)
      if (item.kind[lettered[letter]] === kind.index && isNamed(state, lettered[letter])) count++;
    return count;
  }
}
