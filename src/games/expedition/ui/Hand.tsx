import type { JSX } from 'preact';
import { pressProps } from '../../../kit/widgets/Button.tsx';
import { Icon } from '../../../kit/widgets/Icon.tsx';
import { capitalize } from '../../../kit/words.ts';
import type { HandCard, Way } from '../view.ts';
import { DeedCard, Mana } from './DeedCard.tsx';
import type { Guide } from './guide.ts';

/** The whole fan spreads over at most this many degrees, and no two cards by more than this. */
const WIDEST_FAN = 16;
const WIDEST_GAP = 3;

function WayButton({
  guide,
  way,
  shortcut,
}: {
  guide: Guide;
  way: Way;
  shortcut: number;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`way ${guide.isHinted(way) ? 'hinted' : ''}`}
      aria-keyshortcuts={String(shortcut)}
      data-command={way.commands.join(';')}
      {...pressProps({ onPress: () => guide.take(way), disabled: way.refusal !== undefined })}
    >
      <kbd>{shortcut}</kbd>
      <span class="way-kind">{capitalize(way.kind)}</span>
      <span class="way-text">
        <b>{way.label}</b>
        <small>{way.refusal ?? (way.source && `from ${way.source}`)}</small>
      </span>
      <Mana faces={way.mana} />
      {way.kind === 'sideways' && <Icon name="clockwise-rotation" />}
    </button>
  );
}

/** Every way to play the card that has been picked up. */
export function Ways({ guide }: { guide: Guide }): JSX.Element | null {
  const card = guide.ask.value?.hand[guide.picked.value ?? -1];
  if (card === undefined) return null;
  const { name } = guide.view.value.glossary.cards[card.id];
  return (
    <section class="ways parchment" aria-label={`Ways to play ${name}`}>
      <h2>{name}</h2>
      {card.ways.map((way, place) => (
        <WayButton key={place} guide={guide} way={way} shortcut={place + 1} />
      ))}
    </section>
  );
}

export function Hand({ guide }: { guide: Guide }): JSX.Element {
  const { view, viewer, seat } = guide.client.snapshot.value;
  const ask = guide.ask.value;
  const picked = guide.picked.value;
  const { hand } = view.heroes[Math.max(0, view.active >= 0 ? view.active : viewer)];
  // While a command is being shown, the cards keep the look that they had.
  const cards: readonly (HandCard | undefined)[] = viewer === seat ? (view.ask?.hand ?? []) : [];
  const gap = Math.min(WIDEST_GAP, WIDEST_FAN / hand.length);
  return (
    <section class="fan" aria-label="Hand">
      {hand.map((id, place) => {
        const card = cards[place];
        const offset = place - (hand.length - 1) / 2;
        const looks = {
          glows: card !== undefined && card.whyNot === undefined,
          idle: card?.whyNot !== undefined,
          suggested: guide.suggested.value.includes(place),
          hinted: ask !== undefined && card?.ways.some((way) => guide.isHinted(way)),
        };
        const copy = hand.slice(0, place).filter((each) => each === id).length;
        return (
          <div
            key={`${id} ${copy}`}
            class="fan-place"
            style={{ '--turn': `${offset * gap}deg`, '--drop': `${(offset * gap) ** 2 / 110}rem` }}
          >
            <button
              type="button"
              class={`held ${Object.entries(looks)
                .flatMap(([name, holds]) => (holds ? name : []))
                .join(' ')}`}
              aria-pressed={picked === place}
              aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
              data-card={id}
              {...pressProps({ onPress: () => guide.pick(place) })}
            >
              <DeedCard card={view.glossary.cards[id]} whyNot={card?.whyNot} />
              {ask && picked === undefined && place < 9 && <kbd>{place + 1}</kbd>}
            </button>
          </div>
        );
      })}
      {hand.length === 0 && <p class="fan-empty">No cards in hand</p>}
    </section>
  );
}
