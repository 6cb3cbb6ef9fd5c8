// What a click on a card, or a drag of one, does.

import { refuse } from 'turnwright/kit';
import type { Choice, Container, ItemView, PlayerView } from '../view.ts';
import type { Controller } from './controller.ts';
import { playerAt } from './lookup.ts';

export function choicesFor(controller: Controller, seat: number, slot?: string): Choice[] {
  return controller.choices.value.filter(({ item }) => item?.seat === seat && item.slot === slot);
}

/** The choice that puts one of the prompted player's items in a container. */
export function putChoice(
  controller: Controller,
  slot: string | undefined,
  container: Container,
): Choice | undefined {
  return controller.choices.value.find(({ command }) =>
    command.startsWith(`put ${slot} ${container}`),
  );
}

/** Moves the selected item. If there is no room, `onto` or else the first item there makes way. */
export function moveSelected(controller: Controller, container: Container, onto?: ItemView): void {
  const { client, selected } = controller;
  const { view, currentSeat } = client.snapshot.peek();
  if (selected.peek() === undefined) {
    refuse(client.whyNot.peek() ?? 'Click the card to move first.');
    return;
  }
  const { items, capacity } = playerAt(view, currentSeat);
  const moved = items.find(({ slot }) => slot === selected.peek());
  const put = putChoice(controller, moved?.slot, container);
  if (moved === undefined || put === undefined) {
    if (moved?.container === container) controller.cancel();
    else refuse(view.glossary.refusals.wrongContainer);
    return;
  }
  const others = (place: Container): ItemView[] =>
    items.filter((item) => item.container === place && item !== moved);
  const hasRoom = (place: Container): boolean =>
    place === 'overflow' || others(place).length < capacity[place];
  const displaced = hasRoom(container) ? undefined : (onto ?? others(container)[0]);
  const fallbacks: Container[] = [
    ...(moved.container === 'overflow' ? [] : [moved.container]),
    'backpack',
    'overflow',
  ];
  const makeWay = fallbacks
    .filter(hasRoom)
    .flatMap((place) => putChoice(controller, displaced?.slot, place) ?? []);
  client.submit([
    ...[put, ...makeWay.slice(0, 1)].map(({ command }) => command),
    ...(view.prompt?.kind === 'plan' ? ['confirm'] : []),
  ]);
}

/** Why a card with no choice of its own cannot be used. */
function whyIdle(controller: Controller, owner: PlayerView, isPlayed: boolean): string {
  const { client } = controller;
  const { view, currentSeat } = client.snapshot.peek();
  const { wrongTime, notManaging } = view.glossary.refusals;
  if (owner.seat !== currentSeat) return client.whyNot.peek() ?? 'That card is not yours.';
  if (controller.isSharedPause.peek()) return 'Say who reacts first.';
  if (controller.isCovered.peek()) return 'Show your cards first: press V.';
  return client.whyNot.peek() ?? (isPlayed ? wrongTime : notManaging);
}

export function pressItem(controller: Controller, owner: PlayerView, item: ItemView): void {
  const { client, selected } = controller;
  const choices = choicesFor(controller, owner.seat, item.slot);
  const isOwn = owner.seat === client.snapshot.peek().currentSeat;
  const isCovered = controller.isCovered.peek() && !controller.isSharedPause.peek();
  if (isCovered && isOwn && item.id === undefined) client.setCards('uncovered');
  else if (putChoice(controller, selected.peek(), item.container))
    moveSelected(controller, item.container, item);
  else if (selected.peek() === item.slot) controller.cancel();
  else if (choices.length === 0) refuse(whyIdle(controller, owner, item.container === 'bandolier'));
  else if (isPickedUp(controller)) selected.value = item.slot;
  else if (choices.length > 1 && choices[0].verb === 'blink') refuse('Click a lit tile.');
  else controller.choose(choices.find(({ whyNot }) => whyNot === undefined) ?? choices[0]);
}

/** Whether a click picks a card up to move it, rather than answering with it. */
export function isPickedUp(controller: Controller): boolean {
  const kind = controller.view.value.prompt?.kind;
  return kind === 'plan' || kind === 'arrange';
}

/** A kept card has buttons of its own, since laying or stepping cannot be taken back. */
export function pressKept(controller: Controller, owner: PlayerView, verb: string): void {
  const choices = controller.choices.peek().filter((choice) => choice.verb === verb);
  const open = choices
    .filter(({ whyNot }) => whyNot === undefined)
    .map(({ label }) => `"${label}"`);
  const { whyNot = controller.view.peek().glossary.refusals.wrongTime } = choices[0] ?? {};
  if (owner.seat !== controller.view.peek().prompt?.seat) refuse(whyIdle(controller, owner, true));
  else refuse(open.length > 0 ? `To play it, press ${open.join(' or ')}.` : whyNot);
}
