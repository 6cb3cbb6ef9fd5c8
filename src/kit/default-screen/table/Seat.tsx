import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Zone } from '../../../defaults/tabletop.ts';
import { HUMAN, peopleIn } from '../../client.ts';
import { Badge, Icon } from '../../widgets/Icon.tsx';
import { playerName } from '../../widgets/Panel.tsx';
import { useControls } from '../context.ts';
import type { PartProps } from '../parts.ts';
import { isOnBoard } from '../play/choices.ts';
import type { Controller } from '../play/controller.ts';
import { pointsOf } from '../words.ts';
import { Pickable, stateOf } from './Pickable.tsx';
import { Dice, Tokens } from './Pieces.tsx';
import { Stats, Value } from './Stats.tsx';
import { Zones } from './Zone.tsx';

/** Of a seat with more pieces on the board than this, the board alone shows them. */
const MAX_PIECES_LISTED = 4;
/** A few flags lie on the panel's edge, so that it does not grow and shrink with them. */
const MAX_RIBBONS = 3;

/** The person at the screen has their hand before them; and beside a board, where the panels are narrow, their rows too. */
export function isInTray({ handInTray, view }: Controller, zone: Zone): boolean {
  const { owner, seenBy, isStack, isHidden } = zone;
  const isNear = seenBy === 'owner' || view.value.legend.board !== undefined;
  return owner >= 0 && owner === handInTray.value && isNear && !isStack && !isHidden;
}

function isRow({ isStack, seenBy }: Zone): boolean {
  return !isStack && seenBy !== 'owner';
}

export function Seat({ seat }: PartProps & { seat: number }): JSX.Element {
  const controller = useControls();
  const { client, view, preview, answers } = controller;
  const tabletop = controller.tabletop.value;
  const { word, label, icon } = view.value.legend.seats[seat];
  const { currentSeat, ending } = client.snapshot.value;
  const player = client.players[seat];
  const isAlone = peopleIn(client.players).length === 1;
  const stats = tabletop.seatStats[seat];
  const points = pointsOf(tabletop, seat);
  const flags = stats.filter(({ kind, value }) => kind === 'flag' && value !== undefined);
  const ribbons = flags.length > MAX_RIBBONS ? [] : flags;
  const lastPlayed = controller.playback.lastPlayed.value.get(seat);
  const hasZones = tabletop.zones.some(({ owner, isHidden }) => owner === seat && !isHidden);
  const isHere = (zone: Zone): boolean => zone.owner === seat && !isInTray(controller, zone);
  const isOut = stats.some(({ key, value }) => key === 'isOut' && value);
  const isAsked =
    seat === (client.isAnimating.value ? controller.playback.actor.value : currentSeat);
  const owned = tabletop.pieces.filter(({ owner }) => owner === seat);
  const afield = owned.filter((piece) => isOnBoard(piece) && piece.stats.length > 0);
  const listed = afield.length > MAX_PIECES_LISTED ? [] : afield;
  const target = { kind: 'seat', word } as const;
  const isPickable =
    stateOf(controller, target) !== 'idle' || answers.value.some(({ kind }) => kind === 'seat');
  // Where there are too many seats to show at once.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void (isAsked && panel.current?.scrollIntoView({ block: 'nearest' })), [isAsked]);
  return (
    <section
      ref={panel}
      class={`place seat-${seat} ${isAsked ? 'asked' : ''} ${isOut ? 'out' : ''}`}
      aria-label={label}
      aria-current={isAsked || undefined}
    >
      <div class="plate parchment">
        <header>
          <Badge seat={seat} icon={icon ?? (player === HUMAN ? 'meeple' : 'robot-antennas')} />
          <div>
            <h2>{label}</h2>
            <span>{player === HUMAN && isAlone ? 'You' : playerName(player)}</span>
          </div>
          {points && (
            <span class="points" data-tip={points.text ?? points.label}>
              <Icon name={points.icon ?? 'laurels-trophy'} />
              <span class="unseen">{points.label}</span>
              <Value stat={points} after={preview.value && pointsOf(preview.value, seat)} />
            </span>
          )}
        </header>
        <div class="ribbons">
          {ending?.winners.includes(seat) && <b class="stat flag winner">Winner</b>}
          <Stats stats={ribbons} />
        </div>
        <Stats
          stats={stats.filter((stat) => stat !== points && !ribbons.includes(stat))}
          after={preview.value?.seatStats[seat]}
        />
        <Tokens pieces={[...listed, ...controller.besideBoard(owned)]} />
        {isPickable && <Pickable class="a-seat" targets={[target]} label={label} />}
      </div>
      <div class="holdings">
        <Zones which={(zone) => isHere(zone) && isRow(zone)} />
      </div>
      <div class="holdings lesser">
        <Dice pieces={owned} />
        <Zones which={(zone) => isHere(zone) && !isRow(zone)} />
      </div>
      {!hasZones && (
        <p class="last-played" aria-hidden="true">
          {lastPlayed?.icon && <Icon name={lastPlayed.icon} />}
          {lastPlayed?.text}
        </p>
      )}
    </section>
  );
}
