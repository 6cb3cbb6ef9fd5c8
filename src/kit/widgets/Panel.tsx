import type { ComponentChildren, JSX } from 'preact';
import { HUMAN } from '../../engine/snapshot.ts';
import { Icon } from './Icon.tsx';

interface Props {
  title: string;
  icon?: string;
  /** At the far end of the heading. */
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A titled box of parchment. */
export function Panel({ title, icon, aside, class: kind = '', children }: Props): JSX.Element {
  return (
    <section class={`panel parchment ${kind}`} aria-label={title}>
      <header>
        {icon && <Icon name={icon} />}
        <h2>{title}</h2>
        <span class="panel-aside">{aside}</span>
      </header>
      {children}
    </section>
  );
}

export function playerName(player: string): string {
  return player === HUMAN ? 'Human' : `${player[0].toUpperCase()}${player.slice(1)} bot`;
}

interface PlayerProps {
  seat: number;
  name: string;
  player: string;
  isPrompted: boolean;
  children: ComponentChildren;
}

/** A seat's panel, in its colour. It says who plays the seat, and stands out while it is asked. */
export function PlayerPanel({
  seat,
  name,
  player,
  isPrompted,
  children,
}: PlayerProps): JSX.Element {
  return (
    <Panel
      title={name}
      icon={player === HUMAN ? 'meeple' : 'robot-antennas'}
      aside={playerName(player)}
      class={`player seat-${seat} ${isPrompted ? 'prompted' : ''}`}
    >
      {children}
    </Panel>
  );
}
