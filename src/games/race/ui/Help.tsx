import type { JSX } from 'preact';
import { HelpEntries, HelpKeys, ScrollArea } from 'turnwright/kit';
import { type RaceView, type TileType, tileKind } from '../view.ts';
import { KEY_HELP } from './keys.ts';
import { TILE_LOOKS } from './lookup.ts';

/** In place of one tile's own text, where that depends on its tier. */
const TILE_TEXTS: Partial<Record<TileType, string>> = {
  enemy: 'Fight; its pips show the tier.',
  treasure: 'Draw a card of the tier that its pips show.',
};

export function Help({ view }: { view: RaceView }): JSX.Element {
  const { rules, classes, tiles } = view.glossary;
  const kinds = (['enemy', 'treasure', 'chance', 'sanctuary'] as const).flatMap((type) => {
    const tile = tiles.find((each) => each.type === type);
    return tile
      ? [
          {
            ...TILE_LOOKS[type],
            name: tileKind({ type, tier: 0 }),
            text: TILE_TEXTS[type] ?? tile.text,
          },
        ]
      : [];
  });
  return (
    <ScrollArea class="columns">
      <section>
        <h3>The climb</h3>
        <HelpEntries entries={[...rules.slice(0, 3), ...kinds]} />
      </section>
      <section>
        <h3>Fights and items</h3>
        <HelpEntries entries={rules.slice(3)} />
      </section>
      <section>
        <h3>Classes</h3>
        <HelpEntries entries={Object.values(classes)} />
        <HelpKeys keys={KEY_HELP} />
      </section>
    </ScrollArea>
  );
}
