import type { JSX } from 'preact';
import { HelpEntries, HelpKeys, ScrollArea } from 'turnwright/kit';
import type { DelveView } from '../view.ts';
import { KEY_HELP } from './keys.ts';

export function Help({ view: { rules } }: { view: DelveView }): JSX.Element {
  const half = Math.floor(rules.length / 2);
  return (
    <ScrollArea class="columns">
      <section>
        <h3>Staying alive</h3>
        <HelpEntries entries={rules.slice(0, half)} />
      </section>
      <section>
        <h3>The dungeon</h3>
        <HelpEntries entries={rules.slice(half)} />
      </section>
      <section>
        <HelpKeys keys={KEY_HELP} />
        <p>
          Click a tile or the small map to travel, a monster to attack, and yourself to pick up,
          take stairs or wait. Any key stops a journey. Scroll to zoom.
        </p>
      </section>
    </ScrollArea>
  );
}
