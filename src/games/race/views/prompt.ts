import { firstOf, LEGAL } from '../../../engine/flow/verbs.ts';
import type { SeatContext } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import type { Seat } from '../../../engine/state/fields.ts';
import { arrangeItems } from '../bots/item-policies.ts';
import { chanceOf } from '../rules/cards.ts';
import { revealedCard } from '../rules/chance.ts';
import { hasDraft } from '../rules/items/arranging.ts';
import { couldHold } from '../rules/items/inventory.ts';
import { checkLamp, willResolve } from '../rules/movement/arrival.ts';
import { checkAmbush, checkMayLay } from '../rules/movement/hazards.ts';
import { checkInstinct } from '../rules/movement/instinct.ts';
import { classOf, isDown, nodeUnder } from '../rules/players.ts';
import type { ByStage, State } from '../rules/state.ts';
import type { PromptKind, PromptView } from '../view.ts';
import { choicesOf } from './choices.ts';

const activeName = (state: State): string => classOf(state, state.turn.player).name;

const PROMPTS: ByStage<[kind: PromptKind, text: string | ((state: State) => string)]> = {
  'turn.plan': [
    'plan',
    (state) =>
      isDown(state, state.turn.player) ? 'you are down, and must Sleep' : 'Roll or Sleep',
  ],
  'turn.askChallenge': ['challenge', (state) => `duel ${activeName(state)} before they leave?`],
  'turn.lastPlays': ['window', 'anything to play before the turn ends?'],
  'move.branch': ['branch', ({ move }) => `pick a path, with ${move.left} to go`],
  'aboutToResolveTile.window': ['window', 'anything to play before this tile resolves?'],
  'trapFound.decide': ['other', 'there is a Trap here'],
  'ambushed.decide': ['other', (state) => `${activeName(state)} has walked into your Ambush`],
  'chanceRevealed.react': [
    'reaction',
    (state) => `cancel ${chanceOf(state, revealedCard(state)).name}`,
  ],
  'duelOffered.answer': [
    'other',
    (state) => `${classOf(state, state.duelOffered.attacker).name} challenges you`,
  ],
  'theft.choose': ['items', 'give up one item'],
  'arrangement.arrange': ['arrange', 'arrange your items to fit the new ones'],
  'trade.draft': ['items', 'click the items to give and to ask for'],
  'trade.answer': ['other', (state) => `${activeName(state)} proposes a trade`],
  'fight.round': ['combat', 'fight or retreat'],
  'fight.afterDice': ['combat', 'stand by these dice, or retreat'],
  'duel.decide': ['combat', 'fight or retreat'],
  'duel.afterDice': ['combat', 'stand by these dice, or retreat'],
  'duel.reroll': ['other', 'you are hit; re-roll your Defense?'],
  'duel.loot': ['items', "take any of the loser's items"],
  'overCapacityCheck.shed': ['items', 'stow or drop what does not fit'],
  'overCapacityCheck.pick': ['items', 'pick up a dropped item?'],
};

function isBeforeTile(state: State): boolean {
  return state.flow.stage.step.name === 'aboutToResolveTile';
}

/** Before a tile that does nothing, a Trap or an Ambush can as well wait for the end of the turn. */
function isTimeToLay(state: State): boolean {
  const { type } = nodeUnder(state, state.turn.player);
  return (
    !isBeforeTile(state) || (willResolve(state) && ['enemy', 'chance', 'treasure'].includes(type))
  );
}

/** Whether, as far as everybody knows, the window could offer more than a potion. */
function mightMatter(state: State): boolean {
  const { player } = state.turn;
  const mayLay =
    (couldHold(state, player, 'trap') && checkMayLay(state, state.trapAt) === LEGAL) ||
    checkAmbush(state) === LEGAL;
  if (mayLay && isTimeToLay(state)) return true;
  return (
    isBeforeTile(state) &&
    (couldHold(state, player, 'blink') ||
      (couldHold(state, player, 'lamp') && checkLamp(state) === LEGAL) ||
      (state.aboutToResolveTile.mayStep && checkInstinct(state, 0) === LEGAL))
  );
}

function matters(match: Match<State>): boolean {
  const laying = isTimeToLay(match.state) ? ['trap', 'ambush'] : [];
  return match.legal().some((command) => {
    const name = match.nameOf(command);
    const power = name === 'play' ? match.state.content.treasures[firstOf(command)].power : name;
    return ['lamp', 'blink', 'step', ...laying].includes(power ?? '');
  });
}

/** What a bot would do with the items, tried on a sampled copy. */
function bestFit(world: Match<State>): string[] {
  const commands: string[] = [];
  for (let name = 'put'; name === 'put'; ) {
    const command = arrangeItems(world);
    name = world.nameOf(command);
    commands.push(world.write(command));
    if (name === 'put') world.play(command);
  }
  return commands;
}

export function promptView(context: SeatContext<State>, viewer: Seat): PromptView | undefined {
  const match = context.liveMatch();
  if (match.over) return undefined;
  const { state } = match;
  const { stage, instance } = state.flow;
  const wording = PROMPTS[stage.name];
  if (wording === undefined) throw new Error(`The view has no words for ${stage.name}`);
  const [kind, text] = wording;
  const isAsked = viewer === match.seat;
  return {
    kind,
    text: typeof text === 'string' ? text : text(state),
    instance,
    choices: isAsked ? choicesOf(match) : [],
    bestFit:
      kind === 'arrange' && isAsked && !hasDraft(state)
        ? bestFit(context.sampleWorld())
        : undefined,
    isRoutine: kind === 'window' && isAsked && !matters(match),
    isPubliclyRoutine: kind === 'window' && !mightMatter(state),
  };
}
