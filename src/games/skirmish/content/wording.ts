// Rules put into words from the data, so that help and tooltips follow a designer's changes.
import { capitalize, plural, sentences, signed } from 'turnwright';
import type { Ability, Effect, Objective, Status, Terrain } from './compile.ts';

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'damage':
      return `a hit of power ${effect.power}`;
    case 'heal':
      return `heals ${effect.amount}`;
    case 'status':
      return effect.status.name;
    case 'cleanse':
      return 'sheds harmful statuses';
    case 'push':
      return 'pushes 1 square';
    case 'pull':
      return 'pulls 1 square';
    case 'ct':
      return `${signed(effect.amount)} CT after this turn`;
    case 'step':
      return 'one free step on the same level';
    case 'spikes':
      return `the next unit to enter loses ${effect.damage} HP`;
    case 'smoke':
      return `blocks sight for ${plural(effect.ticks, 'tick')}`;
  }
}

const AIMED_AT: Readonly<Record<Ability['aim'], string>> = {
  foe: 'a foe',
  ally: 'an ally',
  unit: 'any unit',
  empty: 'an empty square',
  square: 'a square',
  self: 'self',
};

function targetText({ aim, area, nearest }: Ability): string {
  if (area !== undefined) {
    const who = { foes: 'Every foe', allies: 'Every ally', all: 'Everyone' }[area.hits];
    return `${who} within ${area.radius}${aim === 'self' ? '' : ` of ${AIMED_AT[aim]}`}`;
  }
  if (aim === 'ally') return nearest === 0 ? 'Self or an ally' : 'Another ally';
  return capitalize(AIMED_AT[aim]);
}

export function abilityText(ability: Ability): string {
  // Every step goes to the one square that is aimed at, so only the first is taken.
  const firstStep = ability.effects.findIndex(({ kind }) => kind === 'step');
  const effects = ability.effects.filter(({ kind }, at) => kind !== 'step' || at === firstStep);
  return sentences(
    `${targetText(ability)}: ${effects.map(effectText).join(', ')}.`,
    ability.needsLine && ability.farthest > 1 && 'Needs a straight line.',
    ...ability.barredBy.map(({ name }) => `Not while ${name}.`),
  );
}

export function statusText(status: Status): string {
  const lasts =
    status.lasts === 'until-next-turn' ? 'until its next turn' : plural(status.lasts, 'tick');
  return sentences(
    status.halvesDamage && 'Takes half damage.',
    status.immovable && 'Cannot be pushed or pulled.',
    status.strikesBack && 'Strikes back once in each enemy turn.',
    status.damagePerTick > 0 && `Loses ${status.damagePerTick} HP a tick.`,
    status.stepCost !== 0 && `Steps cost ${signed(status.stepCost)}.`,
    status.speed !== 0 && `Speed ${signed(status.speed)}.`,
    status.damageTaken !== 0 && `Hits on it deal ${signed(status.damageTaken)}.`,
    status.damageToOthers !== 0 &&
      `Deals ${signed(status.damageToOthers)} to all but whoever caused this.`,
    status.absorbs > 0 && `Absorbs ${status.absorbs} of a hit.`,
    `Lasts ${lasts}${status.endsOnHit ? ', or one hit' : ''}.`,
  );
}

export function terrainText(terrain: Terrain): string {
  const climb =
    terrain.high && terrain.climbCost !== terrain.stepCost ? `, ${terrain.climbCost} to climb` : '';
  return sentences(
    terrain.passable ? `Step ${terrain.stepCost}${climb}.` : 'Impassable.',
    terrain.cover > 0 && `Cover ${terrain.cover}.`,
    terrain.blocksSight && 'Blocks sight.',
    terrain.stopsPushGently && 'Stops a push harmlessly.',
    ...terrain.quenches.map(({ name }) => `Ends ${name}.`),
  );
}

/** `scale` stretches a count to the size of the battle. */
export function objectiveText(objective: Objective, scale: (count: number) => number): string {
  switch (objective.kind) {
    case 'rout':
      return 'Fell the whole enemy squad.';
    case 'captain':
      return 'Each side marks a captain. Fell theirs to win.';
    case 'beacons':
      return `End Turn on a beacon to own it. Each scores 1 a tick; first to ${scale(objective.target)} wins.`;
    case 'hold':
      return `Blue must still stand after tick ${scale(objective.ticks)}. Red wins by an End Turn on the flag.`;
  }
}
