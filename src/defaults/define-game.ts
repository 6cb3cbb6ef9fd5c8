import { defaultBots } from '../bots/default-bots.ts';
import type { SeatScore } from '../bots/tree-search/rewards.ts';
import { inferContent } from '../engine/content/inferred.ts';
import type { ContentRules } from '../engine/content/load.ts';
import { call, type Procedure, step } from '../engine/flow/steps.ts';
import type { Verb } from '../engine/flow/verbs.ts';
import type { Game, SeatContext } from '../engine/game.ts';
import type { Measures } from '../engine/measures.ts';
import type { Options } from '../engine/options.ts';
import type {
  BaseState,
  ContentIn,
  Declaration,
  StateOf,
  StepName,
} from '../engine/state/declaration.ts';
import type { Seat } from '../engine/state/fields.ts';
import { deepFreeze } from '../engine/util/plain-data.ts';
import { type WithTurns, whoseTurn } from '../systems/turns.ts';
import { checkDefinition, checkLooks, tryEachSeatCount } from './checks.ts';
import { trackChanges } from './events/tracker.ts';
import type { Looks } from './looks.ts';
import { measuresOf } from './measures.ts';
import type { DefaultView, TabletopEvent } from './tabletop.ts';
import { Presenter } from './view/presenter.ts';

type Given =
  | 'seats'
  | 'steps'
  | 'bots'
  | 'measures'
  | 'setUp'
  | 'view'
  | 'trackChanges'
  | 'declaration'
  | 'content';

/** A game's rules, and any defaults that it replaces. */
export interface GameDefinition<State extends BaseState, View = object>
  extends Omit<Game<State>, Given> {
  /** How many play: one number, or a range. The default is the lowest, unless it is given. */
  readonly seats:
    | number
    | { readonly min: number; readonly max: number; readonly default?: number };
  /** For a game that declares no steps: what the seat whose turn it is may do, until it calls `endTurn`. */
  readonly verbs?: readonly Verb<State>[];
  /** What each stage of each declared step does. */
  readonly steps?: { readonly [Name in StepName<State>]: Procedure<State, Name> };
  /** Lays out a blank state. The first step begins afterwards, unless this calls one itself. */
  setUp?(state: State, options: Options): void;
  /** Icons, colours, labels and wording, for the default screen and log. */
  readonly looks?: Looks;
  /** The rules for players, a paragraph each. `{rules.goal}` stands for that value of the content. */
  readonly help?: readonly string[];
  /** How well a seat is doing, for the default bots of a long or co-operative game. */
  readonly score?: SeatScore<State>;
  /** In place of the default bots of these names, or beside them. */
  readonly bots?: Game<State>['bots'];
  /** For the lab, in place of the default parts of these names. */
  readonly measures?: Partial<Measures<State>>;
  /** What a screen of the game's own needs to know, as plain data. It lies beside the default view's parts. */
  view?(state: State, seat: Seat, context: SeatContext<State>): View;
}

type Definition = GameDefinition<BaseState> & Pick<Game, 'declaration' | 'content'>;

/** A game of `verbs` has one step, which asks the seat whose turn it is. */
function flowOf({ declaration, verbs, steps }: Definition): Pick<Game, 'declaration' | 'steps'> {
  if (verbs === undefined) return { declaration, steps: steps ?? {} };
  const turn = { seat: (state: BaseState) => whoseTurn(state as BaseState & WithTurns), verbs };
  return {
    declaration: { ...declaration, steps: { play: step(['turn']) } },
    steps: { play: { turn } },
  };
}

/** Every match shares the content, so rules that wrote to it would change the next game too. */
function contentOf({ content, declaration }: Definition): Game['content'] {
  const rules = content ?? (declaration.content && inferContent(declaration.content));
  return rules && { ...rules, compile: (data: never) => deepFreeze(rules.compile(data)) };
}

function complete(definition: Definition): Game {
  checkDefinition(definition);
  const { seats, looks = {}, help = [], score, verbs: _, ...given } = definition;
  const { declaration, steps } = flowOf(definition);
  const range: Exclude<typeof seats, number> =
    typeof seats === 'number' ? { min: seats, max: seats } : seats;
  const measures = measuresOf(declaration, definition.measures ?? {});
  const presenter = new Presenter({ looks, help, isCooperative: measures.isCooperative === true });
  const [firstStep] = Object.keys(declaration.steps ?? {});
  const game: Game = {
    ...given,
    seats: { ...range, default: range.default ?? range.min },
    declaration,
    steps,
    content: contentOf(definition),
    bots: { ...defaultBots(score), ...definition.bots },
    measures,
    setUp(state, options) {
      definition.setUp?.(state, options);
      if (state.match.depth === 0 && !state.match.over) call(Reflect.get(state, firstStep));
    },
    view: (state, seat, context) => ({
      ...presenter.view(context.liveMatch(), seat),
      ...definition.view?.(state, seat, context),
    }),
    trackChanges: (match) => trackChanges(match, presenter),
  };
  const fullest = tryEachSeatCount(game);
  checkLooks(looks, help, fullest, presenter);
  return game;
}

/**
 * Makes a whole game of its rules. The view, the log's wording, the bots, the stall limit and the
 * measures come from the declaration, and a mistake in that is refused here. `content` is for a game
 * that writes its own schema, in place of giving the declaration plain data.
 */
export function defineGame<
  Declared extends Declaration,
  Content = ContentIn<Declared>,
  View extends object = object,
>(
  definition: GameDefinition<NoInfer<StateOf<Declared, Content>>, View> & {
    readonly declaration: Declared;
    readonly content?: ContentRules<Content>;
  },
): Game<StateOf<Declared, Content, TabletopEvent>, DefaultView & View> {
  return complete(definition as unknown as Definition) as never;
}
