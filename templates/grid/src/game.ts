// Two herds of goats want the same hill. A goat with a run-up butts another off its place.
import {
  among,
  declare,
  defineGame,
  type Entity,
  endMatch,
  entity,
  flag,
  grid,
  int,
  MAX_INT,
  member,
  NOBODY,
  open,
  type Seat,
  type StateOf,
  seat,
  tile,
  type Verb,
} from 'turnwright';
import {
  type Axial,
  addPoints,
  endTurn,
  HexGrid,
  hexesWithin,
  leaders,
  placeOnTile,
  positionSystem,
  scoreSystem,
  type Tile,
  turnSystem,
} from 'turnwright/systems';

const board = new HexGrid(hexesWithin(3));
const TOP = board.at(0, 0);
/** Where the first seat's goats begin. The other's begin opposite. */
const STARTS: Axial[] = [
  [-3, 1],
  [-2, -1],
  [-3, 2],
];

// The lab and the overlay can change anything here, as in `--set rules.run=2`.
const content = {
  rules: { turns: 12, run: 3, headStart: 5, clovers: 2, cloverPoints: 4 },
  // From the middle of the board outwards.
  grounds: {
    top: { grass: 2, colour: '#8fbf4d' },
    slope: { grass: 1, colour: '#5d8a45' },
    scree: { grass: 0, colour: '#5b5a52' },
  },
};

// All that the game remembers, and who sees it.
const declaration = declare({
  board,
  content,
  systems: [turnSystem(), scoreSystem()],
  records: { clock: open({ turnsLeft: int(0, MAX_INT) }) },
  components: { goat: open({ owner: seat() }) },
  pools: {
    goats: { size: 2 * STARTS.length, components: ['goat'], systems: [positionSystem('everyone')] },
  },
  grids: {
    ground: grid('tiles', member('grounds'), 'everyone'),
    clover: grid('tiles', flag(), 'everyone'),
  },
  dice: ['growth'],
});
type State = StateOf<typeof declaration>;

/** All chance comes from `state.dice`, so a seed always gives the same game. */
function growClover({ clover, occupant, dice }: State): void {
  const bare = [...clover.keys()].filter((hex) => !clover[hex] && occupant[hex] === NOBODY);
  if (bare.length > 0) clover[dice.growth.pick(bare)] = 1;
}

function setUp(state: State): void {
  const { grounds, rules } = state.content;
  for (let hex = 0; hex < board.size; hex++)
    state.ground[hex] = Math.min(board.distance(hex, TOP), grounds.length - 1);
  for (const [index, goat] of state.goats.entries()) {
    const [q, r] = STARTS[index % STARTS.length];
    const owner = index < STARTS.length ? 0 : 1;
    state.goat.owner[goat] = owner;
    placeOnTile(state, goat, owner === 0 ? board.at(q, r) : board.at(-q, -r));
  }
  for (let grown = 0; grown < rules.clovers; grown++) growClover(state);
  state.clock.turnsLeft = rules.turns;
  state.say?.('Red goes second, and so gets a head start.');
  state.points[1] = rules.headStart;
}

function herdOf(state: State, owner: Seat): Entity[] {
  return state.goats.filter((goat) => state.goat.owner[goat] === owner);
}

function graze(state: State, owner: Seat): void {
  const { content, ground, clover, position } = state;
  let points = 0;
  for (const goat of herdOf(state, owner)) {
    const hex = position.tile[goat];
    points += content.grounds[ground[hex]].grass;
    if (!clover[hex]) continue;
    // The log tells what changes. `say` tells why, and is absent when nobody reads, as in the lab.
    state.say?.(`${state.seatNames[owner]}'s goat eats clover.`);
    points += content.rules.cloverPoints;
    clover[hex] = 0;
    growClover(state);
  }
  addPoints(state, owner, points);
}

/** The hexes of a line, up to the first goat on it. */
function clearPart({ occupant }: State, line: readonly Tile[]): readonly Tile[] {
  const blocked = line.findIndex((hex) => occupant[hex] !== NOBODY);
  return blocked < 0 ? line : line.slice(0, blocked);
}

/** The straight line that a goat takes to a hex, and on to the edge. It is empty if there is none. */
function lineThrough(state: State, goat: Entity, to: Tile): readonly Tile[] {
  return board.rays(state.position.tile[goat]).find((ray) => ray.includes(to)) ?? [];
}

// The player clicks the parameters in order: a goat, then a hex.
const run: Verb<State> = {
  name: 'run',
  params: [
    among(entity(), (state: State) => herdOf(state, state.turn.seat), {
      ask: 'Choose one of your goats.',
      whyNot: 'That goat is not yours.',
    }),
    tile(),
  ],
  // What passes this glows on the screen. The rest shows its sentence when it is clicked.
  check(state, goat, to) {
    const line = lineThrough(state, goat, to);
    const runUp = line.indexOf(to);
    const { run } = state.content.rules;
    if (runUp < 0) return 'A goat runs in a straight line.';
    if (runUp >= run) return `A goat runs ${run} hexes at most.`;
    if (clearPart(state, line).length < runUp) return 'Another goat is in the way.';
    if (state.occupant[to] === NOBODY) return;
    if (runUp === 0) return 'A goat needs a run-up to butt.';
    if (state.occupant[line[runUp + 1]] !== NOBODY) return 'That goat has no room to fall back.';
  },
  apply(state, goat, to) {
    const butted = state.occupant[to];
    if (butted !== NOBODY) {
      const line = lineThrough(state, goat, to);
      const runUp = line.indexOf(to);
      const behind = clearPart(state, line.slice(runUp + 1)).slice(0, runUp);
      state.say?.(`It butts ${state.seatNames[state.goat.owner[butted]]}'s goat away.`);
      placeOnTile(state, butted, behind[behind.length - 1]);
    }
    placeOnTile(state, goat, to);
    // The other herd grazes now, so a goat must hold its place for a turn to score.
    graze(state, 1 - state.turn.seat);
    if (state.turn.seat === 1) state.clock.turnsLeft--;
    return state.clock.turnsLeft > 0 ? endTurn(state) : endMatch(state, leaders(state));
  },
};

export default defineGame({
  id: 'my-game',
  seats: 2,
  declaration,
  setUp,
  verbs: [run],
  // The bots need only the rules, but play better if they know how well a seat is doing.
  score: ({ points }, owner) => points[owner],
  looks: {
    goats: { icon: 'goat', isQuiet: true },
    clover: { icon: 'shamrock', colour: '#b6f07a', isQuiet: true },
    turnsLeft: { icon: 'hourglass', isQuiet: true },
    run: { icon: 'sprint', log: '{seat} runs a goat to {2}.' },
  },
  help: [
    'Have the most points after {rules.turns} turns each. Red goes second, and so starts with {rules.headStart}. On your turn, run one goat up to {rules.run} hexes in a straight line.',
    'Run into a goat to butt it: you take its place, and it falls back one hex for each empty hex that you crossed. You cannot butt without a run-up, or if it has no room behind it.',
    "After each of your rival's turns, your goats graze: {grounds.top.grass} points on the top, and {grounds.slope.grass} on the slope. One that is on clover eats it for {rules.cloverPoints} more, and new clover grows somewhere else.",
  ],
});
