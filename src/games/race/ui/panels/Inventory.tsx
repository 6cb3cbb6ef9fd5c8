import type { JSX } from 'preact';
import type { Container, ItemView, PlayerView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { ItemCard, itemFace } from './ItemCard.tsx';

const CONTAINERS: readonly Container[] = ['worn', 'hands', 'bandolier', 'backpack', 'overflow'];
const NAMES: Readonly<Record<Container, string>> = {
  worn: 'Worn',
  hands: 'Hands',
  bandolier: 'Bandolier',
  backpack: 'Backpack',
  overflow: 'Overflow',
};

interface Props {
  controller: Controller;
  player: PlayerView;
}

/** An item that is clicked to answer a prompt about items, and otherwise to pick it up and move it. */
export function OwnedItem({ controller, player, item }: Props & { item: ItemView }): JSX.Element {
  const choices = controller.choices.value.filter(
    (each) => each.item?.seat === player.seat && each.item.slot === item.slot,
  );
  const isSelected = controller.selected.value === item.slot && choices.length > 0;
  const face = itemFace(controller, item);
  const isAnswer = controller.view.value.prompt?.kind === 'items';
  const isPlayable = controller.choices.value.some(
    ({ command }) => command.split(' ')[1] === face.id,
  );
  const pickUp = (): void => {
    controller.selected.value = choices.length > 0 ? item.slot : undefined;
  };
  const onPress = (): void => {
    if (isAnswer) controller.client.submit(choices.slice(0, 1).map(({ command }) => command));
    else if (controller.putCommand(controller.selected.peek(), item.container))
      controller.moveSelected(item.container, item);
    else if (isSelected) controller.cancel();
    else pickUp();
  };
  const onDrop = (event: DragEvent): void => {
    event.stopPropagation();
    event.preventDefault();
    controller.moveSelected(item.container, item);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dragging is a shortcut; the card in it is a button.
    <div
      class={`item ${choices.some(({ command }) => command === controller.client.hint.value) ? 'hinted' : ''}`}
      data-slot={item.slot}
      draggable={!isAnswer && choices.length > 0}
      onDragStart={pickUp}
      onDrop={onDrop}
    >
      <ItemCard
        controller={controller}
        face={face}
        tier={item.tier}
        glows={isAnswer ? choices.length > 0 : isPlayable}
        selected={isSelected || item.isOffered}
        onPress={onPress}
      />
    </div>
  );
}

function Group({
  controller,
  player,
  container,
}: Props & { container: Container }): JSX.Element | null {
  const items = player.items.filter((item) => item.container === container);
  const isLit = controller.putCommand(controller.selected.value, container) !== undefined;
  const free =
    container === 'overflow' ? 1 - items.length : player.capacity[container] - items.length;
  const place = (): void => controller.moveSelected(container);
  return (
    <fieldset class={`group ${container} ${isLit ? 'lit' : ''}`} onDrop={place}>
      <legend>{NAMES[container]}</legend>
      {items.map((item) => (
        <OwnedItem key={item.slot} controller={controller} player={player} item={item} />
      ))}
      {Array.from({ length: Math.max(0, free) }, (_, index) => (
        <button
          key={index}
          type="button"
          class="slot"
          aria-label={`Free place: ${NAMES[container]}`}
          disabled={!isLit}
          onClick={place}
        />
      ))}
    </fieldset>
  );
}

/** The viewer's items; with only bots playing, the active player's. */
export function Inventory({ controller, player }: Props): JSX.Element {
  const { chances } = controller.view.value.glossary;
  return (
    <div class="inventory">
      {CONTAINERS.map((container) => (
        <Group key={container} controller={controller} player={player} container={container} />
      ))}
      {player.kept.length > 0 && (
        <fieldset class="group">
          <legend>Kept</legend>
          {player.kept.map((id, place) => (
            <ItemCard key={place} controller={controller} face={chances[id]} />
          ))}
        </fieldset>
      )}
    </div>
  );
}
