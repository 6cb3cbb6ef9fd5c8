// Playing items. Each prompt builds its own `play` verb from the plays that its moment allows.
import { markUsed } from '../../../../engine/content/tables.ts';
import { call } from '../../../../engine/flow/steps.ts';
import { LEGAL, type Verb, type Verdict } from '../../../../engine/flow/verbs.ts';
import { type Entity, member, NOBODY } from '../../../../engine/state/fields.ts';
import type { Power } from '../../content/compile.ts';
import type { RaceEvent } from '../../view.ts';
import { discardTreasure, treasureOf } from '../cards.ts';
import { checkGround, lay } from '../movement/hazards.ts';
import { changeHp, classOf, prompted, seatOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { itemWith, nextReady, readyItem } from './inventory.ts';
import { announce } from './transfers.ts';

export interface Play<Stage extends string = never> {
  check?(state: State): Verdict;
  apply(state: State, card: Entity): ReturnType<Verb<State, Stage>['apply']>;
}

/** By power. `effects` stands for any item that has no power, only a list of effects. */
export type Plays<Stage extends string> = Partial<Record<Power | 'effects', Play<Stage>>>;

export function playVerb<Stage extends string = never>(
  plays: Plays<NoInfer<Stage>>,
): Verb<State, NoInfer<Stage>> {
  const { effects: usual, ...byPower } = plays;
  const powers = new Map(Object.entries(byPower));
  const playOf = (state: State, card: Entity): Play<Stage> | undefined => {
    const { power, effects } = treasureOf(state, card);
    return power ? powers.get(power) : effects.length > 0 ? usual : undefined;
  };
  return {
    name: 'play',
    params: [member('treasures')],
    candidates(state, list) {
      const player = prompted(state);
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
      const card = readyItem(state, prompted(state), kind);
      if (card === NOBODY) return Refused.notHeld;
      const play = playOf(state, card);
      return play === undefined ? Refused.wrongTime : (play.check?.(state) ?? LEGAL);
    },
    apply(state, kind) {
      const card = readyItem(state, prompted(state), kind);
      return playOf(state, card)?.apply(state, card);
    },
  };
}

export function noteUse(
  state: State,
  player: Entity,
  card: Entity,
  payload?: Parameters<typeof announce>[4],
): void {
  announce(state, player, card, payload?.prevented ? 'Triggered' : 'Used', payload);
  markUsed(state, treasureOf(state, card), seatOf(state, player));
  state.tally.used[player]++;
}

/** Healing drinks do more for an Alchemist, but never above the maximum (R83). */
export function healingOf(state: State, player: Entity, amount: number, isDrink: boolean): number {
  const missing = state.content.rules.maxHp - state.player.hp[player];
  return Math.min(missing, amount + (isDrink ? classOf(state, player).extraHealing : 0));
}

export const drink: Play = {
  apply(state, card) {
    const { player } = state.turn;
    const { index, effects, category } = treasureOf(state, card);
    const heal = effects.find((effect) => effect.kind === 'heal');
    noteUse(
      state,
      player,
      card,
      heal && { healed: healingOf(state, player, heal.amount, category === 'drinkable') },
    );
    discardTreasure(state, card);
    call(state.play, { treasure: index });
  },
};

const placeTrap: Play = {
  check: (state) => checkGround(state, state.trapAt),
  apply(state, card) {
    const { player } = state.turn;
    state.treasure.layer[card] = player;
    state.turn.hasLaidTrap = state.turn.hasLanded;
    announce(state, player, card, 'Placed', { tile: lay(state, state.trapAt, card) });
    state.tally.used[player]++;
  },
};

/** What the active player may play at any quiet moment of their turn. */
export const ANY_TIME: Plays<never> = { effects: drink, trap: placeTrap };

/** One instance of damage. The earliest Wardstone acts by itself; at 0 HP the player is down. */
export function hurt(
  state: State,
  player: Entity,
  amount: number,
  source: Extract<RaceEvent, { type: 'DamageWouldBeApplied' }>['source'],
): void {
  if (amount === 0) return;
  state.report?.({ type: 'DamageWouldBeApplied', targetId: seatOf(state, player), amount, source });
  const ward = itemWith(state, player, 'ward');
  const prevented = ward === NOBODY ? 0 : Math.min(amount, treasureOf(state, ward).strength);
  if (ward !== NOBODY) {
    noteUse(state, player, ward, { prevented });
    discardTreasure(state, ward);
  }
  if (prevented < amount) changeHp(state, player, prevented - amount);
  if (state.player.hp[player] > 0) return;
  state.player.isDown[player] = 1;
  state.telemetry?.add('defeats', state.position.tile[player]);
  state.player.hasPendingTile[player] = 0;
  state.report?.({ type: 'Downed', playerId: seatOf(state, player) });
}
