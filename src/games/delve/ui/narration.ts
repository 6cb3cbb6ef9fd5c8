import { capitalize, signed } from 'turnwright';
import type { Caption, LogLine, Snapshot } from 'turnwright/kit';
import {
  type Deed,
  type DelveEvent,
  type DelveView,
  GROUNDS,
  type Handling,
  type Notice,
} from '../view.ts';

/** The seats' colours that the log borrows for bad news and good. */
const BAD = 1;
const GOOD = 2;

const NOTICES: Readonly<Record<Notice, LogLine>> = {
  bumped: { text: 'You bump into something solid.', icon: 'uncertainty' },
  stuck: { text: 'You struggle, but cannot walk.', icon: 'grasping-claws' },
  opened: { text: 'The door creaks open.', icon: 'wooden-door' },
  closed: { text: 'You close the door.', icon: 'wooden-door' },
  doorBlocked: { text: 'Something is in the doorway.', icon: 'wooden-door' },
  foundDoor: { text: 'You find a secret door!', icon: 'magnifying-glass', seat: GOOD },
  hungry: { text: 'You are getting hungry.', icon: 'meat', seat: BAD },
  weak: {
    text: 'You are weak with hunger!',
    detail: 'Your blows suffer.',
    icon: 'meat',
    seat: BAD,
  },
  starving: { text: 'You are starving!', icon: 'meat', seat: BAD },
  lightLow: { text: 'Your light is getting dim.', icon: 'torch', seat: BAD },
  lightDying: { text: 'Your light flickers. It is about to go out!', icon: 'torch', seat: BAD },
  lightOut: { text: 'Your light goes out.', icon: 'torch', seat: BAD },
  nothingHappens: { text: 'Nothing happens', icon: 'uncertainty' },
  zapMissed: { text: 'The zap hits nothing.', icon: 'crystal-wand' },
  curseLifted: { text: 'The curse is lifted!', icon: 'sparkles', seat: GOOD },
  teleported: { text: 'Your ring whisks you away.', icon: 'teleport', seat: BAD },
  resisted: {
    text: 'Your ring keeps your strength from draining.',
    icon: 'diamond-ring',
    seat: GOOD,
  },
  foundNothing: { text: 'You search, and find nothing.', icon: 'magnifying-glass' },
  mended: { text: 'With time and quiet, your wounds have healed.', icon: 'hearts', seat: GOOD },
  overhealed: {
    text: 'You were at full HP, so your maximum rises by 1.',
    icon: 'hearts',
    seat: GOOD,
  },
  overloaded: { text: 'You are overloaded: each step takes two turns.', icon: 'weight', seat: BAD },
};

const USES: Readonly<Record<string, string>> = {
  potion: 'quaff',
  scroll: 'read',
  wand: 'zap',
  food: 'unwrap',
};

const HANDLINGS: Readonly<Record<Handling, (item: string, category: string) => string>> = {
  took: (item, category) =>
    category === 'gold' ? `You pocket ${item}.` : `You pick up the ${item}.`,
  dropped: (item) => `You drop the ${item}.`,
  equipped: (item, category) =>
    `You are now ${category === 'weapon' || category === 'light' ? 'holding' : 'wearing'} the ${item}.`,
  removed: (item) => `You put away the ${item}.`,
  used: (item, category) => `You ${USES[category]} the ${item}.`,
  named: (item) => `It is a ${item}.`,
  cursed: (item) => `The ${item} is cursed! You cannot remove it.`,
  refilled: (item) => `You refill the ${item}.`,
  wasted: (item) => `You choose nothing, and the ${item} is wasted.`,
  rotted: (item) => `The ${item} crumbles to dust.`,
  underfoot: (item) => `Here lies: ${item}.`,
};

const DEEDS: Readonly<Record<Deed, string>> = {
  wakes: 'wakes',
  opensDoor: 'opens a door',
  pocketsGold: 'pockets some gold',
  vanishes: 'vanishes',
};

const the = (foe: string): string => (foe === '' ? 'something' : `the ${foe}`);

export function narrate(event: DelveEvent): LogLine | undefined {
  switch (event.type) {
    case 'arrived':
      return { text: `Depth ${event.depth}`, icon: 'stairs', isHeading: true };
    case 'blow': {
      const { foe, byHero, lands, damage } = event;
      const outcome = damage > 0 ? ` for ${damage}.` : '.';
      if (byHero)
        return {
          text: `You ${lands ? 'hit' : 'miss'} ${the(foe)}${outcome}`,
          icon: 'crossed-swords',
        };
      return {
        text: `${capitalize(the(foe))} ${lands ? 'hits' : 'misses'} you${outcome}`,
        icon: lands ? 'hearts' : 'shield',
        seat: lands ? BAD : undefined,
      };
    }
    case 'breathed':
      return {
        text: `${capitalize(the(event.foe))} breathes fire on you for ${event.damage}!`,
        icon: 'fire-breath',
        seat: BAD,
      };
    case 'slain':
      return {
        text: `You kill ${the(event.foe)}.`,
        detail: `+${event.xp} XP`,
        icon: 'death-skull',
        seat: GOOD,
      };
    case 'affected':
      return {
        text: event.text,
        icon: 'sparkles',
        seat: event.isHarmful && event.onHero ? BAD : undefined,
      };
    case 'witnessed':
      return { text: `The ${event.foe} ${DEEDS[event.deed]}.`, icon: 'eyeball' };
    case 'starved':
      return { text: `Hunger costs you ${event.damage} HP.`, icon: 'meat', seat: BAD };
    case 'filled':
      return {
        text: `Your ${event.what} gains ${event.amount}${event.wasted > 0 ? `, and has no room for the other ${event.wasted}` : ''}.`,
        icon: event.what === 'lantern' ? 'lantern-flame' : 'meat',
      };
    case 'handled':
      return {
        text: HANDLINGS[event.how](event.item, event.category),
        icon: event.category === 'gold' ? 'two-coins' : 'backpack',
        seat: event.how === 'cursed' ? BAD : undefined,
      };
    case 'foundTrap':
      return { text: `You find a trap: ${event.trap}.`, icon: 'magnifying-glass' };
    case 'sprangTrap':
      return { text: `You set off a trap: ${event.trap}.`, icon: 'wolf-trap', seat: BAD };
    case 'recovered':
      return { text: event.text, icon: 'hourglass' };
    case 'levelled':
      return {
        text: event.isGain
          ? `Welcome to level ${event.level}!`
          : `You sink to level ${event.level}.`,
        detail: `${signed(event.maxHpChange)} max HP${event.isGain ? ', fully healed' : ''}`,
        icon: 'upgrade',
        seat: event.isGain ? GOOD : BAD,
      };
    case 'noticed':
      return NOTICES[event.what];
    case 'ended':
      return {
        text: `${event.fate}.`,
        icon: event.isWin ? 'gem-pendant' : 'tombstone',
        isHeading: true,
      };
    default:
      return undefined;
  }
}

export function isBadNews(event: DelveEvent): boolean {
  return narrate(event)?.seat === BAD;
}

export function caption({ amuletDepth, depth, hero, tally }: DelveView): Caption {
  const where = `Depth ${depth}${hero.hasAmulet ? ', with the Amulet' : ''}`;
  return {
    setting: `The Amulet at depth ${amuletDepth}`,
    standing: tally.fate || `${where}: level ${hero.level}, ${hero.hp}/${hero.maxHp} HP`,
  };
}

export function prompt({ view }: Snapshot<DelveView>): string {
  const { reading, depth, amuletDepth, hero, known } = view;
  if (reading !== undefined) return `${reading}: choose what to read it on`;
  if (hero.hasAmulet) return `Depth ${depth}: carry the Amulet to the surface`;
  if (depth === amuletDepth) return `Depth ${depth}: the Amulet is on this level`;
  const task = known.includes(GROUNDS.indexOf('down'))
    ? 'go down when you are ready'
    : 'find the stairs down';
  return `Depth ${depth} of ${amuletDepth}: ${task}`;
}
