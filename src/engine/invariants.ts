// What must hold of a match: the engine's own promises, its systems' and then its game's.
import type { Match } from './match.ts';
import { firstOutOfRange } from './state/compare.ts';

/** Brings fields that mirror others back in line after an edit. */
export function repair({ state, game, arena }: Match): void {
  const repairSystems = (): void => {
    for (const system of arena.layout.systems) system.afterEdit?.(state);
  };
  // The game's repair relies on the systems' fields, and may move things in its turn.
  repairSystems();
  game.afterEdit?.(state);
  repairSystems();
}

/** The first invariant that is broken. The systems' come first, so the game's can rely on them. */
export function findBrokenInvariant({ state, game, arena }: Match): string | undefined {
  for (const system of arena.layout.systems) {
    const violation = system.findViolation?.(state);
    if (violation !== undefined) return violation;
  }
  return game.findViolation?.(state);
}

export function findViolation(match: Match): string | undefined {
  const { state, seat } = match;
  const violation =
    firstOutOfRange(match.arena) ?? state.flow.findViolation() ?? findBrokenInvariant(match);
  if (violation !== undefined || match.over) return violation;
  const { stage } = state.flow;
  if (stage.seat === undefined) return `${stage.name} is not a stage that prompts`;
  if (seat < 0 || seat >= state.shape.seats) return `${stage.name} prompts no seat`;
  return match.legal().length > 0
    ? undefined
    : `seat ${seat} has no legal command at ${stage.name}`;
}
