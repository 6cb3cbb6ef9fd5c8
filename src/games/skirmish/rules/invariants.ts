import { type Entity, isInPool, NOBODY, NONE } from 'turnwright';
import { anyStatus, CT_READY, startCharging } from 'turnwright/systems';
import type { State } from './state.ts';
import { classOf, isStanding, removeFromPlay, terrainAt, tileOf } from './units.ts';

function unitViolation(state: State, unit: Entity): string | undefined {
  const tile = tileOf(state, unit);
  const spikesAt = state.unit.spikesAt[unit];
  if (state.unit.class[unit] === NONE) return 'has no class';
  if (state.unit.hp[unit] > classOf(state, unit).hp) return 'has more HP than its class';
  if (spikesAt !== NONE && state.spikes[spikesAt] !== unit) return 'has lost track of its spikes';
  if (isStanding(state, unit) !== (tile !== NONE)) return 'must be on the map just while it has HP';
  if (isStanding(state, unit) !== (state.ct.charging[unit] === 1))
    return 'must charge while it stands';
  if (tile === NONE) return undefined;
  const ground = terrainAt(state, tile);
  if (!ground.passable) return 'stands on impassable ground';
  const status = anyStatus(state, unit, ground.quenches);
  return status && `cannot be ${status.name} in ${ground.name}`;
}

/** R1 and R3, for as long as a turn is open. */
function turnViolation(state: State): string | undefined {
  const { unit, budget, remaining } = state.turn;
  if (state.match.over || state.flow.stage.name !== 'turn.act') return undefined;
  if (!isInPool(state.units, unit) || !isStanding(state, unit)) return 'nobody is taking this turn';
  if (budget !== CT_READY + state.unit.bank[unit])
    return `the budget must be ${CT_READY} plus the bank`;
  if (state.ct.meter[unit] !== CT_READY) return `the acting unit's CT must be ${CT_READY}`;
  return remaining > budget ? 'more is left than the budget allows' : undefined;
}

export function findViolation(state: State): string | undefined {
  if (state.field.objective === NONE) return 'there is no objective';
  if (state.terrain.includes(NONE)) return 'a square has no terrain';
  for (const [index, unit] of state.units.entries()) {
    const found = unitViolation(state, unit);
    if (found !== undefined) return `units[${index}] ${found}`;
  }
  if (state.spikes.some((owner, tile) => owner !== NOBODY && state.unit.spikesAt[owner] !== tile)) {
    return 'spikes lie where nobody laid them';
  }
  return turnViolation(state);
}

/** Lets an edit give a unit's tile, HP or spikes alone, without the fields that follow from them. */
export function afterEdit(state: State): void {
  state.spikes.fill(NOBODY);
  for (const unit of state.units) {
    const { hp, spikesAt } = state.unit;
    if (spikesAt[unit] !== NONE) state.spikes[spikesAt[unit]] = unit;
    if (state.unit.class[unit] !== NONE) hp[unit] = Math.min(hp[unit], classOf(state, unit).hp);
    if (!isStanding(state, unit)) removeFromPlay(state, unit);
    else if (!state.ct.charging[unit]) startCharging(state, unit, state.ct.meter[unit]);
  }
}
