import type { JSX } from 'preact';
import type { Container, ItemView, PlayerView } from '../view.ts';
import { ItemCard, itemFace } from './ItemCard.tsx';
import type { Pilot } from './pilot.ts';

const NAMES: Readonly<Record<Container, string>> = {
  worn: 'Worn',
  hands: 'Hands',
  bandolier: 'Bandolier',
  backpack: 'Backpack',
  overflow: 'Overflow',
};

interface Props {
  pilot: Pilot;
  player: PlayerView;
}

/** An item that is clicked to answer a prompt about items, and otherwise to pick it up and move it. */
export function OwnedItem({ pilot, player, item }: Props & { item: ItemView }): JSX.Element {
  const choices = pilot.choices.value.filter(
    (each) => each.item?.seat === player.seat && each.item.slot === item.slot,
  );
  const isSelected = pilot.selected.value === item.slot && choices.length > 0;
  const face = itemFace(pilot, item);
  const isAnswer = pilot.view.value.ask?.kind === 'items';
  const isPlayable = pilot.choices.value.some(({ command }) => command.split(' ')[1] === face.id);
  const pickUp = (): void => {
    pilot.selected.value = choices.length > 0 ? item.slot : undefined;
  };
  const onPress = (): void => {
    if (isAnswer) pilot.client.submit(choices.slice(0, 1).map(({ command }) => command));
    else if (pilot.putCommand(pilot.selected.peek(), item.container))
      pilot.moveSelected(item.container, item);
    else if (isSelected) pilot.dismiss();
    else pickUp();
  };
  const onDrop = (event: DragEvent): void => {
    event.stopPropagation();
    event.preventDefault();
    pilot.moveSelected(item.container, item);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dragging is a shortcut; the card in it is a button.
    <div
      class={`item ${choices.some(({ command }) => command === pilot.client.hint.value) ? 'hinted' : ''}`}
      data-slot={item.slot}
      draggable={!isAnswer && choices.length > 0}
      onDragStart={pickUp}
      onDrop={onDrop}
    >
      <ItemCard
        pilot={pilot}
        face={face}
        tier={item.tier}
        glows={isAnswer ? choices.length > 0 : isPlayable}
        selected={isSelected || item.isOffered}
        onPress={onPress}
      />
    </div>
  );
}

function Group({ pilot, player, container }: Props & { container: Container }): JSX.Element | null {
  const items = player.items.filter((item) => item.container === container);
  const isLit = pilot.putCommand(pilot.selected.value, container) !== undefined;
  const free =
    container === 'overflow' ? 1 - items.length : player.capacity[container] - items.length;
  const place = (): void => pilot.moveSelected(container);
  return (
    <fieldset class={`group ${container} ${isLit ? 'lit' : ''}`} onDrop={place}>
      <legend>{NAMES[container]}</legend>
      {items.map((item) => (
        <OwnedItem key={item.slot} pilot={pilot} player={player} item={item} />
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

/** The viewer's items; with only bots at the table, the active player's. */
export function Inventory({ pilot, player }: Props): JSX.Element {
  const { chances } = pilot.view.value.glossary;
  return (
    <div class="inventory">
      {(Object.keys(NAMES) as Container[]).map((container) => (
        <Group key={container} pilot={pilot} player={player} container={container} />
      ))}
      {player.kept.length > 0 && (
        <fieldset class="group">
          <legend>Kept</legend>
          {player.kept.map((id, place) => (
            <ItemCard key={place} pilot={pilot} face={chances[id]} />
          ))}
        </fieldset>
      )}
    </div>
  );
}
