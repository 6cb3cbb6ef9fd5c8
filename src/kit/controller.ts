import { computed, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { MatchClient } from './client.ts';
import { BoardCursor } from './cursor.ts';
import type { Startable } from './lifecycle.ts';
import type { BoardInput } from './stage/stage.ts';

/** Holds what a player is pointing at and has picked, and turns clicks and keys into commands. */
export abstract class BaseController<View, Event> implements BoardInput, Startable {
  readonly view: ReadonlySignal<View> = computed(() => this.client.snapshot.value.view);
  readonly cursor = new BoardCursor();

  constructor(readonly client: MatchClient<View, Event>) {}

  abstract start(): () => void;

  hover(tile: number | undefined): void {
    this.cursor.hover(tile);
  }

  abstract click(tile: number | undefined): void;

  abstract cancel(): void;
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
