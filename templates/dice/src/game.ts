// Divers share one throw of the dice. Each chooses unseen: grab more pearls, or swim up with the bag.
import {
  among,
  type ContentOf,
  declare,
  defineGame,
  type Entity,
  endMatch,
  entity,
  grid,
  int,
  listed,
  NOBODY,
  NONE,
  open,
  type Procedure,
  type StateOf,
  step,
  type Verb,
} from 'turnwright';
import {
  addPoints,
  dieSystem,
  knockOut,
  leaders,
  pickUpDice,
  rollDice,
  scoreSystem,
  seatsLeft,
  startRound,
  together,
  togetherSystem,
  turnSystem,
} from 'turnwright/systems';

/** The face that is a shark. Any other is that many pearls. */
const SHARK = 1;

// The lab and the overlay can change anything here, as in `--set rules.sharks=3`.
const content = {
  rules: { dives: 5, dice: 6, sharks: 4 },
};

// All that the game remembers, and who sees it.
const declaration = declare({
  content,
  systems: [turnSystem(), scoreSystem(), togetherSystem()],
  pools: {
    oysters: { size: ({ rules }: ContentOf<typeof content>) => rules.dice, systems: [dieSystem()] },
  },
  records: { sea: open({ sharks: int(0, 99), divesLeft: int(0, 99) }) },
  grids: {
    bag: grid('seats', int(0, 9999), 'everyone'),
    grabbed: grid('seats', entity(), 'everyone'),
  },
  steps: { dive: step(['begin', 'roll', 'choose', 'share', 'end']) },
});
type State = StateOf<typeof declaration>;

function pearlDice({ oysters, die }: State): Entity[] {
  return oysters.filter((each) => die.face[each] !== SHARK);
}

// Everybody chooses at once, so a verb finds its diver in `state.match.seat`.
const grab: Verb<State> = {
  name: 'grab',
  params: [among(entity(), pearlDice, { ask: 'Which die?', whyNot: 'That is a shark.' })],
  apply(state, die) {
    // What it brings depends on the others' choices, so the stage `share` settles that.
    state.grabbed[state.match.seat] = die;
  },
};

const surface: Verb<State> = {
  name: 'surface',
  apply(state) {
    const diver = state.match.seat;
    addPoints(state, diver, state.bag[diver]);
    state.bag[diver] = 0;
    knockOut(state, diver);
  },
};

// A function runs by itself and names the next stage. `together` waits for the players.
const dive: Procedure<State, 'dive'> = {
  begin(state) {
    // It is nobody's turn, since all play at once.
    startRound(state, NONE);
    pickUpDice(state, state.oysters);
    state.sea.sharks = 0;
    state.sea.divesLeft = state.content.rules.dives - state.turn.round;
    return 'roll';
  },
  roll(state) {
    const { oysters, die, sea } = state;
    rollDice(state, oysters);
    const sharks = oysters.filter((each) => die.face[each] === SHARK);
    // A kept die is not thrown again.
    for (const shark of sharks) die.isKept[shark] = 1;
    sea.sharks = sharks.length;
    if (sea.sharks < state.content.rules.sharks) return 'choose';
    // The log tells what changes. `say` tells why, and is absent when nobody reads, as in the lab.
    state.say?.('The sharks attack! Whoever is still down drops their bag.');
    state.bag.fill(0);
    return 'end';
  },
  choose: together([grab, surface], 'share', seatsLeft),
  share(state) {
    const { grabbed, bag, die } = state;
    const divers = seatsLeft(state);
    for (const diver of divers) {
      const sharers = divers.filter((each) => grabbed[each] === grabbed[diver]);
      const face = die.face[grabbed[diver]];
      if (sharers.length > 1 && diver === sharers[0])
        state.say?.(`${listed(sharers.map((each) => state.seatNames[each]))} split the ${face}.`);
      bag[diver] += Math.floor(face / sharers.length);
    }
    grabbed.fill(NOBODY);
    return divers.length > 0 ? 'roll' : 'end';
  },
  end: (state) => (state.sea.divesLeft > 0 ? 'begin' : endMatch(state, leaders(state))),
};

export default defineGame({
  id: 'my-game',
  seats: { min: 2, max: 4, default: 3 },
  declaration,
  steps: { dive },
  looks: {
    [`face.${SHARK}`]: { label: 'Shark', icon: 'shark-fin', colour: '#d9573f' },
    sharks: { icon: 'shark-fin', outOf: 'rules.sharks', isQuiet: true },
    divesLeft: { label: 'Dives after this', isQuiet: true },
    bag: {
      label: 'Pearls',
      icon: 'oyster-pearl',
      text: 'Not safe until you surface.',
      isQuiet: true,
    },
    isOut: { label: 'In the boat', icon: 'sailboat', isQuiet: true },
    grab: { icon: 'grab', text: 'Take the pearls on a die, and stay down for the next throw.' },
    surface: { icon: 'sailboat', text: 'Turn your pearls into points, and sit out this dive.' },
    'dive.choose': { text: 'Grab a die and stay down, or surface with your pearls?' },
  },
  help: [
    'Have the most points after {rules.dives} dives. One throw of {rules.dice} dice serves everybody. A 1 is a shark, and stays on the table. Any other face is that many pearls.',
    'After each throw, all who are still down choose unseen. Grab a die to put its pearls in your bag; divers who grab the same die split it, rounding down. Or surface: your pearls become points, and you sit out the rest of the dive.',
    'When there are {rules.sharks} sharks, the dive ends, and whoever is still down loses their bag.',
  ],
});
