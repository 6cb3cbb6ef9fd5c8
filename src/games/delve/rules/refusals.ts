import { reasons } from 'turnwright';

export const Refused = reasons({
  wall: 'There is a wall in the way.',
  doorwayCorner: 'A doorway cannot be crossed diagonally.',
  noShutDoor: 'There is no closed door there.',
  noOpenDoor: 'There is no open door there.',
  noStairsDown: 'There are no stairs down here.',
  noStairsUp: 'There are no stairs up here.',
  needsAmulet: 'You cannot leave without the Amulet.',
  stuck: 'You are stuck. Wait until you pull free.',
  nothingHere: 'There is nothing here to pick up.',
  packFull: 'Your pack is full.',
  noSuchItem: 'You have no such item.',
  wrongItem: 'That is not the right sort of item.',
  alreadyEquipped: 'That is already in use.',
  notEquipped: 'That is not in use.',
  cursed: 'It is cursed. You cannot remove it.',
  handsFull: 'You already wear a ring on each hand.',
  noLantern: 'You need a lantern in your hand.',
  noOil: 'You have no oil.',
  nothingToAimAt: 'Aim in a direction, or at a monster in view.',
  noMonsterThere: 'You know of no monster there.',
});
