import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { HUMAN, type MatchClient } from './client.ts';
import { BoardCursor } from './input/cursor.ts';
import type { Startable } from './lifecycle.ts';
import type { BoardInput } from './stage/stage.ts';

/** Holds what a player is pointing at and has picked, and turns clicks and keys into commands. */
export abstract class BaseController<View, Event> implements BoardInput, Startable {
  readonly view: ReadonlySignal<View> = computed(() => this.client.snapshot.value.view);
  readonly cursor = new BoardCursor();

  constructor(readonly client: MatchClient<View, Event>) {}

  /** Follows the match until the returned function is called. */
  abstract start(): () => void;

  hover(tile: number | undefined): void {
    this.cursor.hover(tile);
  }

  abstract click(tile: number | undefined): void;

  /** A right click: drops whatever was picked. */
  abstract cancel(): void;

  /**
   * For an order that a person gives ahead, such as "fight on". It is forgotten at a jump, and when
   * another person is asked, so that it never answers for them.
   */
  protected standingOrder<Value>(none: Value): Signal<Value> {
    const { client } = this;
    const order = signal(none);
    let owner = client.snapshot.peek().currentSeat;
    client.snapshot.subscribe(({ currentSeat, jumped }) => {
      const asked = client.players[currentSeat] === HUMAN ? currentSeat : owner;
      if (jumped || asked !== owner) order.value = none;
      owner = asked;
    });
    return order;
  }
}

/** One controller for a match, which runs for as long as the component is mounted. */
export function useController<Client, Controller extends Startable>(
  ControllerClass: new (client: Client) => Controller,
  client: Client,
): Controller {
  const controller = useMemo(() => new ControllerClass(client), [client]);
  useLayoutEffect(() => controller.start(), [controller]);
  return controller;
}
