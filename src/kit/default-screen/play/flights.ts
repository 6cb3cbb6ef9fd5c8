// Cards fly as copies of what was drawn before and after, so that this works for any `Card` part.
import { cardAt } from '../../../defaults/events/card-moves.ts';
import type { CardMove, CardPlace, Tabletop, TabletopEvent } from '../../../defaults/tabletop.ts';
import { type AnimationClock, Easing } from '../../animation-clock.ts';
import { playSound } from '../../sound.ts';

const MS = { flight: 380, between: 60, turnedOver: 600 };
/** Of more cards than this, as in a deal, an even share is seen to fly. */
const MAX_FLIGHTS = 14;

interface Likeness {
  readonly box: DOMRect;
  readonly copy: HTMLElement;
}

type CardsEvent = Extract<TabletopEvent, { type: 'cards' }>;

function elementAt({ zone, index }: CardPlace): HTMLElement | null {
  return document.querySelector(`.screen [data-place="${zone} ${index}"]`);
}

/** A card that is not drawn, such as one deep in a stack or a pile, is where the first of its zone is. */
function likenessAt(place: CardPlace): Likeness | undefined {
  const element =
    elementAt(place) ?? document.querySelector(`.screen [data-place^="${place.zone} "]`);
  const copy = element?.firstElementChild?.cloneNode(true) as HTMLElement | undefined;
  return element && copy ? { box: element.getBoundingClientRect(), copy } : undefined;
}

/** Puts a card in the air, and returns what moves it. At 1 it has gone again. */
function launch(from: Likeness, to: Likeness, turnsOver: boolean): (progress: number) => void {
  const card = document.createElement('div');
  const { width } = from.box.width > to.box.width ? from.box : to.box;
  card.className = 'flying';
  card.ariaHidden = 'true';
  card.style.width = `${width}px`;
  return (progress) => {
    if (progress === 1) return card.remove();
    if (!card.isConnected) document.querySelector('.screen .default-screen')?.append(card);
    const between = (side: 'x' | 'y' | 'width'): number =>
      from.box[side] + (to.box[side] - from.box[side]) * progress;
    const { copy } = progress < 0.5 ? from : to;
    if (card.firstChild !== copy) card.replaceChildren(copy);
    const edge = turnsOver ? Math.abs(1 - 2 * progress) : 1;
    const [scale, inset] = [between('width') / width, (between('width') * (1 - edge)) / 2];
    card.style.transform = `translate(${between('x') + inset}px, ${between('y')}px) scale(${scale * edge}, ${scale})`;
  };
}

/** Cards that are turned over where they lie. */
function turnings(before: Tabletop, after: Tabletop): CardMove[] {
  return after.zones.flatMap(({ cards, isStack }, zone) =>
    [...cards.keys()]
      .filter((index) => !cards[index] !== !before.zones[zone].cards[index])
      .filter((index) => index === 0 || !isStack)
      .map((index) => ({ from: { zone, index }, to: { zone, index } })),
  );
}

/** Call before the zones change. What it returns slides the cards that stay to their new places. */
function holdCards(): (clock: AnimationClock, ms: number) => Promise<void> {
  const cards = [...document.querySelectorAll<HTMLElement>('.screen .slot > [data-place]')];
  const starts = cards.map((card) => card.getBoundingClientRect().x);
  return (clock, ms) => {
    const shifts = cards.map((card, place) => starts[place] - card.getBoundingClientRect().x);
    return clock.play(ms, (progress) => {
      for (const [place, { style }] of cards.entries()) {
        const shift = shifts[place] * (1 - progress);
        style.transform = shift ? `translateX(${shift}px)` : '';
      }
    });
  };
}

/** Call while `before` is drawn, and call what it returns once `after` has been set. */
export function liftCards(
  event: CardsEvent,
  before: Tabletop,
  after: Tabletop,
): (clock: AnimationClock, pace: number) => Promise<void> {
  const all = event.moves.length > 0 ? event.moves : turnings(before, after);
  const moves = all.filter((_, place) => place % Math.ceil(all.length / MAX_FLIGHTS) === 0);
  const starts = moves.map(({ from }) => likenessAt(from));
  const slide = holdCards();
  return async (clock, pace) => {
    await clock.pause(0);
    if (moves.length > 0) playSound('swing');
    const flights = moves.map(async ({ from, to }, place) => {
      const [start, end, landing] = [starts[place], likenessAt(to), elementAt(to)];
      if (start === undefined || end === undefined) return;
      const move = launch(start, end, !cardAt(before.zones, from) !== !cardAt(after.zones, to));
      landing?.style.setProperty('opacity', '0');
      move(0);
      await clock.pause(place * MS.between * pace);
      await clock.play(MS.flight * pace, move, Easing.Cubic.InOut);
      landing?.style.removeProperty('opacity');
    });
    await Promise.all([...flights, slide(clock, MS.flight * pace)]);
    if (event.moves.length === 0 && event.text) await clock.pause(MS.turnedOver);
  };
}
