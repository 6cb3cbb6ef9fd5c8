import { isInPool, NOBODY, NONE } from 'turnwright';
import { holderOf, turnFaceUp } from 'turnwright/systems';
import { Phase, Point } from '../content/enums.ts';
import { checkCanStand } from './map/movement.ts';
import type { State } from './state.ts';
import { phaseOf } from './turn/phases.ts';

function turnViolation(state: State): string | undefined {
  const { turn, fight, interaction, points } = state;
  if (state.heroes.some((hero) => hero !== turn.hero && state.hero.turnPhase[hero] !== Phase.ended))
    return 'a waiting hero is not in the ended phase';
  if (turn.hero === NOBODY) return undefined;
  const phase = phaseOf(state);
  if (phase !== Phase.movement && points[Point.move] !== 0) return 'Move has outlasted movement';
  const isActing = fight.step !== 'none' || interaction.site !== NONE;
  if (isActing && phase !== Phase.action) return 'an action is under way outside the action phase';
  const { name } = state.flow.stage;
  if (name === 'turn.play' && phase !== Phase.movement && phase !== Phase.action)
    return 'the turn awaits an action, but its phase has passed that';
  if (name === 'rest.choose' && phase !== Phase.resting)
    return 'a rest is under way outside the resting phase';
  return name === 'turn.tidy' && phase !== Phase.ended
    ? 'the turn is closing before it has ended'
    : undefined;
}

export function findViolation(state: State): string | undefined {
  if (state.cards.some((card) => state.card.kind[card] === NONE)) return 'a card has no kind';
  if (
    state.heroes.some(
      (hero) =>
        state.position.tile[hero] === NONE || checkCanStand(state, state.position.tile[hero]),
    )
  )
    return 'a hero stands where nobody can';
  if (state.heroes.some((hero) => state.hero.level[hero] > state.content.levels.length))
    return 'a hero is above the top level';
  return turnViolation(state);
}

/** A card that an edit takes from a face-down pile is turned up. */
export function afterEdit(state: State): void {
  for (const card of state.cards) {
    const pile = holderOf(state, card);
    if (!isInPool(state.decks, pile) && !isInPool(state.supplies, pile)) turnFaceUp(state, card);
  }
}
