// The prompts that the screen may answer by itself. Each is judged by what the viewer knows, so
// that in hot-seat a pause, or the lack of one, says nothing of a hidden card.

import { LEGAL, NOBODY, type Seat } from 'turnwright';
import { hasSeen } from 'turnwright/systems';
import type { Treasure } from '../content/compile.ts';
import { treasureOf } from '../rules/cards.ts';
import { nextReady } from '../rules/items/inventory.ts';
import { checkLamp, willResolve } from '../rules/movement/arrival.ts';
import { checkAmbush, checkMayLay } from '../rules/movement/hazards.ts';
import { checkInstinct } from '../rules/movement/instinct.ts';
import { isOnSanctuary, nodeUnder } from '../rules/players.ts';
import type { State } from '../rules/state.ts';

/** Every Treasure that, for all the viewer knows, the active player has ready. */
function possibleItems(state: State, viewer: Seat): Treasure[] {
  const { player } = state.turn;
  const items: Treasure[] = [];
  for (let card = nextReady(state, player, NOBODY); card; card = nextReady(state, player, card)) {
    const couldBe = ({ tier, store }: Treasure): boolean =>
      tier === state.card.tier[card] && store === 'bandolier';
    if (hasSeen(state, card, viewer)) items.push(treasureOf(state, card));
    else items.push(...state.content.treasures.filter(couldBe));
  }
  return items;
}

/** Whether a window offers nothing that could not as well wait for a fight or for the next window. */
export function isRoutineWindow(state: State, viewer: Seat): boolean {
  const { player } = state.turn;
  const items = possibleItems(state, viewer);
  const mayHold = (wanted: Treasure['power']): boolean =>
    items.some(({ power }) => power === wanted);
  const mayHeal = items.some(({ effects }) => effects.some(({ kind }) => kind === 'heal'));
  const mayLay =
    (mayHold('trap') && checkMayLay(state, state.trapAt) === LEGAL) || checkAmbush(state) === LEGAL;
  const [hp, { maxHp }] = [state.player.hp[player], state.content.rules];
  // Nobody can drink on another's turn, so the badly hurt are asked before theirs ends.
  if (state.flow.stage.name === 'turn.lastPlays') return !mayLay && !(mayHeal && hp <= maxHp / 2);
  const ahead = willResolve(state) ? nodeUnder(state, player).type : undefined;
  // A card that is drawn can take a drink away, or crowd it out.
  const drawsCard = ahead === 'chance' || ahead === 'treasure';
  return !(
    (mayLay && (drawsCard || ahead === 'enemy')) ||
    (mayHeal && drawsCard && hp < maxHp) ||
    (mayHold('blink') && ahead !== undefined && !isOnSanctuary(state, player)) ||
    (mayHold('lamp') && checkLamp(state) === LEGAL) ||
    (state.aboutToResolveTile.mayStep && checkInstinct(state, 0) === LEGAL)
  );
}

/** In the first round everybody shares Start, and would be asked at every turn. */
export function isRoutineChallenge(state: State): boolean {
  const isFirstRound = state.table.turns <= state.players.length;
  return isFirstRound && nodeUnder(state, state.turn.player).type === 'start';
}
