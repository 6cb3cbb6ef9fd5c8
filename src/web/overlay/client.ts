import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { messageOf } from '../../engine/errors.ts';
import type { Scalar } from '../../engine/state/domain.ts';
import { notify } from '../../kit/remark.ts';
import { linkTo } from '../../session/address.ts';
import type { Branched, Catalogue, OverlayService } from '../../session/overlay/service.ts';
import { warn } from '../notices.tsx';
import type { LocalClient } from '../play/local-client.ts';
import { goTo } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { Draft } from './draft.ts';

export const TABS = [
  'Inspect',
  'Layers',
  'Why',
  'Events',
  'Change',
  'Content',
  'Keep',
  'Cost',
] as const;

// These outlive a match, so that its branch or restart opens as the designer left it.
export const tab = signal<(typeof TABS)[number]>('Inspect');
export const picked = signal('');
export const shownLayers = signal<readonly string[]>([]);
export const clicksPick = signal(true);

/** The page's end of the overlay, for one open match. */
export class OverlayClient {
  /** Why the last change was refused. */
  readonly refusal = signal<{ text: string } | undefined>(undefined);
  /** Takes clicks on the board while a shortcut is waiting for a tile. */
  readonly aim = signal<((tile: number) => void) | undefined>(undefined);
  readonly draft: Draft;

  constructor(
    readonly client: LocalClient,
    readonly service: Remote<OverlayService>,
    readonly catalogue: Catalogue,
  ) {
    this.draft = new Draft(this);
  }

  /** Follows a change into its branch, or shows why it was refused. Resolves with whether it was made. */
  async change(made: Promise<Branched>): Promise<boolean> {
    try {
      const branch = await made;
      this.refusal.value = undefined;
      if (branch !== undefined) {
        notify('This is now a branch. The game that you left is under Saved games.');
        goTo(linkTo('play', branch));
      }
      return true;
    } catch (error) {
      this.refusal.value = { text: messageOf(error) };
      return false;
    }
  }

  /** The board then shows that seat's view, and the tabs hide what it cannot know. */
  seeAs(seat: number | undefined): Promise<void> {
    return this.service.seeAs(seat).then(() => this.client.seeAs(seat), warn);
  }

  setField(path: string, value: Scalar): Promise<boolean> {
    return this.change(
      this.service.edit({ note: `${path} = ${value}`, fields: { [path]: value } }),
    );
  }

  /** What the game's screen calls each seat. */
  get seatNames(): string[] {
    return this.client.players.map((_, seat) => this.client.nameOf(seat));
  }

  /** See as has another seat than the one that is being asked. */
  get isPromptHidden(): boolean {
    const { seenAs, snapshot } = this.client;
    return seenAs.value !== undefined && seenAs.value !== snapshot.value.currentSeat;
  }

  pick(key: string): void {
    picked.value = key;
    tab.value = 'Inspect';
  }
}

/** Asks the worker again whenever the position on show, or `key`, changes. */
export function useOverlayQuery<Value>(
  overlay: OverlayClient,
  key: string,
  ask: (service: Remote<OverlayService>) => Promise<Value>,
): Value | undefined {
  const { snapshot, seenAs } = overlay.client;
  return useLoaded(`${snapshot.value.id} ${seenAs.value} ${key}`, () => ask(overlay.service)).value;
}
