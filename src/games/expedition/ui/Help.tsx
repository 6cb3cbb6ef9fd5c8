import type { JSX } from 'preact';
import { HelpEntries, HelpKeys, Painting, ScrollArea } from 'turnwright/kit';
import type { ExpeditionView } from '../view.ts';
import { boundsOf } from './board/geometry.ts';
import { paintTerrain } from './board/ground.ts';
import { KEY_HELP } from './keys.ts';

const ONE_HEX = boundsOf([{ q: 0, r: 0 }], 0);

export function Help({ view }: { view: ExpeditionView }): JSX.Element {
  const { help, sites, terrain } = view.glossary;
  return (
    <ScrollArea class="columns expedition-help">
      <section>
        <h3>The expedition</h3>
        <HelpEntries entries={help.turns} />
        <HelpKeys keys={KEY_HELP} />
      </section>
      <section>
        <h3>Travel and combat</h3>
        <HelpEntries entries={help.fights} />
      </section>
      <section>
        <h3>Sites</h3>
        <HelpEntries entries={Object.values(sites)} />
        <h3>Ground</h3>
        <ul class="grounds">
          {Object.values(terrain).map(({ id, name, text }) => (
            <li key={id}>
              <Painting subject={id} bounds={ONE_HEX} size={120} paint={paintTerrain} />
              <span>
                <b>{name}.</b> {text}
              </span>
            </li>
          ))}
        </ul>
      </section>
    </ScrollArea>
  );
}
