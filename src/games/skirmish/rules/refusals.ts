import { reasons } from 'turnwright';

export const Refused = reasons({
  alreadyThere: 'It is already standing there.',
  occupied: 'Somebody is standing there.',
  impassable: 'Nobody can stand there.',
  tooFar: 'The budget left does not reach that far.',
  notItsAbility: 'This unit does not have that ability.',
  tooCostly: 'There is not enough budget left.',
  cantripSpent: 'It has used its cantrip this turn.',
  barred: 'A status stops it from doing that.',
  tooClose: 'That is too close.',
  outOfRange: 'That is out of range.',
  noSight: 'A wall or smoke blocks the line of sight.',
  notInLine: 'The target must share a row or column.',
  needsFoe: 'It must be aimed at a foe.',
  needsAlly: 'It must be aimed at an ally.',
  needsUnit: 'It must be aimed at a unit.',
  otherLevel: 'The step must stay on the same level.',
  spiked: 'There are spikes there already.',
  nobodyCaught: 'It would catch nobody.',
  notOwnUnit: 'Pick one of your own units.',
});
