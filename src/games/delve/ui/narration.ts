import type { LogLine } from '../../../kit/client.ts';
import { capitalize } from '../../../kit/words.ts';
import { type DelveEvent, type DelveView, GROUNDS, type Handling, type Notice } from '../view.ts';
import { directionOf, itemsUnderfoot, verbText } from './lookup.ts';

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
  weak: { text: 'You are weak with hunger!', icon: 'meat', seat: BAD },
  starving: { text: 'You are starving!', icon: 'meat', seat: BAD },
  lightLow: { text: 'Your light is getting dim.', icon: 'torch', seat: BAD },
  lightDying: { text: 'Your light flickers. It is about to go out!', icon: 'torch', seat: BAD },
  lightOut: { text: 'Your light goes out.', icon: 'torch', seat: BAD },
  nothingHappens: { text: 'Nothing happens', icon: 'uncertainty' },
  zapMissed: { text: 'The zap hits nothing.', icon: 'crystal-wand' },
  curseLifted: { text: 'The curse is lifted!', icon: 'sparkles', seat: GOOD },
  teleported: { text: 'Your ring whisks you away.', icon: 'teleport' },
  resisted: {
    text: 'Your ring keeps your strength from draining.',
    icon: 'diamond-ring',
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
  rotted: (item) => `The ${item} crumbles to dust.`,
  underfoot: (item) => `Here lies: ${item}.`,
};

export const HARMS = [
  'damage',
  'rust',
  'drainStrength',
  'drainMaxHp',
  'drainXp',
  'stealGold',
  'stealItem',
  'fall',
  'alarm',
];

const the = (foe: string): string => (foe === '' ? 'something' : `the ${foe}`);

export function narrate(event: DelveEvent, view: DelveView): LogLine | undefined {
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
        seat: HARMS.includes(event.effect) && event.tile === view.hero.tile ? BAD : undefined,
      };
    case 'handled':
      return {
        text: HANDLINGS[event.how](event.item, event.category),
        detail: event.how === 'took' && event.letter ? `(${event.letter})` : undefined,
        icon: event.category === 'gold' ? 'two-coins' : 'backpack',
        seat: event.how === 'cursed' ? BAD : undefined,
      };
    case 'foundTrap':
      return { text: `You find a trap: ${event.trap}.`, icon: 'magnifying-glass' };
    case 'recovered':
      return { text: event.text, icon: 'hourglass' };
    case 'levelled':
      return {
        text: event.isGain
          ? `Welcome to level ${event.level}!`
          : `You sink to level ${event.level}.`,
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

export function prompt({ reading, depth, amuletDepth, hero, known }: DelveView): string {
  if (reading !== undefined) return `${reading}: choose what to read it on`;
  if (hero.hasAmulet) return `Depth ${depth}: carry the Amulet to the surface`;
  if (depth === amuletDepth) return `Depth ${depth}: the Amulet is on this level`;
  const task = known.includes(GROUNDS.indexOf('down'))
    ? 'go down when you are ready'
    : 'find the stairs down';
  return `Depth ${depth} of ${amuletDepth}: ${task}`;
}

const POINTS: Readonly<Record<string, string>> = { n: 'north', s: 'south', e: 'east', w: 'west' };
const PLAIN: Readonly<Record<string, string>> = {
  up: 'Climb the stairs',
  down: 'Go down the stairs',
  refill: 'Refill the lantern',
};

export function describe(command: string, view: DelveView): string {
  const { pack, monsters, width } = view;
  const [verb, first, aim] = command.split(' ');
  const words = capitalize(verbText(verb));
  if (first === undefined) return PLAIN[verb] ?? words;
  if (verb === 'take') return `Pick up the ${itemsUnderfoot(view)[Number(first) - 1]?.name}`;
  if (directionOf(command) !== undefined)
    return `${words} ${[...first].map((point) => POINTS[point]).join('-')}`;
  const foe = monsters.find(({ tile }) => `${tile % width},${Math.floor(tile / width)}` === aim);
  return `${words} the ${pack.find(({ letter }) => letter === first)?.name}${aim ? ` at ${foe ? the(foe.name) : aim}` : ''}`;
}
