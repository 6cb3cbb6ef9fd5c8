// What cards, skills, wares, rewards and levels do. Every effect falls on the active hero.
import { call, type EffectHandlers, finish, NONE, type Procedure, runEffects } from 'turnwright';
import type { Script } from '../../content/compile.ts';
import { COLOURS, Point, Standing, Supply } from '../../content/enums.ts';
import { type Effect, MAX_AMOUNT } from '../../content/schema.ts';
import { drawInTurn, handOf, heal } from '../cards/piles.ts';
import { blockFoe } from '../combat/foes.ts';
import { activeSeat, gainCrystals } from '../heroes.ts';
import type { State } from '../state.ts';
import { gainPoints } from '../turn/phases.ts';
import { askForCard, askForRoamer, gainFrom, offerSkills } from './choices.ts';

const handlers: EffectHandlers<State, Effect> = {
  move: (state, { amount }) => gainPoints(state, Point.move, amount),
  influence: (state, { amount }) => gainPoints(state, Point.influence, amount),
  ranged: (state, { amount }) => gainPoints(state, Point.ranged, amount),
  siege: (state, { amount }) => gainPoints(state, Point.siege, amount),
  block: (state, { amount }) => gainPoints(state, Point.block, amount),
  attack: (state, { amount }) => gainPoints(state, Point.attack, amount),
  heal: (state, { amount }) => heal(state, handOf(state), amount),
  cure(state) {
    heal(state, handOf(state), MAX_AMOUNT);
    heal(state, state.discards[activeSeat(state)], MAX_AMOUNT);
  },
  draw: (state, { amount }) => drawInTurn(state, amount),
  discard: (state) => askForCard(state, 'discard'),
  remove: (state) => askForCard(state, 'remove'),
  mana: (state, { amount }) => call(state.colourChoice, { of: 'mana', left: amount }),
  crystal: (state, { amount }) => call(state.colourChoice, { of: 'crystal', left: amount }),
  hoard(state, { amount }) {
    for (const colour of COLOURS.keys()) gainCrystals(state, colour, amount);
  },
  ease({ turn }, { amount, least }) {
    turn.easedTo = turn.eased > 0 ? Math.min(turn.easedTo, least) : least;
    turn.eased += amount;
  },
  pave({ turn }, { cost }) {
    turn.pavedTo = turn.pavedTo > 0 ? Math.min(turn.pavedTo, cost) : cost;
  },
  'block-all'(state) {
    for (const foe of state.foes)
      if (state.foe.standing[foe] === Standing.fighting) blockFoe(state, foe);
  },
  smite: (state, { range, armour = MAX_AMOUNT }) => askForRoamer(state, range, armour),
  advanced: (state) => gainFrom(state, Supply.advanced),
  spell: (state) => gainFrom(state, Supply.spell),
  artifact: (state) => gainFrom(state, Supply.artifact),
  skill: offerSkills,
};

/** An effect that has no amount counts as one. */
export function amountOf(effect: Effect): number {
  return 'amount' in effect ? effect.amount : 1;
}

/** Commands name an option or a ware by its first effect. `NONE` if no such one is in the list. */
export function indexOfLead(list: readonly { readonly script: Script }[], lead: number): number {
  for (let index = 0; index < list.length; index++)
    if (list[index].script.lead === lead) return index;
  return NONE;
}

export function resolve(state: State, script: Script): void {
  call(state.resolution);
  state.resolution.script = script.index;
}

export const resolution: Procedure<State, 'resolution'> = {
  resolve: runEffects({
    cursor: (state: State) => state.resolution,
    effects: (state: State) => state.content.scripts[state.resolution.script].effects,
    handlers,
    afterwards: 'done',
  }),
  done: (state) => finish(state.resolution),
};
