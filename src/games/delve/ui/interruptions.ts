import type { DelveEvent, DelveView } from '../view.ts';
import { isBadNews, narrate } from './narration.ts';

/** A monster in view that was not before. Monsters go by their tiles, so each is followed by its steps. */
function newcomerIn(
  before: DelveView,
  events: readonly DelveEvent[],
  after: DelveView,
): string | undefined {
  const tiles = new Set(before.monsters.filter(({ isSeen }) => isSeen).map(({ tile }) => tile));
  for (const event of events) {
    if (event.type === 'arrived') tiles.clear();
    if (event.type === 'slain') tiles.delete(event.tile);
    if (event.type === 'moved' && !event.isHero && tiles.delete(event.from)) tiles.add(event.to);
  }
  return after.monsters.find(({ isSeen, tile }) => isSeen && !tiles.has(tile))?.name;
}

/** What a command has brought that a held key, or a press typed ahead, cannot have been meant for. */
export function interruptionIn(
  before: DelveView,
  events: readonly DelveEvent[],
  after: DelveView,
): string | undefined {
  const newcomer = newcomerIn(before, events, after);
  if (newcomer !== undefined) return `The ${newcomer} comes into view.`;
  const alarming = events.find(
    (event) => isBadNews(event) || (event.type === 'blow' && event.foe === ''),
  );
  return alarming && narrate(alarming)?.text;
}
