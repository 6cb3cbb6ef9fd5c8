// The bot behind `easy`, `normal` and `hard`. It remembers nothing: at each command it plans the
// rest of the turn afresh, and points already in hand keep it to the plan that raised them.
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot, SeatContext } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { Moment, Phase, Point, Standing } from '../content/terms.ts';
import { burn, buy, challenge, doNothing, explore, interact, leave } from '../rules/turn/actions.ts';
import { chooseCard, chooseColour } from '../rules/effects/choices.ts';
import { block, nextStep, strike } from '../rules/combat/fight.ts';
import { enemyOf, isStanding } from '../rules/combat/foes.ts';
import { here } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import { endMovement, reveal, stepTo } from '../rules/map/movement.ts';
import { isFight, momentOf, phaseOf } from '../rules/turn/phases.ts';
import { beginRest } from '../rules/turn/rest.ts';
import type { State } from '../rules/state.ts';
import { pickAsset, pickBest, pickColour, playSpare, rest, tidy, weakestCard } from './chores.ts';
import { TurnPlanner } from './turn-search.ts';
import { noNeeds, Purse } from './payment-solver.ts';
import { kindledColour, nextPayment } from './payment-commands.ts';
import { Fate, HOPELESS, Tactics } from './fight-solver.ts';
import type { Temperament } from './config.ts';
import { assetsOf } from './playables.ts';
import { Values } from './evaluator.ts';

const NO_NEEDS = noNeeds();

export class Planner implements Bot<State> {
  private readonly values = new Values();
  private readonly purse = new Purse();
  private readonly tactics = new Tactics(this.purse, this.values);
  private readonly turn = new TurnPlanner(this.purse, this.values, this.tactics);

  constructor(private readonly temperament: Temperament) {}

  choose(context: SeatContext<State>): Command {
    const match = context.liveMatch();
    const { state } = match;
    const { whim } = this.temperament;
    this.turn.traceDecision = match.traceDecision;
    switch (state.flow.stage.step.name) {
      case 'turn':
        if (phaseOf(state) === Phase.ended)
          return tidy(match, this.values.assess(state, this.temperament));
        this.think(state, 0);
        return this.travel(match);
      case 'fight':
        this.think(state, 0);
        return this.fight(match);
      case 'interaction':
        this.think(state, 0);
        return this.trade(match);
      case 'rest':
        return rest(match);
      case 'colourChoice':
        return this.colour(match);
      case 'cardChoice':
        return match.command(chooseCard, weakestCard(state).card?.index);
      case 'offerChoice':
        return pickAsset(match, assetsOf(state.content).cards, whim, context.dice);
      case 'skillChoice':
        return pickAsset(match, assetsOf(state.content).skills, whim, context.dice);
      default:
        return pickBest(match, (hex) => roamerAt(state, hex).fame);
    }
  }

  /** Plans the rest of the turn, and leaves the cards that it takes in the purse. */
  private think(state: State, kindled: number): void {
    const { purse, turn, tactics } = this;
    const moment = momentOf(state);
    purse.load(state, this.values.assess(state, this.temperament), kindled);
    if (isFight(moment)) {
      tactics.clear();
      for (let place = 0; place < state.fight.size; place++) {
        const foe = state.foes[place];
        if (!isStanding(state, foe)) continue;
        const isHarmless = moment === Moment.attack || state.foe.standing[foe] === Standing.blocked;
        tactics.add(
          state,
          enemyOf(state, foe),
          state.foe.hex[foe],
          state.foe.isWalled[foe] === 1,
          isHarmless,
        );
      }
      const gain = tactics.solve(state, moment, 0, HOPELESS);
      turn.traceDecision?.('the best way through this fight, less its cards and wounds', gain);
      purse.cover(tactics.needs);
    } else if (moment === Moment.interaction) {
      turn.bargain(state, state.content.sites[state.interaction.site], 0);
      purse.cover(turn.ware === undefined ? NO_NEEDS : turn.wareNeeds);
    } else if (moment === Moment.movement || moment === Moment.action) turn.plan(state);
    else purse.cover(NO_NEEDS);
  }

  private travel(match: Match<State>): Command {
    const { state } = match;
    const { purse, turn, values } = this;
    if (turn.aim === 'rest') return match.command(beginRest);
    const spare = playSpare(match, purse, values, Moment.movement);
    if (spare !== NONE && phaseOf(state) === Phase.movement) return spare;
    const payment = nextPayment(match, purse, Point.move);
    if (payment !== NONE) return payment;
    if (turn.goal !== here(state)) return match.command(stepTo, state.paths.pathTo(turn.goal)[0]);
    switch (turn.aim) {
      case 'reveal':
        return match.command(reveal, turn.target);
      case 'challenge':
        return match.command(challenge, turn.target);
      case 'explore':
        return match.command(explore);
      case 'burn':
        return match.command(burn);
      case 'interact':
        return match.command(interact);
      default: {
        const action = playSpare(match, purse, values, Moment.action);
        if (action === NONE) return match.command(doNothing);
        return phaseOf(state) === Phase.movement ? match.command(endMovement) : action;
      }
    }
  }

  private fight(match: Match<State>): Command {
    const { state } = match;
    const { step, size } = state.fight;
    const payment =
      step === 'ranged'
        ? nextPayment(match, this.purse, Point.ranged, Point.siege)
        : nextPayment(match, this.purse, Point[step === 'block' ? 'block' : 'attack']);
    if (payment !== NONE) return payment;
    for (let place = 0, planned = 0; place < size; place++) {
      if (!isStanding(state, state.foes[place])) continue;
      const fate = this.tactics.fates[planned++];
      if (step === 'block') {
        if (fate === Fate.blocked || fate === Fate.blockedAndSlain)
          return match.command(block, place + 1);
      } else if (fate === (step === 'ranged' ? Fate.shot : Fate.slain))
        return match.command(strike, place + 1);
    }
    return match.command(nextStep);
  }

  private trade(match: Match<State>): Command {
    const { ware } = this.turn;
    if (ware === undefined) return match.command(leave);
    const payment = nextPayment(match, this.purse, Point.influence);
    return payment === NONE ? match.command(buy, ware.script.lead) : payment;
  }

  private colour(match: Match<State>): Command {
    const { of, left } = match.state.colourChoice;
    if (of === 'crystal') return pickColour(match);
    this.think(match.state, left);
    const wanted = kindledColour(this.purse);
    return wanted === NONE ? pickColour(match) : match.command(chooseColour, wanted);
  }
}
