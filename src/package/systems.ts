// Turns and scores

export { addPoints, leaders, scoreSystem } from '../systems/scores.ts';
export { together, togetherSystem } from '../systems/together.ts';
export {
  endTurn,
  knockOut,
  seatAfter,
  seatsLeft,
  startRound,
  turnSystem,
  whoseTurn,
} from '../systems/turns.ts';

// Decks and dice

export {
  cardIn,
  deal,
  moveAll,
  moveCard,
  passCards,
  reshuffle,
  showCard,
} from '../systems/decks/moves.ts';
export { playingCards } from '../systems/decks/playing-cards.ts';
export { deckSystem, faceOf, playedBy, type ZoneKind } from '../systems/decks/zones.ts';
export { dieSystem, pickUpDice, rollDice } from '../systems/dice.ts';

// Containers

export {
  canHold,
  countIn,
  firstIn,
  holderOf,
  indexIn,
  itemAt,
  itemsIn,
  nextAfter,
  putFirst,
  putLast,
  type SlotRules,
  slotsSystem,
  takeOut,
} from '../systems/slots.ts';

// Cards, one by one

export {
  cardSystem,
  type Deck,
  dealFaceUp,
  hasSeen,
  hiddenFace,
  isPublic,
  openCardSystem,
  putUnder,
  showTo,
  shuffle,
  topOf,
  turnFaceDown,
  turnFaceUp,
} from '../systems/cards.ts';

// Boards

export { DIRECTIONS, EightWayGrid } from '../systems/topology/eight-way-grid.ts';
export { Graph, type Place } from '../systems/topology/graph.ts';
export { type Axial, HEX_STEPS, HexGrid, hexesWithin } from '../systems/topology/hex-grid.ts';
export { SquareGrid, tileNames } from '../systems/topology/square-grid.ts';
export { type Tile, Topology } from '../systems/topology/topology.ts';

// Positions

export {
  placeOnSharedTile,
  placeOnTile,
  positionSystem,
  rebuildOccupancy,
  sharedPositionSystem,
  takeOffBoard,
} from '../systems/position.ts';

// Paths and sight

export { canCross, Flood, Passability } from '../systems/flood.ts';
export { fogSystem, lightUp } from '../systems/fog.ts';
export {
  costMarks,
  Pathfinder,
  STEP_BY_STEP,
  tilesCutOff,
  UNREACHABLE,
  type Walker,
} from '../systems/pathing.ts';
export { Shadowcaster } from '../systems/shadowcast.ts';
export { inSight } from '../systems/sight.ts';

// Charge time

export {
  CT_CAP,
  CT_READY,
  chargeMeters,
  ctSystem,
  nextReady,
  type Scheduler,
  setMeter,
  startCharging,
  startCtTurn,
  stopCharging,
} from '../systems/ct.ts';

// Statuses

export {
  addStatus,
  anyStatus,
  hasStatus,
  hasTimers,
  removeStatus,
  stackStatus,
  statusSource,
  statusSystem,
  tickStatuses,
  timeLeft,
  UNTIMED,
} from '../systems/statuses.ts';

// Numbers that explain themselves

export {
  addTerm,
  atLeast,
  type Modifier,
  modifiersOf,
  stackedBonus,
  statusBonus,
  type Term,
  type Trace,
} from '../systems/stats.ts';

// Creatures

export {
  type BehaviourRules,
  behaviourSystem,
  chooseStep,
  MAX_PATIENCE,
  type Mood,
  type Movement,
  moodOf,
  resetBehaviour,
  startHunting,
} from '../systems/behaviour.ts';
