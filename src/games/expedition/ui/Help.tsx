import type { JSX } from 'preact';
import { Entries, Keys } from '../../../kit/widgets/Help.tsx';
import { ScrollArea } from '../../../kit/widgets/ScrollArea.tsx';
import type { ExpeditionView } from '../view.ts';
import { KEY_HELP } from './keys.ts';

export function Help({ view }: { view: ExpeditionView }): JSX.Element {
  const { help, sites, terrain } = view.glossary;
  return (
    <ScrollArea class="columns">
      <section>
        <h3>The expedition</h3>
        <Entries entries={help.slice(0, 4)} />
        <Keys keys={KEY_HELP} />
      </section>
      <section>
        <h3>Travel and combat</h3>
        <Entries entries={[...help.slice(4), ...Object.values(terrain)]} />
      </section>
      <section>
        <h3>Sites</h3>
        <Entries entries={Object.values(sites)} />
      </section>
    </ScrollArea>
  );
}
