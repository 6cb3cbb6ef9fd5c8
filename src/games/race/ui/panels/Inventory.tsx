import type { JSX } from 'preact';
import { capitalize } from 'turnwright';
import { Explained, pressProps } from 'turnwright/kit';
import type { Container, ItemView, PlayerView } from '../../view.ts';
import { choicesFor, isPickedUp, moveSelected, pressItem, pressKept, putChoice } from '../cards.ts';
import type { Controller } from '../controller.ts';
import { dragFrom } from '../dragging.ts';
import { ItemCard, itemFace } from './ItemCard.tsx';

const CONTAINERS: readonly Container[] = ['worn', 'hands', 'bandolier', 'backpack', 'overflow'];

interface Props {
  controller: Controller;
  player: PlayerView;
}

/** Finishes a drag on whichever card or container it has ended over. */
function dropOn(controller: Controller, { items }: PlayerView, target: Element | null): void {
  const named = (name: string): string | undefined =>
    target?.closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  const container = CONTAINERS.find((each) => each === named('container'));
  const onto = items.find(({ slot }) => slot === named('slot'));
  if (container === undefined) controller.cancel();
  else moveSelected(controller, container, onto);
}

export function OwnedItem({ controller, player, item }: Props & { item: ItemView }): JSX.Element {
  const choices = choicesFor(controller, player.seat, item.slot).filter(({ whyNot }) => !whyNot);
  const isSelected = controller.selected.value === item.slot && choices.length > 0;
  const isHinted = choices.some(({ command }) => command === controller.client.hint.value);
  const pickUp = (): void => {
    controller.selected.value = item.slot;
  };
  const onPointerDown = (press: PointerEvent): void => {
    if (choices.some(({ verb }) => verb === 'put'))
      dragFrom(press, pickUp, (target) => dropOn(controller, player, target));
  };
  return (
    <div
      class={`item ${isHinted ? 'hinted' : ''}`}
      data-slot={item.slot}
      onPointerDown={onPointerDown}
    >
      <ItemCard
        controller={controller}
        face={itemFace(controller.view.value, item)}
        tier={item.tier}
        glows={choices.some(({ verb }) => verb === 'play' || !isPickedUp(controller))}
        selected={isSelected || item.isOffered}
        onPress={() => pressItem(controller, player, item)}
      />
      {item.isOffered && <span class="offered">In the trade</span>}
    </div>
  );
}

function Group({
  controller,
  player,
  container,
}: Props & { container: Container }): JSX.Element | null {
  const items = player.items.filter((item) => item.container === container);
  const isLit = putChoice(controller, controller.selected.value, container) !== undefined;
  const free =
    container === 'overflow' ? 1 - items.length : player.capacity[container] - items.length;
  const name = capitalize(container);
  return (
    <fieldset class={`group ${container} ${isLit ? 'lit' : ''}`} data-container={container}>
      <legend>
        <Explained text={name} />
      </legend>
      {items.map((item) => (
        <OwnedItem key={item.slot} controller={controller} player={player} item={item} />
      ))}
      {Array.from({ length: Math.max(0, free) }, (_, index) => (
        <button
          key={index}
          type="button"
          class="slot"
          aria-label={`Free place: ${name}`}
          tabIndex={isLit ? 0 : -1}
          {...pressProps({ onPress: () => moveSelected(controller, container) })}
        />
      ))}
    </fieldset>
  );
}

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
            <ItemCard
              key={place}
              controller={controller}
              face={chances[id]}
              onPress={() =>
                pressKept(controller, player, chances[id].keptAs === 'ambush' ? 'ambush' : 'step')
              }
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
