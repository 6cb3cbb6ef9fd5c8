// What a command would do: what is sure, and the rough odds of the rest.
import { applyEvent } from '../../../defaults/events/apply-event.ts';
import { cardAt, placesOf } from '../../../defaults/events/card-moves.ts';
import type { DefaultView, Tabletop, TabletopEvent } from '../../../defaults/tabletop.ts';
import type { Sample, Samples } from '../../../engine/snapshot.ts';
import { groupBy } from '../../../engine/util/lists.ts';
import { pathOfDifference } from '../../../engine/util/plain-data.ts';
import { resultOf } from '../words.ts';

const MAX_LINES = 4;

/** What is pointed at, in words. */
export interface PreviewText {
  readonly title: string;
  readonly sure?: readonly string[];
  /** Each with the share of the samples in which it happened. */
  readonly likely?: readonly { readonly text: string; readonly share: number }[];
  /** After the sure events. */
  readonly tabletop?: Tabletop;
}

/** How many events come before anything hidden or rolled can matter. */
function countSure({ outcomes, hasSecrets }: Samples<TabletopEvent>): number {
  if (hasSecrets) return 0;
  const [{ events }] = outcomes;
  const firstUnsure = events.findIndex(
    (event, place) =>
      event.type === 'rolled' ||
      outcomes.some((other) => pathOfDifference(event, other.events[place]) !== undefined),
  );
  return firstUnsure < 0 ? events.length : firstUnsure;
}

/** It tells of a roll, or of a card that is out of sight now and so has been made up for the sample. */
function isMadeUp(event: TabletopEvent, before: Tabletop, now: Tabletop): boolean {
  if (event.type === 'pieces') {
    const wasRolled = (word: string): boolean | undefined =>
      before.pieces.find((piece) => piece.word === word)?.die?.isRolled;
    return event.pieces.some(({ word, die }) => die?.isRolled && !wasRolled(word));
  }
  if (event.type !== 'cards') return event.type === 'rolled';
  const [{ zones }, known] = [applyEvent(before, event), placesOf(now.zones)];
  const cards = event.moves.map(({ from, to }) => cardAt(zones, to) ?? cardAt(before.zones, from));
  return cards.length === 0 || cards.some((card) => card && !known.has(card.word));
}

/** The sentences of each event, up to the next turn or round. */
function linesOf({ events }: Sample<TabletopEvent>, now: Tabletop): string[][] {
  const end = events.findIndex(({ type }) => type === 'turn' || type === 'round');
  let tabletop = now;
  return events.slice(0, end < 0 ? undefined : end).map((event) => {
    const isTold = event.type !== 'played' && !isMadeUp(event, tabletop, now);
    tabletop = applyEvent(tabletop, event);
    return isTold && event.text ? event.text.split(/(?<=[.!?]) /) : [];
  });
}

export function previewTextOf(
  samples: Samples<TabletopEvent>,
  { tabletop, legend }: DefaultView,
): Required<Pick<PreviewText, 'sure' | 'likely'>> & Pick<PreviewText, 'tabletop'> {
  const { outcomes, hasSecrets } = samples;
  const [first] = outcomes;
  const sureCount = countSure(samples);
  const result = ({ winners }: Sample): string[] => (winners ? [resultOf(winners, legend)] : []);
  const isAllSure =
    !hasSecrets &&
    outcomes.every(
      (other) => other.events.length === sureCount && `${other.winners}` === `${first.winners}`,
    );
  const sure = linesOf(first, tabletop).slice(0, sureCount).flat().slice(0, MAX_LINES);
  const unsure = (isAllSure ? [] : outcomes).flatMap((outcome) => [
    ...new Set([...linesOf(outcome, tabletop).slice(sureCount).flat(), ...result(outcome)]),
  ]);
  const likely = [...groupBy(unsure, (text) => text)]
    .map(([text, { length }]) => ({ text, share: length / outcomes.length }))
    .sort((one, other) => other.share - one.share)
    .slice(0, MAX_LINES);
  return {
    sure: isAllSure ? [...sure, ...result(first)] : sure,
    likely,
    tabletop:
      sureCount > 0 ? first.events.slice(0, sureCount).reduce(applyEvent, tabletop) : undefined,
  };
}
