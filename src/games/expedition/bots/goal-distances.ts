// Looks beyond this turn: for each hex, how far it is from the best thing to do next.
import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import { Pathfinder, UNREACHABLE, type Walker } from '../../../systems/pathing.ts';
import { firstIn, nextAfter } from '../../../systems/slots.ts';
import type { Enemy, Site } from '../content/compile.ts';
import { BESIDE, HEXES, HEXES_IN, type Hex, SLOTS_BESIDE } from '../content/layout.ts';
import { Lead } from '../content/terms.ts';
import { woundsFrom } from '../rules/combat/foes.ts';
import { activeSeat, here, levelOf } from '../rules/heroes.ts';
import {
  awaits,
  isClosed,
  isEmptySlot,
  moveCost,
  roamerAt,
  siteAt,
  trades,
} from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import { assetsOf } from './playables.ts';
import type { Values } from './evaluator.ts';

/** No goal is worth more than this many Move points. */
const FARTHEST = 400;
/** Its chance of a kill goes from none to certain over this many points of might. */
const DOUBT = 4;
/** The share of a ware's worth that is left after raising its price. */
const MARGIN = 0.5;
const LAST_DEFENDER = 40;

/** For each hex: what it costs to enter, and whether a walk can go through it. */
interface Ground {
  readonly costs: Int32Array;
  readonly isOpen: Uint8Array;
}

/** Searches run outwards from the goals, so a step costs what the hex behind it does. */
const HOMEWARD: Walker<Ground> = (paths, neighbours, { costs, isOpen }, from) => {
  for (const to of neighbours) if (isOpen[to]) paths.step(to, costs[from]);
};

function share(amount: number): number {
  return Math.max(0, Math.min(1, amount));
}

export function emptySlotBeside(state: State, hex: Hex): number {
  if (state.map.tilesLeft === 0) return NONE;
  for (const slot of SLOTS_BESIDE[hex]) if (isEmptySlot(state, slot)) return slot;
  return NONE;
}

export class Lure {
  private readonly paths = new Pathfinder(HEXES);
  private readonly ground: Ground = {
    costs: new Int32Array(HEXES.size),
    isOpen: new Uint8Array(HEXES.size),
  };
  private might = 0;
  private cards = 0;

  constructor(private readonly values: Values) {}

  /** What standing on a hex is worth, beside standing on any other. */
  of(hex: Hex): number {
    return -Math.min(FARTHEST, this.paths.cost[hex]) * this.values.temperament.stride;
  }

  clear(): void {
    this.paths.clear();
  }

  survey(state: State): void {
    this.clear();
    this.weighDeck(state);
    this.readGround(state);
    const tile =
      this.values.tile(state) - state.content.rules.revealCost * this.values.temperament.stride;
    for (let slot = 0; slot < HEXES_IN.length; slot++) {
      if (isEmptySlot(state, slot)) continue;
      for (const hex of HEXES_IN[slot]) {
        if (state.roamer[hex] !== NONE) this.markRoamer(state, hex);
        else if (state.site[hex] !== NONE) this.mark(state, hex, this.siteWorth(state, hex));
        if (this.ground.isOpen[hex] && emptySlotBeside(state, hex) !== NONE)
          this.mark(state, hex, tile);
      }
    }
    this.paths.search(HOMEWARD, this.ground, { limit: FARTHEST });
  }

  private readGround(state: State): void {
    const { costs, isOpen } = this.ground;
    for (let hex = 0; hex < HEXES.size; hex++) {
      costs[hex] = moveCost(state, hex);
      isOpen[hex] = Number(
        costs[hex] !== UNREACHABLE && state.roamer[hex] === NONE && !awaits(state, hex, 'assault'),
      );
    }
  }

  private addUp(state: State, pile: Entity): void {
    const { cards } = assetsOf(state.content);
    for (let card = firstIn(state, pile); card !== NOBODY; card = nextAfter(state, card)) {
      this.might += cards[state.card.kind[card]].might;
      this.cards++;
    }
  }

  /** The points that an average hand brings to a fight. The order of the deck plays no part. */
  private weighDeck(state: State): void {
    const seat = activeSeat(state);
    this.might = 0;
    this.cards = 0;
    this.addUp(state, state.decks[seat]);
    this.addUp(state, state.hands[seat]);
    this.addUp(state, state.discards[seat]);
    this.addUp(state, state.inPlay[0]);
    const hand = levelOf(state, state.turn.hero).handLimit - 1;
    this.might = (this.might / Math.max(1, this.cards)) * hand + this.values.temperament.nerve;
  }

  private fightWorth(state: State, enemy: Enemy, prize: number): number {
    const spare = this.might - enemy.armour;
    const wounds =
      woundsFrom(state, enemy) *
      (enemy.isVenomous ? 2 : 1) *
      share(1 - spare / (enemy.blockNeeded + DOUBT / 2));
    return share(0.5 + spare / DOUBT) * (prize - wounds * this.values.wound);
  }

  private markRoamer(state: State, hex: Hex): void {
    const enemy = roamerAt(state, hex);
    const worth = this.fightWorth(state, enemy, this.values.roamer(state, enemy));
    for (const beside of BESIDE[hex])
      if (this.ground.isOpen[beside]) this.mark(state, beside, worth);
  }

  private cityWorth(state: State): number {
    let defenders = 0;
    let largest = 0;
    for (const enemy of state.garrison) {
      if (enemy === NONE) continue;
      defenders++;
      largest = Math.max(largest, this.values.cityDefender(state.content.enemies[enemy]));
    }
    // One assault seldom fells more than two; but the last defender is the game.
    const { progress, temperament } = this.values;
    return (
      (defenders === 1 ? LAST_DEFENDER : largest * 2) *
      temperament.march *
      (progress + progress * progress)
    );
  }

  private siteWorth(state: State, hex: Hex): number {
    const { values } = this;
    const site = siteAt(state, hex) as Site;
    if (hex === state.map.city) return this.cityWorth(state);
    if (state.defender[hex] !== NONE) {
      const enemy = state.content.enemies[state.defender[hex]];
      return this.fightWorth(state, enemy, values.fameOf(enemy) + values.site(state, site));
    }
    let best = 0;
    if (!trades(state, hex) || isClosed(state, hex)) return best;
    for (const { script, price } of site.wares) {
      const count = script.lead === Lead.heal ? values.woundsHeld : 1;
      best = Math.max(
        best,
        count * MARGIN * (values.script(state, script) - (price * values.card) / 2),
      );
    }
    return best;
  }

  private isNearerToOther(state: State, hex: Hex): boolean {
    const distance = HEXES.distance(here(state), hex);
    for (const hero of state.heroes)
      if (HEXES.distance(state.position.tile[hero], hex) < distance) return true;
    return false;
  }

  private mark(state: State, hex: Hex, worth: number): void {
    if (worth <= 0) return;
    const { stride, rivalry } = this.values.temperament;
    const mine =
      hex !== state.map.city && this.isNearerToOther(state, hex) ? worth * rivalry : worth;
    this.paths.from(hex, Math.max(0, Math.round(FARTHEST / 2 - mine / stride)));
  }
}
