import {
  type Entity,
  listed,
  type Match,
  NONE,
  plural,
  type Seat,
  type SeatContext,
} from 'turnwright';
import { chanceOf } from '../rules/cards.ts';
import { revealedCard } from '../rules/chance.ts';
import { couldHold } from '../rules/items/inventory.ts';
import { offeredBy } from '../rules/items/trading.ts';
import { classOf, isDown, playerAfter, seatOf } from '../rules/players.ts';
import type { ByStage, State } from '../rules/state.ts';
import type { PromptKind, PromptView } from '../view.ts';
import { arrangingOf } from './arranging.ts';
import { choicesOf } from './choices.ts';
import { itemName } from './labels.ts';
import { isRoutineChallenge, isRoutineWindow } from './routine.ts';

const activeName = (state: State): string => classOf(state, state.turn.player).name;

/** Short, since in hot-seat the top bar has room for about 30 letters after the name. */
const PROMPTS: ByStage<[kind: PromptKind, text: string | ((state: State) => string)]> = {
  'turn.plan': [
    'plan',
    (state) =>
      isDown(state, state.turn.player) ? 'you are down, and must Sleep' : 'Roll or Sleep',
  ],
  'turn.askChallenge': ['challenge', (state) => `challenge ${activeName(state)}?`],
  'turn.lastPlays': ['window', 'play a card, or end the turn?'],
  'move.branch': ['branch', ({ move }) => `pick a path, ${plural(move.left, 'step')} to go`],
  'aboutToResolveTile.window': ['window', 'play a card, or stay here?'],
  'trapFound.decide': ['other', 'there is a Trap here'],
  'ambushed.decide': ['other', (state) => `${activeName(state)} is in your Ambush`],
  'chanceRevealed.react': [
    'reaction',
    (state) => `Anyone react to ${chanceOf(state, revealedCard(state)).name.replace(/!$/, '')}?`,
  ],
  'duelOffered.answer': [
    'other',
    (state) => `${classOf(state, state.duelOffered.attacker).name} challenges you`,
  ],
  'theft.choose': ['items', 'give up one item'],
  'arrangement.arrange': ['arrange', 'arrange your items'],
  'trade.draft': ['trade', 'click the items to trade'],
  'trade.answer': ['trade', (state) => `${activeName(state)} proposes a trade`],
  'fight.round': ['combat', 'fight or retreat'],
  'fight.afterDice': ['combat', 'keep these dice, or retreat'],
  'duel.decide': ['combat', 'fight or retreat'],
  'duel.afterDice': ['combat', 'keep these dice, or retreat'],
  'duel.reroll': ['other', 're-roll, or take the hit?'],
  'duel.loot': ['items', "take any of the loser's items"],
  'overCapacityCheck.shed': ['shed', 'stow or drop what does not fit'],
  'overCapacityCheck.pick': ['items', 'pick up a dropped item?'],
};

function termsOfTrade(state: State, viewer: Seat): string {
  const termsFor = (giver: Entity): string => {
    const items = offeredBy(state, giver).map((card) => itemName(state, card, viewer));
    return `${classOf(state, giver).name} gives ${listed(items) || 'nothing'}.`;
  };
  return `${termsFor(state.turn.player)} ${termsFor(state.trade.partner)}`;
}

/** The seat that is being asked to react, and those that will be if it does not. */
function reactorsOf(state: State): Seat[] {
  return state.players
    .map((_, places) => playerAfter(state, state.turn.player, places))
    .slice(state.chanceRevealed.asked - 1)
    .filter((player) => couldHold(state, player, 'charm'))
    .map((player) => seatOf(state, player));
}

function isRoutine(match: Match<State>, kind: PromptKind, viewer: Seat): boolean {
  if (viewer !== match.seat && viewer !== NONE) return false;
  if (kind === 'window') return isRoutineWindow(match.state, viewer);
  if (kind === 'challenge') return isRoutineChallenge(match.state);
  return (kind === 'items' || kind === 'shed') && viewer !== NONE && match.legal().length === 1;
}

export function promptView(context: SeatContext<State>, viewer: Seat): PromptView | undefined {
  const match = context.liveMatch();
  if (match.over) return undefined;
  const { state, seat } = match;
  const { stage, instance } = state.flow;
  const wording = PROMPTS[stage.name];
  if (wording === undefined) throw new Error(`The view has no words for ${stage.name}`);
  const [kind, text] = wording;
  return {
    kind,
    seat,
    text: typeof text === 'string' ? text : text(state),
    instance,
    choices: choicesOf(context, viewer),
    isRoutine: isRoutine(match, kind, viewer),
    terms: kind === 'trade' ? termsOfTrade(state, viewer) : undefined,
    reactors: kind === 'reaction' ? reactorsOf(state) : [],
    arranging: kind === 'arrange' && viewer === seat ? arrangingOf(match) : undefined,
  };
}
