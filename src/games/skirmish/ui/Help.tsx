import type { JSX } from 'preact';
import { Entries, Keys } from '../../../kit/widgets/Help.tsx';
import { ScrollArea } from '../../../kit/widgets/ScrollArea.tsx';
import type { SkirmishView } from '../view.ts';
import { KEY_HELP } from './keys.ts';

export function Help({ view }: { view: SkirmishView }): JSX.Element {
  const { rules, terrain, statuses, waitText, endTurnText } = view.glossary;
  const closes = [
    { name: 'Wait', text: waitText },
    { name: 'End Turn', text: endTurnText },
  ];
  return (
    <ScrollArea class="columns">
      <section>
        <h3>A turn</h3>
        <Entries entries={[view.objective, ...rules.slice(0, 2), ...closes]} />
        <Keys keys={KEY_HELP} />
        <p>Scroll to zoom, and drag to pan.</p>
      </section>
      <section>
        <h3>Fighting</h3>
        <Entries entries={rules.slice(2)} />
        <h3>Ground</h3>
        <Entries entries={terrain} />
      </section>
      <section>
        <h3>Statuses</h3>
        <Entries entries={Object.values(statuses)} />
        <h3>Units</h3>
        <p>
          Point at any unit for its numbers, its abilities and the squares that it could strike.
        </p>
      </section>
    </ScrollArea>
  );
}
