import { useLayoutEffect } from 'preact/hooks';
import type { LocalClient } from './local-client.ts';

/**
 * Any key or press skips the animations. One that skips a bot's moves does nothing else on the
 * game's screen, since it was aimed at a position that has gone.
 */
export function useSkip(client: LocalClient): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let swallowsClick = false;
    window.addEventListener(
      'pointerdown',
      () => {
        swallowsClick = client.skip();
      },
      options,
    );
    window.addEventListener(
      'click',
      (event) => {
        if (swallowsClick && (event.target as Element).closest('.screen')) event.stopPropagation();
        swallowsClick = false;
      },
      options,
    );
    window.addEventListener(
      'keydown',
      (event) => {
        if (event.key === 'Escape') client.hint.value = undefined;
        const isShortcut =
          event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.key);
        const isForGame =
          client.hasHuman && !(event.target as Element).closest('.overlay, .timebar');
        if (client.skip() && !isShortcut && isForGame) event.preventDefault();
      },
      options,
    );
    return () => listening.abort();
  }, [client]);
}
