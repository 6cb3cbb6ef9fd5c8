import type { JSX } from 'preact';
import { signed } from 'turnwright';
import { Badge, Icon, PlayerPanel, ScrollArea } from 'turnwright/kit';
import type { Described, PlayerView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { classAt } from '../lookup.ts';
import { inspectOnHover, itemFace } from './ItemCard.tsx';

const MAX_HEARTS = 8;

export function Hearts({ hp, max }: { hp: number; max: number }): JSX.Element {
  const drawn = max > MAX_HEARTS ? 1 : max;
  return (
    <span class="hearts" role="img" aria-label={`${hp} of ${max} HP`}>
      {Array.from({ length: drawn }, (_, place) => (
        <span key={place} class={place < hp ? '' : 'lost'}>
          <Icon name="hearts" />
        </span>
      ))}
      {drawn < max && `${hp}/${max}`}
    </span>
  );
}

function Player({
  controller,
  player,
}: {
  controller: Controller;
  player: PlayerView;
}): JSX.Element {
  const view = controller.view.value;
  const { statuses, chances, tiles, maxHp } = view.glossary;
  const { seat, hp, attack, defense, move, tile, isDown, hasPendingTile } = player;
  const who = classAt(view, seat);
  const chips: [Omit<Described, 'id'>, string][] = [
    ...player.items.map((item): [Described, string] => [
      itemFace(view, item),
      item.id ? item.container : 'facedown',
    ]),
    ...player.kept.map((id): [Described, string] => [chances[id], 'kept']),
    ...player.statuses.map(({ id, count }): [Described, string] => [
      { ...statuses[id], name: `${statuses[id].name}${count > 1 ? ` ×${count}` : ''}` },
      'status',
    ]),
  ];
  if (isDown)
    chips.push([{ name: 'Down', icon: 'night-sleep', text: 'Must Sleep next turn.' }, 'status']);
  if (hasPendingTile)
    chips.push([
      { name: 'Moved', icon: 'footsteps', text: 'This tile resolves as their turn starts.' },
      'status',
    ]);
  return (
    <PlayerPanel
      seat={seat}
      name={who.name}
      player={controller.client.players[seat]}
      isPrompted={view.active === seat}
    >
      <div class="climber">
        <span class="portrait" {...inspectOnHover(controller, who)}>
          <Badge seat={seat} icon={who.icon} />
        </span>
        <Hearts hp={hp} max={maxHp} />
        <span>{tiles[tile].toGoal} to go</span>
        <small data-tip={`What is added to the dice in a ${player.combat}.`}>
          Attack {signed(attack)} · Defense {signed(defense)}
          {move !== 0 && ` · Move ${signed(move)}`}
        </small>
      </div>
      <ul class="belongings">
        {chips.map(([face, kind], place) => (
          <li key={place} class={kind} data-tip={face.name} {...inspectOnHover(controller, face)}>
            <Icon name={face.icon} />
            {kind === 'facedown' ? face.name.slice(-1) : <span class="unseen">{face.name}</span>}
          </li>
        ))}
      </ul>
    </PlayerPanel>
  );
}

export function Players({ controller }: { controller: Controller }): JSX.Element {
  return (
    <ScrollArea class="climbers">
      {controller.view.value.players.map((player) => (
        <Player key={player.seat} controller={controller} player={player} />
      ))}
    </ScrollArea>
  );
}
