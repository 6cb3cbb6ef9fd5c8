// Fills a level with its stairs, items, gold, traps and monsters.
import { byId } from '../../../../engine/content/tables.ts';
import type { Dice } from '../../../../engine/dice.ts';
import { type Entity, NOBODY, NONE } from '../../../../engine/state/fields.ts';
import type { Tile } from '../../../../systems/topology/topology.ts';
import { isWithin, type Species } from '../../content/compile.ts';
import { happens, rollBetween } from '../../content/dice.ts';
import { MAX_ITEMS_PER_LEVEL } from '../../content/schema.ts';
import { forge, rollGold } from '../items/loot.ts';
import { handTo, lay, layGold, makeItem } from '../items/things.ts';
import { isPresent, natives, pickSpecies, spawn } from '../monsters/monsters.ts';
import type { State } from '../state.ts';
import { dig } from './digger.ts';
import { Ground } from './ground.ts';
import { isVacant, roomAt, tilesOfRoom } from './places.ts';

/** The tiles that nothing has been put on yet, each handed out once. */
class Spots {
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
    const choices = [this.floors.get(room) as Tile[], ...this.floors.values(), this.corridors];
    const tiles = choices.find(({ length }) => length > 0);
    if (tiles === undefined) throw new Error('The level has no free tile left');
    return this.draw(tiles);
  }

  anywhere(): Tile {
    const isInRoom = happens(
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

function layItems(state: State, spots: Spots, treasury: Entity, dice: Dice): void {
  const { content, quest } = state;
  const { gold, treasureRoom } = content.rules;
  const first = (quest.depth - 1) * MAX_ITEMS_PER_LEVEL;
  const kinds = [...state.dealt.subarray(first, first + MAX_ITEMS_PER_LEVEL)].filter(
    (kind) => kind !== NONE,
  );
  for (const [place, kind] of dice.shuffle(kinds).entries()) {
    const isHoarded = treasury !== NOBODY && place < treasureRoom.items;
    lay(
      state,
      forge(state, content.items[kind], dice),
      isHoarded ? spots.inRoom(treasury) : spots.anywhere(),
    );
  }
  for (let piles = rollBetween(dice, gold.piles, 'piles of gold'); piles > 0; piles--) {
    layGold(state, rollGold(state, dice), spots.inRoom());
  }
  if (treasury === NOBODY) return;
  for (let pile = 0; pile < treasureRoom.piles; pile++)
    layGold(state, rollGold(state, dice), spots.inRoom(treasury));
}

function armMonsters(state: State, dice: Dice): void {
  const { content, quest } = state;
  const monsters = state.monsters.filter((monster) => isPresent(state, monster));
  for (const { item, depths } of content.deal.carried) {
    if (!isWithin(depths, quest.depth) || monsters.length === 0) continue;
    handTo(state, forge(state, byId(content.items, item), dice), dice.pick(monsters));
  }
}

export function buildLevel(state: State, dice: Dice): void {
  const { ground, trap, content, quest } = state;
  const { amuletDepth, dungeon, treasureRoom } = content.rules;
  const rooms = dig(state, dice);
  const [arrivalRoom, goalRoom, ...others] = dice.shuffle([...rooms]);
  const spots = new Spots(state, rooms, dice);
  const arrival = spots.inRoom(arrivalRoom);
  ground[arrival] = Ground.up;
  if (quest.depth < amuletDepth) ground[spots.inRoom(goalRoom)] = Ground.down;
  else lay(state, makeItem(state, content.amulet), spots.inRoom(goalRoom));
  const treasury = happens(dice, treasureRoom.percent, 'treasure room') ? others[0] : NOBODY;
  layItems(state, spots, treasury, dice);
  // A sampled dungeon builds anew even a level on which the hero has found traps.
  trap.isKnown.fill(0);
  trap.isSpent.fill(0);
  for (const each of state.traps.slice(0, rollBetween(dice, dungeon.traps, 'traps'))) {
    trap.kind[each] = dice.pick(content.traps).index;
    trap.tile[each] = spots.anywhere();
  }
  const species = natives(state);
  populate(state, species, arrival, dice);
  for (let sleeper = 0; treasury !== NOBODY && sleeper < treasureRoom.sleepers; sleeper++)
    spawnIn(state, [treasury], species, dice);
  armMonsters(state, dice);
}
