import { type Command, LEGAL, type Verb } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { firstIn, nextAfter } from '../../../systems/slots.ts';
import type { Kind } from '../content/compile.ts';
import type { Category } from '../content/schema.ts';
import { categoryOf, knownKind, letterOf, slot } from '../rules/items/things.ts';
import { isNamed, type State } from '../rules/state.ts';

export interface Temper {
  readonly usesMagic: boolean;
  /** It explores a whole level before it goes down. */
  readonly isThorough: boolean;
  /** It tries on no unknown ring that may be of a kind that is always cursed. */
  readonly isShrewd: boolean;
}

/** One decision of a bot. It keeps nothing from the last: all that it remembers is in the state. */
export class Mind {
  readonly state: State;
  // These are worked out when first needed.
  /** The item that could best be spared. */
  leastUseful: Entity | undefined;
  /** The weight that could still be carried. */
  spareLoad: number | undefined;
  magicWorths: readonly number[] | undefined;

  constructor(
    readonly match: Match<State>,
    readonly temper: Temper,
  ) {
    this.state = match.state;
  }

  /** Passes an answer on, and tells it to a designer who asks why. */
  asks<Answer extends Command | undefined>(question: string, answer: Answer): Answer {
    if (answer === undefined) this.match.traceDecision?.(`${question} No`, undefined);
    else this.match.traceDecision?.(question, undefined, answer);
    return answer;
  }

  /** The command, if it is legal. */
  try(verb: Verb<State, string>, first = 0, second = 0): Command | undefined {
    const command = this.match.command(verb, first, second);
    return this.match.check(command) === LEGAL ? command : undefined;
  }

  use(verb: Verb<State, string>, thing: Entity, second = 0): Command | undefined {
    return thing === NOBODY ? undefined : this.try(verb, letterOf(this.state, thing), second);
  }

  /** The unequipped item that scores highest, if any scores above 0. */
  best(score: (kind: Kind | undefined, thing: Entity) => number | boolean): Entity {
    const { state } = this;
    let best = NOBODY;
    let highest = 0;
    for (
      let thing = firstIn(state, slot(state, 'pack'));
      thing !== NOBODY;
      thing = nextAfter(state, thing)
    ) {
      const scored = Number(score(knownKind(state, thing), thing));
      if (scored <= highest) continue;
      best = thing;
      highest = scored;
    }
    return best;
  }

  /** The first unequipped item of a category, or `NOBODY`. */
  first(category: Category): Entity {
    const { state } = this;
    let thing = firstIn(state, slot(state, 'pack'));
    while (thing !== NOBODY && categoryOf(state, thing) !== category)
      thing = nextAfter(state, thing);
    return thing;
  }

  /** How many letters hold an item of the kind. */
  count(kind: Kind): number {
    let count = 0;
    const { lettered, item } = this.state;
    for (let letter = 0; letter < lettered.length; letter++)
      if (item.kind[lettered[letter]] === kind.index && isNamed(this.state, lettered[letter]))
        count++;
    return count;
  }
}
