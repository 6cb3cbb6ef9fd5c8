import { listed, plural } from 'turnwright';
import { type Caption, isAsking, type LogLine, type Snapshot } from 'turnwright/kit';
import type { RaceEvent, RaceView } from '../view.ts';
import { combatLine } from './lines/combat.ts';
import { itemLine } from './lines/items.ts';
import { moveLine } from './lines/moves.ts';
import { classAt } from './lookup.ts';

export function narrate(event: RaceEvent, view: RaceView): LogLine | undefined {
  const { treasures, chances } = view.glossary;
  const nameOf = (seat: number): string => classAt(view, seat).name;
  switch (event.type) {
    case 'TurnStarted': {
      const { name, icon } = classAt(view, event.playerId);
      return {
        seat: event.playerId,
        isHeading: true,
        icon,
        text: name,
        detail: `round ${event.round}`,
      };
    }
    case 'ItemLogged': {
      const { cancelled } = event.payload;
      const { category, text } = treasures[event.itemId];
      // What a drink does has lines of its own.
      const effect = event.actionType === 'Used' && category !== 'drinkable' ? text : undefined;
      return {
        seat: event.actorUid,
        icon: treasures[event.itemId].icon,
        text: event.message,
        detail: cancelled ? `${chances[cancelled].name} is cancelled.` : effect,
      };
    }
    case 'ChanceRevealed': {
      const { icon, name, text } = chances[event.cardId];
      return {
        seat: event.actorId,
        icon,
        text: `${nameOf(event.actorId)} draws ${name}${name.endsWith('!') ? '' : '.'}`,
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
      const name = nameOf(event.playerId);
      const line =
        moveLine(event, view, name) ?? combatLine(event, view, name) ?? itemLine(event, view, name);
      return line && { ...line, seat: event.playerId };
    }
  }
}

export function describe(command: string, { prompt }: RaceView): string {
  return prompt?.choices.find((choice) => choice.command === command)?.label ?? command;
}

/** A bot that is being asked to react is not named: it may only be passing. */
export function prompt(snapshot: Snapshot<RaceView>): string {
  const { view, currentSeat: seat } = snapshot;
  if (view.prompt === undefined) return '';
  if (!isAsking(snapshot)) return `${classAt(view, view.active).name} is taking a turn`;
  return view.prompt.kind === 'reaction'
    ? view.prompt.text
    : `${classAt(view, seat).name}: ${view.prompt.text}`;
}

function standingOf(view: RaceView): string {
  const { players, glossary, winner, round } = view;
  if (winner >= 0) return `${classAt(view, winner).name} took the summit in round ${round}`;
  if (view.prompt === undefined) return `A draw after ${plural(round, 'round')}`;
  const toGo = players.map(({ tile }) => glossary.tiles[tile].toGoal);
  const least = Math.min(...toGo);
  const leaders = players
    .filter((_, place) => toGo[place] === least)
    .map(({ seat }) => classAt(view, seat).name);
  const lead = leaders.length === players.length ? 'all level' : `${listed(leaders)} ahead`;
  return `Round ${round}: ${lead}, ${least} to go`;
}

export function caption(view: RaceView): Caption {
  const classes = view.players.map(({ seat }) => classAt(view, seat).name);
  return { setting: `${view.glossary.title}: ${classes.join(', ')}`, standing: standingOf(view) };
}
