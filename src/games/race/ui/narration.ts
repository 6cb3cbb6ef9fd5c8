import type { LogLine } from '../../../kit/client.ts';
import { signed } from '../../../kit/words.ts';
import type { RaceEvent, RaceView, Strike, Term } from '../view.ts';
import { classAt } from './lookup.ts';

type PlayerEvent = Extract<RaceEvent, { playerId: number }>;

export function termsText(terms: readonly Term[]): string {
  return terms.map(({ label, amount }) => `${signed(amount)} ${label}`).join(', ');
}

export function sideName(
  view: RaceView,
  { seat, enemy }: { seat?: number; enemy?: string },
): string {
  return seat === undefined ? view.glossary.enemies[enemy ?? ''].name : classAt(view, seat).name;
}

function strikeText(view: RaceView, strike: Strike): string {
  const { attackThrow, defenseThrow } = strike;
  const dice = Object.entries({ Attack: attackThrow, Defense: defenseThrow }).flatMap(
    ([name, roll]) =>
      roll
        ? `${name} ${roll.die}${roll.modifiers.map(({ amount }) => signed(amount)).join('')}`
        : [],
  );
  return `${sideName(view, strike)}: ${dice.join(', ')}`;
}

function playerLine(event: PlayerEvent, view: RaceView): LogLine | undefined {
  const { name, icon } = classAt(view, event.playerId);
  const { tiles, treasures, statuses, enemies } = view.glossary;
  const item = (id: string | undefined, tier: number): string =>
    id ? treasures[id].name : `a tier ${tier} Treasure`;
  const die = 'perspective-dice-six-faces-random';
  switch (event.type) {
    case 'OrderRolled':
      return { icon: die, text: `${name} rolls ${event.roll} for turn order.` };
    case 'TurnStarted':
      return { isHeading: true, icon, text: name, detail: `round ${event.round}` };
    case 'TurnMissed':
      return { icon: 'knocked-out-stars', text: `${name} misses the turn.` };
    case 'MovementRolled':
      return {
        icon: die,
        text: `${name} rolls ${event.roll}${event.modifiers.length > 0 ? `, for ${event.result}` : ''}.`,
        detail: termsText(event.modifiers),
      };
    case 'Moved': {
      const how = { forward: 'climbs', backward: 'goes back', teleport: 'jumps' }[event.reason];
      const steps = [event.path[0].from, ...event.path.map(({ to }) => to)].map(
        (tile) => tiles[tile].id,
      );
      return {
        icon: 'footsteps',
        text: `${name} ${how} to ${steps.at(-1)}.`,
        detail: steps.join('›'),
      };
    }
    case 'Slept':
      return { icon: 'night-sleep', text: `${name} sleeps, and has ${event.hp} HP.` };
    case 'ChainEnded':
      return {
        icon: 'uncertainty',
        text: `${name} stays here: the Chance cards only go round in circles.`,
      };
    case 'ItemDrawn':
      return { icon: 'locked-chest', text: `${name} draws ${item(event.itemId, event.tier)}.` };
    case 'ItemLost':
      return {
        icon: 'cancel',
        text: `${item(event.itemId, event.tier).replace(/^a /, 'A ')} goes from ${name} to ${event.to < 0 ? 'its deck' : classAt(view, event.to).name}.`,
      };
    case 'StatusGained':
      return { icon: statuses[event.status].icon, text: `${name}: ${statuses[event.status].text}` };
    case 'AmbushLaid':
      return { icon: 'hidden', text: `${name} lays an Ambush on ${tiles[event.tileId].id}.` };
    case 'Declined':
      return {
        icon: 'cancel',
        text: `${name} ${event.what === 'ambush' ? 'does not spring the Ambush' : `declines the ${event.what}`}.`,
      };
    case 'ClassRolled': {
      const what = {
        raid: 'to raid',
        callOff: 'to call off the duel',
        tieBreak: 'to break the tie',
      }[event.what];
      return {
        icon: die,
        text: `${name} rolls ${event.roll} ${what}${event.what === 'tieBreak' ? '' : event.succeeded ? ', and succeeds' : ', and fails'}.`,
      };
    }
    case 'CombatBegan':
      return {
        icon: 'crossed-swords',
        text: `${name} faces ${event.sides
          .slice(1)
          .map((side) => sideName(view, side))
          .join(' and ')}.`,
      };
    case 'DiceRolled': {
      const hit = event.sides
        .filter(({ hitsTaken }) => hitsTaken > 0)
        .map((side) => sideName(view, side));
      const text = `${event.isReroll ? 'Re-roll. ' : ''}${hit.length === 0 ? 'Nobody is' : `${hit.join(' and ')} ${hit.length > 1 ? 'are' : 'is'}`} hit.`;
      return {
        icon: die,
        text,
        detail: event.sides.map((side) => strikeText(view, side)).join('; '),
      };
    }
    case 'HpChanged':
      return {
        icon: 'hearts',
        text: `${name} ${event.amount < 0 ? `loses ${-event.amount}` : `heals ${event.amount}`}, to ${event.hp} HP.`,
      };
    case 'EnemyKilled':
      return {
        icon: 'death-skull',
        text: `${enemies[event.enemy].name} falls.`,
        detail: `loot roll ${event.lootRoll}`,
      };
    case 'Retreated':
      return { icon: 'run', text: `${name} retreats.` };
    case 'Downed':
      return { icon: 'death-skull', text: `${name} is down.` };
    case 'CombatEnded':
      return {
        icon: 'laurels-trophy',
        text: event.outcome === 'won' ? `${name} wins.` : 'Neither can hit, so it is a draw.',
      };
    case 'Won':
      return { isHeading: true, icon: 'crown', text: `${name} takes the summit.` };
    default:
      return undefined;
  }
}

export function narrate(event: RaceEvent, view: RaceView): LogLine | undefined {
  const { treasures, chances } = view.glossary;
  const nameOf = (seat: number): string => classAt(view, seat).name;
  switch (event.type) {
    case 'ItemLogged': {
      const { cancelled } = event.payload;
      return {
        seat: event.actorUid,
        icon: treasures[event.itemId].icon,
        text: event.message,
        detail: cancelled && `${chances[cancelled].name} is cancelled.`,
      };
    }
    case 'ChanceRevealed': {
      const { icon, name, text } = chances[event.cardId];
      return {
        seat: event.actorId,
        icon,
        text: `${nameOf(event.actorId)} draws ${name}`,
        detail: text,
      };
    }
    case 'DuelOffered':
      return {
        seat: event.attackerId,
        icon: 'crossed-swords',
        text: `${nameOf(event.attackerId)} challenges ${nameOf(event.defenderId)}.`,
      };
    case 'BracketBegan':
      return {
        isHeading: true,
        icon: 'crown',
        text: `${event.playerIds.map(nameOf).join(', ')} duel for the summit.`,
      };
    case 'RaceDrawn':
      return {
        isHeading: true,
        icon: 'night-sleep',
        text: `Round ${event.round} was the last: a draw.`,
      };
    case 'DamageWouldBeApplied':
      return undefined;
    default: {
      const line = playerLine(event, view);
      return line && { ...line, seat: event.playerId };
    }
  }
}

export function describe(command: string, { prompt }: RaceView): string {
  return prompt?.choices.find((choice) => choice.command === command)?.label ?? command;
}

/** A bot that is being asked to react is not named: it may only be passing. */
export function prompt(view: RaceView, seat: number, isHuman: boolean): string {
  if (view.prompt === undefined) return '';
  if (!isHuman) return `${classAt(view, view.active).name} is taking a turn`;
  return view.prompt.kind === 'reaction'
    ? `Anyone react? A Luck Charm could ${view.prompt.text}`
    : `${classAt(view, seat).name}: ${view.prompt.text}`;
}
