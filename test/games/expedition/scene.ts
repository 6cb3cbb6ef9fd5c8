import { byId } from '../../../src/engine/content/tables.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { NONE } from '../../../src/engine/state/fields.ts';
import { HEXES } from '../../../src/games/expedition/content/layout.ts';
import { COLOURS, Face, Readiness } from '../../../src/games/expedition/content/terms.ts';
import { expedition } from '../../../src/games/expedition/game.ts';
import { moveAll } from '../../../src/games/expedition/rules/cards/piles.ts';
import { placeAmong } from '../../../src/systems/position.ts';
import { itemsIn, putLast } from '../../../src/systems/slots.ts';
import { begin, legal, play, verdict } from '../../support/play.ts';

export const hex = (name) => HEXES.names.indexOf(name);

/** Takes a card from where it lies unused; one that the game lacks is made from one in the supply. */
function deal(state, id, into) {
  const { index, isWound } = byId(state.content.cards, id);
  const piles = isWound ? [state.woundPiles[0]] : [state.decks[0], ...state.supplies];
  const card =
    piles.flatMap((pile) => itemsIn(state, pile)).find((each) => state.card.kind[each] === index) ??
    itemsIn(state, state.supplies[0]).at(-1);
  state.card.kind[card] = index;
  state.card.isFaceDown[card] = 0;
  putLast(state, into, card);
}

function furnish(state, name, things) {
  const { terrain, sites, enemies } = state.content;
  const at = hex(name);
  const has = (table) =>
    table.filter(({ id }) => things.split(' ').includes(id)).map(({ index }) => index);
  const [site] = has(sites);
  state.terrain[at] = has(terrain)[0] ?? byId(terrain, 'meadow').index;
  state.site[at] = site ?? NONE;
  if (sites[site]?.crystals) state.vein[at] = Face.tide;
  if (sites[site]?.isCity) {
    state.map.city = at;
    state.garrison.set(has(enemies));
  } else state[site === undefined ? 'roamer' : 'defender'][at] = has(enemies)[0] ?? NONE;
}

/**
 * The Marshal's first turn on a home tile of meadow, with what the test needs: `map` gives hexes
 * by name, as in `{ '1,0': 'keep pike-wall' }`.
 */
export function scene({
  hand = [],
  discards = [],
  map = {},
  at = '0,0',
  pool = ['ember', 'leaf', 'tide'],
  crystals = [],
  skills = [],
  hero = {},
  round = 1,
  seats = 1,
  options = {},
  ...setup
} = {}) {
  const history = begin(expedition, {
    seats,
    options: { heroes: 'marshal', ...options },
    ...setup,
  });
  const { match } = history;
  const { state } = match;
  const [first] = state.heroes;
  moveAll(state, state.hands[0], state.decks[0]);
  for (const id of hand) deal(state, id, state.hands[0]);
  for (const id of discards) deal(state, id, state.discards[0]);
  for (const name of HEXES.names.slice(0, 7)) furnish(state, name, 'meadow');
  for (const [name, things] of Object.entries(map)) furnish(state, name, things);
  placeAmong(state, first, hex(at));
  state.pool.set(pool.map((face) => Face[face]));
  for (const colour of crystals) state.hero.crystals[COLOURS.indexOf(colour)][first]++;
  for (const id of skills)
    state.hero.skills[byId(state.content.skills, id).index][first] = Readiness.ready;
  for (const [field, value] of Object.entries(hero)) state.hero[field][first] = value;
  state.clock.round = round;
  const view = () => new MatchObserver(match).view(match.seat);
  return {
    history,
    match,
    state,
    view,
    play: (...commands) => play(history, ...commands),
    verdict: (text) => verdict(history, text),
    legal: () => legal(history),
    verbs: () => [...new Set(legal(history).map((text) => text.split(' ')[0]))].sort(),
    get me() {
      return view().heroes[0];
    },
    get phase() {
      return this.me.turnPhase;
    },
    get points() {
      return view().points;
    },
    get asked() {
      return view().ask?.kind;
    },
  };
}

/** In the first step of a challenge to a roamer. */
export function fighting(enemy, setup = {}) {
  const table = scene({ ...setup, map: { '1,0': enemy, ...setup.map } });
  table.play('challenge 1,0');
  return table;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const phasesIn = (events) => ofType(events, 'PhaseEntered').map(({ phase }) => phase);
