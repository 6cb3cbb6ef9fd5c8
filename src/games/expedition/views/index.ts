// What a seat is shown: the heroes and the map, with the fight and the prompt.
import { type Entity, NOBODY, NONE, type Seat, type SeatContext } from 'turnwright';
import { countIn, itemsIn, type Term, UNREACHABLE } from 'turnwright/systems';
import { COLOURS, FACES, type FaceName, PHASES, Point, Readiness } from '../content/enums.ts';
import { type Hex, SLOTS_BESIDE } from '../content/layout.ts';
import { manaPoolSize } from '../rules/cards/mana.ts';
import { faceOf, woundsOwned } from '../rules/cards/piles.ts';
import { difficultyOf, isNight, turnInRound, turnsPerRound } from '../rules/clock.ts';
import { activeSeat, heroKindOf, levelOf, nextLevel, seatOf, skillsOf } from '../rules/heroes.ts';
import { defendersOf, isEmptySlot, laidHexes, moveCost, siteAt } from '../rules/map/map.ts';
import { checkCanStand } from '../rules/map/movement.ts';
import { scoreOf, scoreTerms } from '../rules/score.ts';
import type { State } from '../rules/state.ts';
import type { ExpeditionView, HeroView, HexView } from '../view.ts';
import { fightView } from './fight.ts';
import { glossaryOf } from './glossary.ts';
import { promptView } from './prompt.ts';
import { Trials } from './trials.ts';

function idsIn(state: State, pile: Entity): string[] {
  return itemsIn(state, pile).map((card) => faceOf(state, card).id);
}

function repeated(faces: readonly FaceName[], countOf: (face: number) => number): FaceName[] {
  return faces.flatMap((name, face) => Array<FaceName>(countOf(face)).fill(name));
}

export function heroView(state: State, hero: Entity, seat: Seat): HeroView {
  const { fame: levelFrom, armour, handLimit } = levelOf(state, hero);
  return {
    seat,
    kind: heroKindOf(state, hero).id,
    hex: state.position.tile[hero],
    turnPhase: PHASES[state.hero.turnPhase[hero]],
    hasTurnedIn: state.hero.hasTurnedIn[hero] === 1,
    fame: state.hero.fame[hero],
    level: state.hero.level[hero],
    levelFrom,
    levelTo: nextLevel(state, hero)?.fame,
    armour,
    handLimit,
    reputation: state.hero.reputation[hero],
    crystals: repeated(COLOURS, (colour) => state.hero.crystals[colour][hero]),
    skills: skillsOf(state, hero).map(({ id, index }) => ({
      id,
      isReady: state.hero.skills[index][hero] === Readiness.ready,
    })),
    hand: idsIn(state, state.hands[seat]),
    deck: countIn(state, state.decks[seat]),
    discards: idsIn(state, state.discards[seat]),
    wounds: woundsOwned(state, seat),
    score: state.match.over ? scoreTerms(state, seat) : [],
    total: state.match.over ? scoreOf(state, seat) : 0,
  };
}

export function hexView(state: State, hex: Hex): HexView {
  const { terrain, enemies } = state.content;
  const terms: Term[] = [];
  const cost = moveCost(state, hex, terms);
  const site = siteAt(state, hex);
  const isTaken = state.takenBy[hex] !== NOBODY;
  return {
    hex,
    terrain: terrain[state.terrain[hex]].id,
    cost: cost === UNREACHABLE ? undefined : cost,
    eased: terms[1]?.amount ?? 0,
    site: site?.id,
    vein: COLOURS[state.vein[hex]],
    takenBy: isTaken ? seatOf(state, state.takenBy[hex]) : undefined,
    isRazed: isTaken && site?.fight?.by !== 'assault',
    roamer: enemies[state.roamer[hex]]?.id,
    defenders: defendersOf(state, hex).map(({ id }) => id),
    whyNot: checkCanStand(state, hex)?.message,
  };
}

function pointsView({ points }: State): ExpeditionView['points'] {
  return {
    move: points[Point.move],
    influence: points[Point.influence],
    ranged: points[Point.ranged],
    siege: points[Point.siege],
    block: points[Point.block],
    attack: points[Point.attack],
  };
}

export function view(state: State, seat: Seat, context: SeatContext<State>): ExpeditionView {
  const laid = laidHexes(state);
  const touching = state.map.tilesLeft > 0 ? laid.flatMap((hex) => SLOTS_BESIDE[hex]) : [];
  const frontier = [...new Set(touching)].filter((slot) => isEmptySlot(state, slot));
  const { over } = state.match;
  const trials = new Trials(context);
  const fight = fightView(trials, seat);
  return {
    glossary: glossaryOf(state.content),
    difficulty: difficultyOf(state).name,
    round: state.clock.round,
    turn: turnInRound(state),
    turns: turnsPerRound(state),
    isNight: isNight(state),
    active: over ? NONE : activeSeat(state),
    heroes: state.heroes.map((hero, each) => heroView(state, hero, each)),
    hexes: laid.map((hex) => hexView(state, hex)),
    frontier,
    tilesLeft: state.map.tilesLeft,
    city: state.map.city,
    revealCost: state.content.rules.revealCost,
    pool: Array.from({ length: manaPoolSize(state) }, (_, die) => ({
      face: FACES[state.pool[die]],
      isTaken: die === state.turn.die,
    })),
    mana: repeated(FACES, (face) => state.mana[face]),
    points: pointsView(state),
    moveSpent: state.turn.movePointsSpentThisPhase,
    inPlay: idsIn(state, state.inPlay[0]),
    offers: state.offers.flatMap((offer) => idsIn(state, offer)),
    fight,
    prompt: over ? undefined : promptView(trials, seat, frontier, fight),
  };
}
