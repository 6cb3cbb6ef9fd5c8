import { byId } from '../../../src/engine/content/tables.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { NONE } from '../../../src/engine/state/fields.ts';
import summitRace from '../../../src/games/race/game.ts';
import { setSpot, treasureOf } from '../../../src/games/race/rules/cards.ts';
import { bestFreePlace, containerOf } from '../../../src/games/race/rules/items/containers.ts';
import { carried } from '../../../src/games/race/rules/items/inventory.ts';
import { movementHistoryOf } from '../../../src/games/race/rules/movement/movement-history.ts';
import { seatOf } from '../../../src/games/race/rules/players.ts';
import { promptsOf } from '../../../src/package/testing.ts';
import { showTo, turnFaceUp } from '../../../src/systems/cards.ts';
import { holderOf, itemsIn, putFirst, putLast } from '../../../src/systems/slots.ts';
import { timeLeft } from '../../../src/systems/statuses.ts';
import { begin, legal, play, verdict } from '../../../src/testing/play.ts';

const PLAIN = ['one', 'two', 'three', 'four', 'five'];

/** Dice for one round against one enemy: the player's Attack and Defense, then the enemy's. */
export const WIN = [6, 6, 1, 1];
export const LOSE = [1, 1, 6, 6];
export const BOTH_HIT = [6, 1, 6, 1];

const HOUSE_RULES = {
  movementFloor: '1',
  sleepResolves: 'all',
  retreatAfterDice: 'true',
  lampKind: 'holdable',
  duelRefusal: 'true',
};
const BOT_MIXES = [['normal', 'easy'], ['normal'], ['easy', 'normal', 'normal']];

/** Every prompt of so many bot games, with mixed seats, bots and rules. One in ten has a random bot. */
export function* promptsOfRaces(games) {
  for (let game = 0; game < games; game++) {
    const options = game % 3 === 0 ? HOUSE_RULES : {};
    const isWild = game % 10 === 1;
    const seats = isWild ? 4 : 2 + ((game % 7) % 5);
    const { match } = begin(summitRace, { seed: `screen ${game}`, seats, options });
    yield* promptsOf(match, isWild ? ['random', 'normal'] : BOT_MIXES[(game >> 1) % 3]);
  }
}

/**
 * A race in which seats play in order, and seat 0 is about to. Each player is a tile, or
 * `{ at, as, hp, items, kept }`; those with no class have no abilities.
 */
export function race(
  players,
  {
    sets = [],
    options = {},
    chances = [],
    treasures = [],
    enemies = [],
    traps = [],
    ambushes = {},
  } = {},
) {
  const seats = players.map((player) => (typeof player === 'number' ? { at: player } : player));
  const history = begin(summitRace, {
    seats: seats.length,
    content: { classes: Object.fromEntries(PLAIN.map((id) => [id, { name: id, icon: '' }])) },
    sets,
    options: { classes: seats.map(({ as }, seat) => as ?? PLAIN[seat]).join(), ...options },
    rolls: seats.map((_, seat) => 6 - seat),
    position: {
      'players.position.tile': seats.map(({ at }) => at),
      'players.player.hp': seats.map(({ hp = 5 }) => hp),
    },
  });
  const { match } = history;
  const { state } = match;
  const decks = [...state.treasureDecks, ...state.chanceDecks, ...state.enemyDecks];
  const taken = new Set();
  const find = (table, component, id) => {
    const { index } = byId(state.content[table], id);
    const card = state[table].find(
      (each) =>
        state[component].kind[each] === index &&
        decks.includes(holderOf(state, each)) &&
        !taken.has(each),
    );
    taken.add(card);
    return card;
  };
  for (const [seat, { items = [], kept = [] }] of seats.entries()) {
    const player = state.players[seat];
    for (const card of items.map((id) => find('treasures', 'treasure', id))) {
      const home = bestFreePlace(state, player, card);
      putLast(state, containerOf(state, player, home), card);
      showTo(state, card, seatOf(state, player));
      if (home === 'worn' || home === 'hands') turnFaceUp(state, card);
    }
    for (const card of kept.map((id) => find('chances', 'chance', id))) {
      putLast(state, state.kept[seat], card);
      state.chance.owner[card] = player;
    }
  }
  for (const [table, component, ids] of [
    ['chances', 'chance', chances],
    ['treasures', 'treasure', treasures],
    ['enemies', 'enemy', enemies],
  ]) {
    for (const card of ids.map((id) => find(table, component, id)).reverse())
      putFirst(state, holderOf(state, card), card);
  }
  for (const tile of traps) {
    state.trapAt[tile] = find('treasures', 'treasure', 'trap');
    setSpot(state, state.trapAt[tile], tile);
  }
  for (const [tile, seat] of Object.entries(ambushes)) {
    state.ambushAt[tile] = find('chances', 'chance', 'ambush-opportunity');
    state.chance.owner[state.ambushAt[tile]] = state.players[seat];
    setSpot(state, state.ambushAt[tile], Number(tile));
  }
  const idsIn = (holder) => itemsIn(state, holder).map((card) => treasureOf(state, card).id);
  const events = [];
  return {
    history,
    match,
    state,
    events,
    /** Numbers are the next rolls, and text is commands. Forced passes are played, and all rolls must be used. */
    do(...script) {
      const from = events.length;
      for (const step of script.flat()) {
        if (typeof step === 'number') {
          state.diceControl.force([step]);
          continue;
        }
        events.push(...play(history, step));
        while (match.forced() !== NONE) events.push(...play(history, match.write(match.forced())));
      }
      const violation =
        state.diceControl.waiting().length > 0 ? 'a roll was not used' : match.findViolation();
      if (violation) throw new Error(violation);
      return events.slice(from);
    },
    view: (seat = match.seat) => new MatchObserver(match).view(seat),
    verdict: (text) => verdict(history, text),
    legal: (name) =>
      legal(history)
        .filter((text) => text.startsWith(name))
        .map((text) => text.replace(/ #\d+$/, '')),
    of: (type) => events.filter((event) => event.type === type),
    at: (seat = 0) => state.position.tile[state.players[seat]],
    hp: (seat = 0) => state.player.hp[state.players[seat]],
    flag: (name, seat = 0) => state.player[name][state.players[seat]] === 1,
    doses: (status, seat = 0) =>
      timeLeft(state, state.players[seat], byId(state.content.statuses, status)),
    items: (container, seat = 0) =>
      carried(state, state.players[seat], container).map((card) => treasureOf(state, card).id),
    bottomOf: (tier) => idsIn(state.treasureDecks[tier - 1]).at(-1),
    discards: (tier) => idsIn(state.treasureDiscards[tier - 1]),
    get path() {
      return movementHistoryOf(state);
    },
    /** Such as `0 fight.round`. */
    get asked() {
      return `${match.seat} ${state.flow.stage.name}`;
    },
  };
}
