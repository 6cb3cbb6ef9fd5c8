// Playing items. Each prompt builds its own `play` verb from the plays that its moment allows.
import {
  call,
  type Entity,
  LEGAL,
  markUsed,
  member,
  NOBODY,
  type Verb,
  type Verdict,
} from 'turnwright';
import type { Power, Treasure } from '../../content/compile.ts';
import { discardTreasure, treasureOf } from '../cards.ts';
import { checkMayLay, lay } from '../movement/hazards.ts';
import { classOf, promptedPlayer, seatOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { nextReady, readyItem } from './inventory.ts';
import { type ItemPayload, logItem } from './transfers.ts';

export interface Play<Stage extends string = never> {
  check?(state: State): Verdict;
  apply(state: State, card: Entity): ReturnType<Verb<State, Stage>['apply']>;
}

/** By power. `effects` stands for any item that has no power, only a list of effects. */
export type Plays<Stage extends string> = Partial<Record<Power | 'effects', Play<Stage>>>;

export function playVerb<Stage extends string = never>(
  plays: Plays<NoInfer<Stage>>,
): Verb<State, NoInfer<Stage>> {
  const { effects: playEffects, ...byPower } = plays;
  const powers = new Map(Object.entries(byPower));
  const playOf = (state: State, card: Entity): Play<Stage> | undefined => {
    const { power, effects } = treasureOf(state, card);
    return power ? powers.get(power) : effects.length > 0 ? playEffects : undefined;
  };
  return {
    name: 'play',
    params: [member('treasures')],
    candidates(state, list) {
      const player = promptedPlayer(state);
      for (
        let card = nextReady(state, player, NOBODY);
        card !== NOBODY;
        card = nextReady(state, player, card)
      ) {
        const kind = state.treasure.kind[card];
        if (playOf(state, card) !== undefined && readyItem(state, player, kind) === card)
          list.offer(kind);
      }
    },
    check(state, kind) {
      const card = readyItem(state, promptedPlayer(state), kind);
      if (card === NOBODY) return Refused.notHeld;
      const play = playOf(state, card);
      return play === undefined ? Refused.wrongTime : (play.check?.(state) ?? LEGAL);
    },
    apply(state, kind) {
      const card = readyItem(state, promptedPlayer(state), kind);
      return playOf(state, card)?.apply(state, card);
    },
  };
}

export function logUse(state: State, player: Entity, card: Entity, payload?: ItemPayload): void {
  logItem(state, player, card, payload?.prevented ? 'Triggered' : 'Used', payload);
  markUsed(state, treasureOf(state, card), seatOf(state, player));
  state.tally.used[player]++;
}

/** Drinks heal an Alchemist more, but never above the maximum (R83). A Chance card has no `item`. */
export function healingOf(
  state: State,
  player: Entity,
  amount: number,
  item: Treasure | undefined,
): number {
  const missing = state.content.rules.maxHp - state.player.hp[player];
  const extra = item?.category === 'drinkable' ? classOf(state, player).extraHealing : 0;
  return Math.min(missing, amount + extra);
}

export const drink: Play = {
  apply(state, card) {
    const { player } = state.turn;
    const item = treasureOf(state, card);
    const heal = item.effects.find((effect) => effect.kind === 'heal');
    logUse(state, player, card, heal && { healed: healingOf(state, player, heal.amount, item) });
    discardTreasure(state, card);
    call(state.play, { treasure: item.index });
  },
};

const placeTrap: Play = {
  check: (state) => checkMayLay(state, state.trapAt),
  apply(state, card) {
    const { player } = state.turn;
    state.treasure.layer[card] = player;
    state.turn.hasLaidTrap = state.turn.hasLanded;
    logItem(state, player, card, 'Placed', { tile: lay(state, state.trapAt, card) });
    state.tally.used[player]++;
  },
};

/** What the active player may play at any quiet moment of their turn. */
export const ANY_TIME: Plays<never> = { effects: drink, trap: placeTrap };
