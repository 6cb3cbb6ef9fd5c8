// Fills a level with its stairs, items, gold, traps and monsters.

import { byId, type Dice, type Entity, NOBODY, NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import { isWithin, type Species } from '../../content/compile.ts';
import { rollBetween, rollPercent } from '../../content/dice.ts';
import { MAX_ITEMS_PER_LEVEL } from '../../content/schema.ts';
import { giveToMonster, lay, layGold, makeItem } from '../items/items.ts';
import { rollGold, rollItem } from '../items/loot.ts';
import { presentMonsters, spawn } from '../monsters/monsters.ts';
import { pickSpecies, speciesOfDepth } from '../monsters/species.ts';
import type { State } from '../state.ts';
import { dig } from './digger.ts';
import { Ground } from './ground.ts';
import { isVacant, roomAt, tilesOfRoom } from './places.ts';

/** The tiles that nothing has been put on yet, each handed out once. */
class FreeTiles {
  private readonly floors: Map<Entity, Tile[]>;
  private readonly corridors: Tile[] = [];

  constructor(
    private readonly state: State,
    private readonly rooms: readonly Entity[],
    private readonly dice: Dice,
  ) {
    this.floors = new Map(rooms.map((room) => [room, tilesOfRoom(state, room)]));
    const { ground } = state;
    for (let tile = 0; tile < ground.length; tile++)
      if (ground[tile] === Ground.corridor) this.corridors.push(tile);
  }

  /** In that room, or if it is full in another, or else in a corridor. */
  inRoom(room = this.dice.pick(this.rooms)): Tile {
    const choices = [this.floors.get(room) ?? [], ...this.floors.values(), this.corridors];
    const tiles = choices.find(({ length }) => length > 0);
    if (tiles === undefined) throw new Error('The level has no free tile left');
    return this.draw(tiles);
  }

  anywhere(): Tile {
    const isInRoom = rollPercent(
      this.dice,
      this.state.content.rules.dungeon.itemsInRoomsPercent,
      'in a room',
    );
    return isInRoom || this.corridors.length === 0 ? this.inRoom() : this.draw(this.corridors);
  }

  private draw(tiles: Tile[]): Tile {
    return tiles.splice(this.dice.below(tiles.length), 1)[0];
  }
}

function spawnIn(
  state: State,
  rooms: readonly Entity[],
  species: readonly Species[],
  dice: Dice,
): void {
  for (const room of dice.shuffle([...rooms])) {
    const tiles = tilesOfRoom(state, room).filter((tile) => isVacant(state, tile));
    if (tiles.length === 0) continue;
    spawn(state, pickSpecies(dice, species), dice.pick(tiles), dice);
    return;
  }
}

/** A full set of monsters, in any room but the one that holds the tile. */
export function populate(
  state: State,
  species: readonly Species[],
  arrival: Tile,
  dice: Dice,
): void {
  const { base, perTwoDepths, most } = state.content.rules.monsters;
  const rooms = state.rooms.filter(
    (room) => state.room.right[room] > 0 && room !== roomAt(state, arrival),
  );
  const count = Math.min(most, base + Math.floor((state.quest.depth * perTwoDepths) / 2));
  for (let made = 0; made < count; made++) spawnIn(state, rooms, species, dice);
}

function layItems(state: State, freeTiles: FreeTiles, treasury: Entity, dice: Dice): void {
  const { content, quest } = state;
  const { gold, treasureRoom } = content.rules;
  const first = (quest.depth - 1) * MAX_ITEMS_PER_LEVEL;
  const kinds = [...state.dealt.subarray(first, first + MAX_ITEMS_PER_LEVEL)].filter(
    (kind) => kind !== NONE,
  );
  for (const [index, kind] of dice.shuffle(kinds).entries()) {
    const isTreasure = treasury !== NOBODY && index < treasureRoom.items;
    lay(
      state,
      rollItem(state, content.items[kind], dice),
      isTreasure ? freeTiles.inRoom(treasury) : freeTiles.anywhere(),
    );
  }
  for (let piles = rollBetween(dice, gold.piles, 'piles of gold'); piles > 0; piles--) {
    layGold(state, rollGold(state, dice), freeTiles.inRoom());
  }
  if (treasury === NOBODY) return;
  for (let pile = 0; pile < treasureRoom.piles; pile++)
    layGold(state, rollGold(state, dice), freeTiles.inRoom(treasury));
}

function dealCarriedItems(state: State, dice: Dice): void {
  const { content, quest } = state;
  const monsters = presentMonsters(state);
  for (const { item: id, depths } of content.deal.carried) {
    if (!isWithin(depths, quest.depth) || monsters.length === 0) continue;
    giveToMonster(state, rollItem(state, byId(content.items, id), dice), dice.pick(monsters));
  }
}

export function buildLevel(state: State, dice: Dice): void {
  const { ground, trap, content, quest } = state;
  const { amuletDepth, dungeon, treasureRoom } = content.rules;
  const rooms = dig(state, dice);
  const [arrivalRoom, goalRoom, ...others] = dice.shuffle([...rooms]);
  const freeTiles = new FreeTiles(state, rooms, dice);
  const arrival = freeTiles.inRoom(arrivalRoom);
  ground[arrival] = Ground.up;
  if (quest.depth < amuletDepth) ground[freeTiles.inRoom(goalRoom)] = Ground.down;
  else lay(state, makeItem(state, content.amulet), freeTiles.inRoom(goalRoom));
  const treasury = rollPercent(dice, treasureRoom.percent, 'treasure room') ? others[0] : NOBODY;
  layItems(state, freeTiles, treasury, dice);
  // A sampled dungeon builds anew even a level on which the hero has found traps.
  trap.isKnown.fill(0);
  trap.isSpent.fill(0);
  for (const each of state.traps.slice(0, rollBetween(dice, dungeon.traps, 'traps'))) {
    trap.kind[each] = dice.pick(content.traps).index;
    trap.tile[each] = freeTiles.anywhere();
  }
  const species = speciesOfDepth(state);
  populate(state, species, arrival, dice);
  for (let sleeper = 0; treasury !== NOBODY && sleeper < treasureRoom.sleepers; sleeper++)
    spawnIn(state, [treasury], species, dice);
  dealCarriedItems(state, dice);
}
