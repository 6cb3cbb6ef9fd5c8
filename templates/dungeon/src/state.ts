// The game's numbers, and all that it remembers.
import {
  type ContentOf,
  declare,
  type Entity,
  grid,
  int,
  MAX_INT,
  member,
  open,
  type StateOf,
  seenBy,
  step,
  sumOf,
} from 'turnwright';
import {
  behaviourSystem,
  ctSystem,
  EightWayGrid,
  fogSystem,
  Pathfinder,
  positionSystem,
  type Tile,
} from 'turnwright/systems';

export const board = new EightWayGrid(21, 13);

// The lab and the overlay can change anything here, as in `--set monsters.ogre.count=3`.
const content = {
  rules: { health: 10, damage: 2, speed: 10, knives: 2, torch: 110, sight: 5, patience: 6 },
  monsters: {
    rat: { count: 4, health: 2, damage: 2, speed: 15, hearing: 3, icon: 'rat', colour: '#b59f85' },
    goblin: {
      count: 3,
      health: 4,
      damage: 3,
      speed: 10,
      hearing: 3,
      icon: 'goblin-head',
      colour: '#7fb356',
    },
    ogre: { count: 2, health: 8, damage: 6, speed: 5, hearing: 2, icon: 'ogre', colour: '#d9573f' },
  },
  // Those with a `count` lie about the cave, and give their other numbers to whoever steps there.
  grounds: {
    rock: { isSolid: true },
    floor: {},
    stairs: { icon: 'ladder', colour: '#e8d9a8', text: 'The way out.' },
    gem: { count: 3, gems: 1, icon: 'cut-diamond', colour: '#58c4e0' },
    potion: { count: 2, health: 4, icon: 'health-potion', colour: '#e06080' },
    knife: { count: 2, knives: 1, icon: 'thrown-knife', colour: '#c0c6cc' },
  },
};

const amount = int(0, MAX_INT);
// The fog brings the secrets 'lit' and 'explored'. The screen, the log and the bots get only what
// those allow, and `soak --check` looks for leaks.
const actor = [fogSystem(), positionSystem('lit'), ctSystem('lit')];

export const declaration = declare({
  board,
  content,
  seatNames: ['Hero'],
  records: { pack: open({ health: amount, gems: amount, knives: amount, torch: amount }) },
  components: { monster: seenBy('lit', { kind: member('monsters'), health: amount }) },
  pools: {
    hero: { size: 'seats', isSingle: true, systems: actor },
    monsters: {
      size: ({ monsters }: ContentOf<typeof content>) => sumOf(monsters, ({ count }) => count),
      components: ['monster'],
      systems: [...actor, behaviourSystem('lit')],
    },
  },
  grids: { ground: grid('tiles', member('grounds'), 'explored') },
  dice: ['cave', 'monsters'],
  steps: { turn: step(['act', 'world']) },
  // Scratch space, which is not saved.
  caches: () => ({ paths: new Pathfinder(board) }),
});
export type State = StateOf<typeof declaration>;

export function heroTile({ position, hero }: State): Tile {
  return position.tile[hero];
}

/** In a bot's copy of the game, unexplored ground is `NONE`. It passes for rock, the first kind. */
export function groundAt({ content, ground }: State, tile: Tile) {
  return content.grounds[Math.max(0, ground[tile])];
}

export function isRock(state: State, tile: Tile): boolean {
  return groundAt(state, tile).isSolid === true;
}

export function kindOf({ content, monster }: State, each: Entity) {
  return content.monsters[monster.kind[each]];
}

export function hasAllGems({ content, pack }: State): boolean {
  return pack.gems >= sumOf(content.grounds, ({ count = 0, gems = 0 }) => count * gems);
}
