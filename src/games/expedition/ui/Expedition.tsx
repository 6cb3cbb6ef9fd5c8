import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { pressProps } from '../../../kit/widgets/Button.tsx';
import { Icon } from '../../../kit/widgets/Icon.tsx';
import { Log } from '../../../kit/widgets/Log.tsx';
import { StageView } from '../../../kit/widgets/StageView.tsx';
import type { ExpeditionView } from '../view.ts';
import { actOut } from './board/acting.ts';
import { Board } from './board/board.ts';
import { Coach } from './Coach.tsx';
import { Fight } from './Fight.tsx';
import { Guide } from './guide.ts';
import { Hand, Ways } from './Hand.tsx';
import { Heroes } from './Heroes.tsx';
import { Inspector } from './Inspector.tsx';
import { Kit } from './Kit.tsx';
import { keyOf, useExpeditionKeys } from './keys.ts';
import type { ExpeditionTable } from './lookup.ts';
import { PhaseTrack } from './PhaseTrack.tsx';
import { Picks, Proposed } from './Questions.tsx';

function Calendar({ view }: { view: ExpeditionView }): JSX.Element {
  const { round, turn, turns, glossary } = view;
  return (
    <p class="calendar">
      {glossary.rounds.map((time, place) => (
        <span
          key={place}
          class={`${time} ${place + 1 === round ? 'now' : ''}`}
          title={`Round ${place + 1}: ${time}`}
        >
          <Icon name={time === 'day' ? 'sun' : 'moon'} />
        </span>
      ))}
      <b>
        Round {round} · turn {turn} of {turns}
      </b>
    </p>
  );
}

/** The button that closes the prompt stays at the bottom, in the same place. */
function Orders({ guide }: { guide: Guide }): JSX.Element {
  const { ask, moveSpent } = guide.view.value;
  useExpeditionKeys(guide);
  // Giving up the action is the usual thing only once there is nowhere to go and nothing to do.
  const isUsual = ask?.kind !== 'movement' || (moveSpent > 0 && ask.buttons.length <= 2);
  return (
    <section class="orders" aria-label="Actions">
      {ask?.buttons.toReversed().map((button) => {
        const shortcut = keyOf(ask, button)?.toUpperCase();
        return (
          <button
            key={button.commands[0]}
            type="button"
            class={`button ${shortcut === 'E' && isUsual ? 'main' : ''} ${guide.isHinted(button) ? 'hinted' : ''}`}
            title={button.refusal}
            aria-keyshortcuts={shortcut}
            data-command={button.commands[0]}
            {...pressProps({
              onPress: () => guide.take(button),
              isFinal: true,
              disabled: button.refusal !== undefined,
            })}
          >
            <Icon name={button.icon ?? ''} />
            <span>{button.label}</span>
            {shortcut && <kbd>{shortcut}</kbd>}
          </button>
        );
      })}
    </section>
  );
}

function InPlay({ view }: { view: ExpeditionView }): JSX.Element {
  return (
    <ul class="in-play" aria-label="Cards played">
      {view.inPlay.map((id, place) => {
        const { name, icon, colour = '', type } = view.glossary.cards[id];
        return (
          <li key={place} class={`${colour} ${type}`} title={name}>
            <Icon name={icon} />
            <span class="unseen">{name}</span>
          </li>
        );
      })}
    </ul>
  );
}

function Pin({ guide }: { guide: Guide }): JSX.Element | null {
  const pin = guide.pin.value;
  return pin ? (
    <span class="pin" style={{ left: `${pin.x}px`, top: `${pin.y}px` }}>
      <Icon name="light-bulb" />
    </span>
  ) : null;
}

export function Expedition({ client }: { client: ExpeditionTable }): JSX.Element {
  const guide = useMemo(() => new Guide(client), [client]);
  useLayoutEffect(() => guide.start(), [guide]);
  const view = guide.view.value;
  return (
    <div class={`layout expedition ${view.isNight ? 'by-night' : ''}`}>
      <PhaseTrack view={view} />
      <StageView
        client={client}
        label="The map"
        makeBoard={(stage) => new Board(stage, guide)}
        actOut={actOut}
      />
      <div class="over-map">
        <Pin guide={guide} />
        <InPlay view={view} />
        <Inspector guide={guide} />
        <div class="asked">
          {view.fight && <Fight guide={guide} fight={view.fight} />}
          <Picks guide={guide} />
        </div>
        <Proposed guide={guide} />
      </div>
      <Hand guide={guide} />
      <Ways guide={guide} />
      <div class="side right">
        <Calendar view={view} />
        <Log log={client.log} />
        <Coach guide={guide} />
        <Kit guide={guide} />
        <Orders guide={guide} />
      </div>
      <Heroes guide={guide} />
    </div>
  );
}
