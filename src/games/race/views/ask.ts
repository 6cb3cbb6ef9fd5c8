import { firstOf, LEGAL } from '../../../engine/flow/verbs.ts';
import type { SeatContext } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import type { Seat } from '../../../engine/state/fields.ts';
import { DEALINGS } from '../bots/dealings.ts';
import { chanceOf } from '../rules/cards.ts';
import { revealedCard } from '../rules/chance.ts';
import { hasDraft } from '../rules/items/arranging.ts';
import { couldHold } from '../rules/items/inventory.ts';
import { checkInstinct, checkLamp, willResolve } from '../rules/movement/arrival.ts';
import { checkAmbush, checkGround } from '../rules/movement/hazards.ts';
import { classOf, isDown, nodeUnder } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import type { Ask, AskKind } from '../view.ts';
import { choicesOf } from './choices.ts';

const activeName = (state: State): string => classOf(state, state.turn.player).name;

const ASKS: Readonly<Record<string, [kind: AskKind, text: string | ((state: State) => string)]>> = {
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

/** Before a tile that does nothing, a Trap or an Ambush can as well wait for the end of the turn. */
function isTimeToLay(state: State, isBeforeTile: boolean): boolean {
  const { type } = nodeUnder(state, state.turn.player);
  return !isBeforeTile || (willResolve(state) && ['enemy', 'chance', 'treasure'].includes(type));
}

/** Whether, for all that the table knows, the window could offer more than a potion. */
function mightMatter(state: State, isBeforeTile: boolean): boolean {
  const { player } = state.turn;
  const mayLay =
    (couldHold(state, player, 'trap') && checkGround(state, state.trapAt) === LEGAL) ||
    checkAmbush(state) === LEGAL;
  if (mayLay && isTimeToLay(state, isBeforeTile)) return true;
  return (
    isBeforeTile &&
    (couldHold(state, player, 'blink') ||
      (couldHold(state, player, 'lamp') && checkLamp(state) === LEGAL) ||
      (state.aboutToResolveTile.mayStep && checkInstinct(state, 0) === LEGAL))
  );
}

function matters(match: Match<State>, isBeforeTile: boolean): boolean {
  const laying = isTimeToLay(match.state, isBeforeTile) ? ['trap', 'ambush'] : [];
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
    const command = DEALINGS['arrangement.arrange'](world);
    name = world.nameOf(command);
    commands.push(world.write(command));
    if (name === 'put') world.play(command);
  }
  return commands;
}

export function askOf(context: SeatContext<State>, viewer: Seat): Ask | undefined {
  const match = context.liveMatch();
  if (match.over) return undefined;
  const { state } = match;
  const { stage, instance } = state.flow;
  const [kind, text] = ASKS[stage.name];
  const isAsked = viewer === match.seat;
  const isBeforeTile = stage.step.name === 'aboutToResolveTile';
  return {
    kind,
    text: typeof text === 'string' ? text : text(state),
    instance,
    choices: isAsked ? choicesOf(match) : [],
    bestFit:
      kind === 'arrange' && isAsked && !hasDraft(state)
        ? bestFit(context.sampleWorld())
        : undefined,
    isRoutine: kind === 'window' && isAsked && !matters(match, isBeforeTile),
    isPubliclyRoutine: kind === 'window' && !mightMatter(state, isBeforeTile),
  };
}
