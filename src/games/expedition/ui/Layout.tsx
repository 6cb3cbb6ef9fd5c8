import type { JSX } from 'preact';
import { Icon, Log, StageView, useController } from 'turnwright/kit';
import type { ExpeditionView } from '../view.ts';
import { animateEach } from './board/animation.ts';
import { Board } from './board/board.ts';
import type { ExpeditionClient } from './controller.ts';
import { Controller } from './controller.ts';
import { ActionBar } from './panels/ActionBar.tsx';
import { Fight } from './panels/Fight.tsx';
import { Hand, Ways } from './panels/Hand.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { PhaseTrack } from './panels/PhaseTrack.tsx';
import { Players } from './panels/Players.tsx';
import { Picks, Proposed, Won } from './panels/Questions.tsx';
import { Resources } from './panels/Resources.tsx';
import { Signposts } from './panels/Signposts.tsx';
import { GameTips } from './Tips.tsx';

function Calendar({ view }: { view: ExpeditionView }): JSX.Element {
  const { round, turn, turns, glossary } = view;
  return (
    <p class="calendar">
      {glossary.rounds.map((time, place) => (
        <span
          key={place}
          class={`${time} ${place + 1 === round ? 'now' : ''}`}
          data-tip={`Round ${place + 1}: ${time}`}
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

function InPlay({ view }: { view: ExpeditionView }): JSX.Element {
  return (
    <ul class="in-play" aria-label="Cards played">
      {view.inPlay.map((id, place) => {
        const { name, icon, colour = '', type } = view.glossary.cards[id];
        return (
          <li key={place} class={`${colour} ${type}`} data-tip={name}>
            <Icon name={icon} />
            <span class="unseen">{name}</span>
          </li>
        );
      })}
    </ul>
  );
}

function Pin({ controller }: { controller: Controller }): JSX.Element | null {
  const pin = controller.pin.value;
  return pin ? (
    <span class="pin" style={{ left: `${pin.x}px`, top: `${pin.y}px` }}>
      <Icon name="light-bulb" />
    </span>
  ) : null;
}

export function Layout({ client }: { client: ExpeditionClient }): JSX.Element {
  const controller = useController(Controller, client);
  const view = controller.view.value;
  return (
    <div class={`layout expedition ${view.isNight ? 'by-night' : ''}`}>
      <PhaseTrack view={view} />
      <StageView
        client={client}
        label="The map"
        makeBoard={(stage) => new Board(stage, controller)}
        animateEach={animateEach}
      />
      <div class="over-map">
        <Pin controller={controller} />
        <InPlay view={view} />
        <Signposts controller={controller} />
        <Inspector controller={controller} />
        <div class="asked">
          {view.fight && <Fight controller={controller} fight={view.fight} />}
          <Picks controller={controller} />
        </div>
        <Won controller={controller} />
        <Proposed controller={controller} />
      </div>
      <Hand controller={controller} />
      <Ways controller={controller} />
      <div class="side right">
        <Calendar view={view} />
        <Log log={client.log} />
        <GameTips controller={controller} />
        <Resources controller={controller} />
        <ActionBar controller={controller} />
      </div>
      <Players controller={controller} />
    </div>
  );
}
