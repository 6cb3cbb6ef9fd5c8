import { expect } from 'vitest';
import { byId } from '../../../src/engine/content/tables.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { NONE } from '../../../src/engine/state/fields.ts';
import { COLOURS, Face, Point, Readiness } from '../../../src/games/expedition/content/enums.ts';
import { content } from '../../../src/games/expedition/content/index.ts';
import { HEXES } from '../../../src/games/expedition/content/layout.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { moveAll } from '../../../src/games/expedition/rules/cards/piles.ts';
import { turnFaceUp } from '../../../src/systems/cards.ts';
import { placeOnSharedTile } from '../../../src/systems/position.ts';
import { itemsIn, putLast } from '../../../src/systems/slots.ts';
import { begin, legal, play, verdict } from '../../../src/testing/play.ts';

export const hex = (name) => HEXES.names.indexOf(name);

/** Takes a card from where it lies unused; one that the game lacks is made from one in the supply. */
function deal(state, id, into) {
  const { index, isWound } = byId(state.content.cards, id);
  const piles = isWound ? [state.woundPiles[0]] : [state.decks[0], ...state.supplies];
  const card =
    piles.flatMap((pile) => itemsIn(state, pile)).find((each) => state.card.kind[each] === index) ??
    itemsIn(state, state.supplies[0]).at(-1);
  state.card.kind[card] = index;
  turnFaceUp(state, card);
  putLast(state, into, card);
}

function fillHex(state, name, things) {
  const { terrain, sites, enemies } = state.content;
  const at = hex(name);
  const indicesIn = (table) =>
    table.filter(({ id }) => things.split(' ').includes(id)).map(({ index }) => index);
  const [site] = indicesIn(sites);
  state.terrain[at] = indicesIn(terrain)[0] ?? byId(terrain, 'meadow').index;
  state.site[at] = site ?? NONE;
  if (sites[site]?.crystals) state.vein[at] = Face.tide;
  if (sites[site]?.isCity) {
    state.map.city = at;
    state.garrison.set(indicesIn(enemies));
  } else state[site === undefined ? 'roamer' : 'defender'][at] = indicesIn(enemies)[0] ?? NONE;
}

/**
 * The Marshal's first turn on a home tile of meadow, with what the test needs: `map` gives hexes
 * by name, as in `{ '1,0': 'keep pike-wall' }`.
 */
export function createScene({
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
  for (const name of HEXES.names.slice(0, 7)) fillHex(state, name, 'meadow');
  for (const [name, things] of Object.entries(map)) fillHex(state, name, things);
  placeOnSharedTile(state, first, hex(at));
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
      return view().prompt?.kind;
    },
  };
}

/** In the first step of a challenge to a roamer. */
export function fighting(enemy, setup = {}) {
  const scene = createScene({ ...setup, map: { '1,0': enemy, ...setup.map } });
  scene.play('challenge 1,0');
  return scene;
}

/** Steps into 1,0 with Move that came from no card. */
export function assault(site, setup = {}) {
  const scene = createScene({ ...setup, map: { '1,0': site, ...setup.map } });
  scene.state.points[Point.move] = 2;
  scene.play('step 1,0');
  return scene;
}

/** Does nothing for some turns, and returns their events. */
export function idle(scene, turns) {
  const events = [];
  for (let turn = 0; turn < turns; turn++) {
    events.push(...scene.play('do-nothing'));
    if (scene.asked === 'tidy') events.push(...scene.play('draw-up'));
  }
  return events;
}

/** A hand with a card of each timing. */
export const MIXED = [
  'hike',
  'sword-arm',
  'raise-shield',
  'fair-words',
  'poultice',
  'kindle',
  'forage',
  'wound',
];
export const VILLAGE = { '0,0': 'village' };

/** The legal plays for a basic effect, without their verb. */
export function printedPlays(scene) {
  return scene
    .legal()
    .filter((text) => text.startsWith('play '))
    .map((text) => text.slice(5));
}

export const NIGHT = {
  round: 2,
  pool: ['star', 'leaf', 'tide'],
  crystals: ['ember', 'leaf', 'tide'],
};

/** By night, plays one side of the card with its mana, at the moment for these points. */
export function playCard(id, verb, lead, { hand = [], ...setup } = {}) {
  const { type, colour } = content.data.cards[id];
  const scene = createScene({
    ...NIGHT,
    hand: [id, ...hand],
    map: { '0,0': 'village', '1,0': 'lindworm' },
    ...setup,
  });
  const approach = {
    influence: ['interact'],
    ranged: ['challenge 1,0'],
    siege: ['challenge 1,0'],
    block: ['challenge 1,0', 'next'],
    'block-all': ['challenge 1,0', 'next'],
    attack: ['challenge 1,0', 'next', 'next'],
  };
  scene.play(...(approach[lead] ?? (content.data.cards[id].isAction ? ['end-movement'] : [])));
  const command = `${verb} ${id} ${lead}`;
  if (type === 'spell' || (verb === 'power' && colour)) {
    expect(scene.verdict(command)).toBe('noMana');
    scene.play(`crystal ${colour}`);
  }
  if (type === 'spell' && verb === 'power') {
    expect(scene.verdict(command)).toBe('noStar');
    scene.play('die star');
  }
  scene.events = scene.play(command);
  return scene;
}

export const hexAt = (scene, name) => scene.view().hexes.find((each) => each.hex === hex(name));
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const phasesIn = (events) => ofType(events, 'PhaseEntered').map(({ phase }) => phase);
