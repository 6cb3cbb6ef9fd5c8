import type { JSX } from 'preact';
import { capitalize } from 'turnwright';
import { Icon, pressProps } from 'turnwright/kit';
import type { CardPlay, HandCard } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { DeedCard, Mana } from './DeedCard.tsx';

/** The whole fan spreads over at most this many degrees, and no two cards by more than this. */
const FAN = { width: 16, maxGap: 3 };

function tiltOf(place: number, count: number): number {
  return (place - (count - 1) / 2) * Math.min(FAN.maxGap, FAN.width / count);
}

function WayButton({
  controller,
  way,
  shortcut,
}: {
  controller: Controller;
  way: CardPlay;
  shortcut: number;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`way ${controller.isHinted(way) ? 'hinted' : ''}`}
      aria-keyshortcuts={String(shortcut)}
      data-command={way.commands.join(';')}
      {...pressProps(controller.pressable(way))}
    >
      <kbd>{shortcut}</kbd>
      <span class="way-kind">{capitalize(way.kind)}</span>
      <span class="way-text">
        <b>{way.label}</b>
        <small>{way.refusal ?? [way.source && `From ${way.source}.`, way.note].join(' ')}</small>
      </span>
      <Mana faces={way.mana} />
      {way.kind === 'sideways' && <Icon name="clockwise-rotation" />}
    </button>
  );
}

/** Every way to play the card that has been picked up. */
export function Ways({ controller }: { controller: Controller }): JSX.Element | null {
  const card = controller.prompt.value?.hand[controller.picked.value ?? -1];
  if (card === undefined) return null;
  const { name } = controller.view.value.glossary.cards[card.id];
  return (
    <section class="ways parchment" aria-label={`Ways to play ${name}`}>
      <h2>{name}</h2>
      {card.ways.map((way, place) => (
        <WayButton key={place} controller={controller} way={way} shortcut={place + 1} />
      ))}
    </section>
  );
}

export function Hand({ controller }: { controller: Controller }): JSX.Element {
  const { view, viewer, currentSeat } = controller.client.snapshot.value;
  const prompt = controller.prompt.value;
  const picked = controller.picked.value;
  const { hand } = view.heroes[Math.max(0, view.active >= 0 ? view.active : viewer)];
  // While a command is being animated, the cards keep the look that they had.
  const cards: readonly (HandCard | undefined)[] =
    viewer === currentSeat ? (view.prompt?.hand ?? []) : [];

  return (
    <section class="fan" aria-label="Hand" style={{ '--cards': hand.length }}>
      {hand.map((id, place) => {
        const card = cards[place];
        const degrees = tiltOf(place, hand.length);
        const open = card?.ways.filter(({ refusal }) => refusal === undefined) ?? [];
        const sideways = open.find(({ kind }) => kind === 'sideways');
        const looks = {
          glows: open.some(({ kind, warning }) => kind !== 'sideways' && warning === undefined),
          idle: card?.whyNot !== undefined,
          suggested: controller.suggested.value.includes(place),
          hinted: prompt !== undefined && card?.ways.some((way) => controller.isHinted(way)),
        };
        const copy = hand.slice(0, place).filter((each) => each === id).length;
        return (
          <div
            key={`${id} ${copy}`}
            class={`fan-place ${id === view.glossary.wound ? 'tucked' : ''}`}
            style={{ '--turn': `${degrees}deg`, '--drop': `${degrees ** 2 / 110}rem` }}
          >
            <button
              type="button"
              class={`held ${Object.entries(looks)
                .flatMap(([name, holds]) => (holds ? name : []))
                .join(' ')}`}
              aria-pressed={picked === place}
              aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
              data-card={id}
              {...pressProps({ onPress: () => controller.pick(place) })}
            >
              <DeedCard
                card={view.glossary.cards[id]}
                whyNot={card?.whyNot}
                sideways={sideways?.label}
              />
              {prompt && picked === undefined && place < 9 && <kbd>{place + 1}</kbd>}
            </button>
          </div>
        );
      })}
      {hand.length === 0 && <p class="fan-empty">No cards in hand</p>}
    </section>
  );
}
