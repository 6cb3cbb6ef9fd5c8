import type { SeatContext } from '../../../engine/game.ts';
import { type Entity, NOBODY, NONE, type Seat } from '../../../engine/state/fields.ts';
import { UNREACHABLE } from '../../../systems/pathing.ts';
import { countIn, itemsIn } from '../../../systems/slots.ts';
import type { Term } from '../../../systems/stats.ts';
import { HEXES, type Hex, SLOTS_BESIDE } from '../content/layout.ts';
import { COLOURS, FACES, type FaceName, PHASES, POINTS, Readiness } from '../content/terms.ts';
import { faceOf, woundsOwned } from '../rules/cards/piles.ts';
import { poolSize } from '../rules/cards/mana.ts';
import { difficultyOf, isNight, turnInRound, turnsPerRound } from '../rules/clock.ts';
import { activeSeat, kindOf, levelOf, nextLevel, seatOf } from '../rules/heroes.ts';
import { defendersOf, isEmptySlot, moveCost, siteAt } from '../rules/map/map.ts';
import { scoreTerms } from '../rules/score.ts';
import type { State } from '../rules/state.ts';
import type { ExpeditionView, HeroView, HexView } from '../view.ts';
import { askOf } from './ask.ts';
import { fightView } from './fight.ts';
import { glossaryOf } from './glossary.ts';

function idsIn(state: State, pile: Entity): string[] {
  return itemsIn(state, pile).map((card) => faceOf(state, card).id);
}

function repeated(faces: readonly FaceName[], countOf: (face: number) => number): FaceName[] {
  return faces.flatMap((name, face) => Array<FaceName>(countOf(face)).fill(name));
}

function heroView(state: State, hero: Entity, seat: Seat): HeroView {
  const { fame: levelFrom, armour, handLimit } = levelOf(state, hero);
  const readiness = (skill: number): number => state.hero.skills[skill][hero];
  return {
    seat,
    kind: kindOf(state, hero).id,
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
    skills: state.content.skills
      .filter(({ index }) => readiness(index) !== Readiness.lacking)
      .map(({ id, index }) => ({ id, isReady: readiness(index) === Readiness.ready })),
    hand: idsIn(state, state.hands[seat]),
    deck: countIn(state, state.decks[seat]),
    discards: idsIn(state, state.discards[seat]),
    wounds: woundsOwned(state, seat),

    score: state.match.over ? scoreTerms(state, seat) : [],
  };
}

function hexView(state: State, hex: Hex): HexView {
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
  };
}

function laidHexes(state: State): Hex[] {
  return [...state.terrain.keys()].filter((hex) => state.terrain[hex] !== NONE);
}

export function view(state: State, seat: Seat, context: SeatContext<State>): ExpeditionView {
  const laid = laidHexes(state);
  const touching = state.map.tilesLeft > 0 ? laid.flatMap((hex) => SLOTS_BESIDE[hex]) : [];
  const frontier = [...new Set(touching)].filter((slot) => isEmptySlot(state, slot));
  const { over } = state.match;
  const isAsked = seat === state.match.seat;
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
    pool: Array.from({ length: poolSize(state) }, (_, die) => ({
      face: FACES[state.pool[die]],
      isTaken: die === state.turn.die,
    })),
    mana: repeated(FACES, (face) => state.mana[face]),
    points: Object.fromEntries(
      POINTS.map((name, point) => [name, state.points[point]]),
    ) as ExpeditionView['points'],
    moveSpent: state.turn.movePointsSpentThisPhase,
    inPlay: idsIn(state, state.inPlay[0]),
    offers: state.offers.flatMap((offer) => idsIn(state, offer)),
    fight: state.fight.step === 'none' ? undefined : fightView(context.liveMatch(), isAsked),
    ask: over ? undefined : askOf(context.liveMatch(), isAsked, frontier),
  };
}

export function renderText(state: State): string[] {
  const heroes = state.heroes.map((hero, seat) => {
    const { kind, hex, fame, level, turnPhase, hand } = heroView(state, hero, seat);
    return `${kind} at ${HEXES.names[hex]}, ${turnPhase}: fame ${fame}, level ${level}; holds ${hand.join(', ') || 'nothing'}`;
  });
  const things = laidHexes(state).flatMap((hex) => {
    const { site, roamer, defenders, takenBy } = hexView(state, hex);
    const holders = takenBy === undefined ? defenders.join(', ') : 'taken';
    return (site ?? roamer)
      ? `${HEXES.names[hex].padStart(6)}  ${site ?? roamer}${holders && ` (${holders})`}`
      : [];
  });
  const time = isNight(state) ? 'night' : 'day';
  return [`Round ${state.clock.round} (${time}), turn ${turnInRound(state)}`, ...heroes, ...things];
}
