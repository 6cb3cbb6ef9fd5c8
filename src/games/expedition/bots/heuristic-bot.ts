// The bot behind `easy`, `normal` and `hard`. It remembers nothing: at each command it searches the
// rest of the turn afresh, and points already in hand keep it to the choice that raised them.
import { type Bot, type Command, type Match, NONE, type SeatContext } from 'turnwright';
import { Moment, Phase, Point } from '../content/enums.ts';
import { block, nextStep, strike } from '../rules/combat/fight.ts';
import { isStanding } from '../rules/combat/foes.ts';
import { chooseCard, chooseColour } from '../rules/effects/choices.ts';
import { here } from '../rules/heroes.ts';
import { endMovement, reveal, stepTo } from '../rules/map/movement.ts';
import type { State } from '../rules/state.ts';
import { burn, challenge, doNothing, explore, interact } from '../rules/turn/actions.ts';
import { buy, leave } from '../rules/turn/interaction.ts';
import { isFight, momentOf, phaseOf } from '../rules/turn/phases.ts';
import { beginRest } from '../rules/turn/rest.ts';
import type { BotConfig } from './config.ts';
import { restCommand, tidyCommand, weakestCard } from './discards.ts';
import { Evaluator } from './evaluator.ts';
import { FightSolver, NO_SOLUTION, Outcome } from './fight-solver.ts';
import { nextPayment, pendingManaColour } from './payment-commands.ts';
import { emptyNeeds, PaymentSolver } from './payment-solver.ts';
import { pickColour, pickPlayable, pickRoamer } from './picks.ts';
import { playablesOf } from './playables.ts';
import { spareCommand } from './spare-cards.ts';
import { TurnSearch } from './turn-search.ts';

const NO_NEEDS = emptyNeeds();

export class HeuristicBot implements Bot<State> {
  private readonly evaluator = new Evaluator();
  private readonly paymentSolver = new PaymentSolver();
  private readonly fightSolver = new FightSolver(this.paymentSolver, this.evaluator);
  private readonly turnSearch = new TurnSearch(
    this.paymentSolver,
    this.evaluator,
    this.fightSolver,
  );

  constructor(private readonly config: BotConfig) {}

  choose(context: SeatContext<State>): Command {
    const match = context.liveMatch();
    const { state } = match;
    const { pickNoise } = this.config;
    this.turnSearch.traceDecision = match.traceDecision;
    switch (state.flow.stage.step.name) {
      case 'turn':
        if (phaseOf(state) === Phase.ended) return tidyCommand(match, this.config);
        this.solve(state);
        return this.turnCommand(match);
      case 'fight':
        this.solve(state);
        return this.fightCommand(match);
      case 'interaction':
        this.solve(state);
        return this.tradeCommand(match);
      case 'rest':
        return restCommand(match);
      case 'colourChoice':
        return this.colourCommand(match);
      case 'cardChoice':
        return match.command(chooseCard, weakestCard(state)?.card?.index);
      case 'offerChoice':
        return pickPlayable(match, playablesOf(state.content).cards, pickNoise, context.dice);
      case 'skillChoice':
        return pickPlayable(match, playablesOf(state.content).skills, pickNoise, context.dice);
      case 'roamerChoice':
        return pickRoamer(match);
      default:
        throw new Error(`The bot has no answer at ${state.flow.stage.name}`);
    }
  }

  /** Searches the rest of the turn, and leaves the cards that it takes in the payment solver. */
  private solve(state: State, pendingMana = 0): void {
    const { paymentSolver, turnSearch, fightSolver } = this;
    const moment = momentOf(state);
    paymentSolver.load(state, this.evaluator.update(state, this.config), pendingMana);
    if (isFight(moment)) {
      fightSolver.clear();
      for (let index = 0; index < state.fight.size; index++)
        if (isStanding(state, state.foes[index])) fightSolver.addFoe(state, state.foes[index]);
      const gain = fightSolver.solve(state, moment, 0, NO_SOLUTION);
      turnSearch.traceDecision?.(
        'the best way through this fight, less its cards and wounds',
        gain,
      );
      paymentSolver.solve(fightSolver.needs);
    } else if (moment === Moment.interaction) {
      turnSearch.chooseWare(state, state.content.sites[state.interaction.site], 0);
      paymentSolver.solve(turnSearch.ware === undefined ? NO_NEEDS : turnSearch.wareNeeds);
    } else if (moment === Moment.movement || moment === Moment.action) turnSearch.search(state);
    else paymentSolver.solve(NO_NEEDS);
  }

  private turnCommand(match: Match<State>): Command {
    const { state } = match;
    const { paymentSolver, turnSearch, evaluator } = this;
    if (turnSearch.intent === 'rest') return match.command(beginRest);
    const spare = spareCommand(match, paymentSolver, evaluator, Moment.movement);
    if (spare !== NONE && phaseOf(state) === Phase.movement) return spare;
    const payment = nextPayment(match, paymentSolver, Point.move);
    if (payment !== NONE) return payment;
    if (turnSearch.destination !== here(state))
      return match.command(stepTo, state.paths.pathTo(turnSearch.destination)[0]);
    switch (turnSearch.intent) {
      case 'reveal':
        return match.command(reveal, turnSearch.target);
      case 'challenge':
        return match.command(challenge, turnSearch.target);
      case 'explore':
        return match.command(explore);
      case 'burn':
        return match.command(burn);
      case 'interact':
        return match.command(interact);
      default: {
        const action = spareCommand(match, paymentSolver, evaluator, Moment.action);
        if (action === NONE) return match.command(doNothing);
        return phaseOf(state) === Phase.movement ? match.command(endMovement) : action;
      }
    }
  }

  private fightCommand(match: Match<State>): Command {
    const { state } = match;
    const { step, size } = state.fight;
    const payment =
      step === 'ranged'
        ? nextPayment(match, this.paymentSolver, Point.ranged, Point.siege)
        : nextPayment(match, this.paymentSolver, Point[step === 'block' ? 'block' : 'attack']);
    if (payment !== NONE) return payment;
    for (let index = 0, solved = 0; index < size; index++) {
      if (!isStanding(state, state.foes[index])) continue;
      const outcome = this.fightSolver.outcomes[solved++];
      if (step === 'block') {
        if (outcome === Outcome.blocked || outcome === Outcome.blockedAndDefeated)
          return match.command(block, index + 1);
      } else if (outcome === (step === 'ranged' ? Outcome.shot : Outcome.defeated))
        return match.command(strike, index + 1);
    }
    return match.command(nextStep);
  }

  private tradeCommand(match: Match<State>): Command {
    const { ware } = this.turnSearch;
    if (ware === undefined) return match.command(leave);
    const payment = nextPayment(match, this.paymentSolver, Point.influence);
    return payment === NONE ? match.command(buy, ware.script.lead) : payment;
  }

  private colourCommand(match: Match<State>): Command {
    const { of, left } = match.state.colourChoice;
    if (of === 'crystal') return pickColour(match);
    this.solve(match.state, left);
    const wanted = pendingManaColour(this.paymentSolver);
    return wanted === NONE ? pickColour(match) : match.command(chooseColour, wanted);
  }
}
