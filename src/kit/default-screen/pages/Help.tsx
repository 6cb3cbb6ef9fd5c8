import type { JSX } from 'preact';
import type { DefaultView, EntryInfo } from '../../../defaults/tabletop.ts';

import { Explained } from '../../widgets/Explained.tsx';
import { HelpEntries, HelpKeys } from '../../widgets/Help.tsx';
import { ScrollArea } from '../../widgets/ScrollArea.tsx';
import { useParts } from '../context.ts';
import { inWords, smallPrint } from '../table/Card.tsx';

/** More kinds of card than this are drawn small. */
const MAX_LARGE_CARDS = 18;

function keysOf({ legend }: DefaultView): Record<string, string> {
  return {
    ...(legend.board
      ? { Arrows: 'step, or move over the board', Space: 'go to the next choice on it' }
      : { Arrows: 'go through what can be chosen' }),
    Tab: 'go through everything',
    Enter: 'choose it',
    '1–9, A–Z': 'choose what shows that key',
    Esc: 'take a pick back',
    H: 'hint',
    U: 'undo',
    M: 'sound',
    '?': 'this help',
  };
}

function Cards({ entries }: { entries: readonly EntryInfo[] }): JSX.Element {
  const parts = useParts();
  return (
    <ul class={entries.length > MAX_LARGE_CARDS ? 'gallery many' : 'gallery'}>
      {entries.map((entry, place) => (
        <li key={place} class="a-card" aria-label={inWords(entry)} data-tip={inWords(entry)}>
          <parts.Card card={{ ...entry, word: '', group: '', owner: -1, stats: [] }} />
          {entry.copies !== 1 && <span class="tag">×{entry.copies}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Help({ view }: { view: DefaultView }): JSX.Element {
  const { help, verbs } = view.legend;
  const tables = view.legend.tables
    .map(({ label, entries }) => ({
      label,
      entries: entries.filter(
        (entry) => entry.copies !== undefined || entry.icon || smallPrint(entry),
      ),
    }))
    .filter(({ entries }) => entries.length > 0);
  const explained = verbs.flatMap(({ label, text, icon }) =>
    text ? { name: label, text, icon } : [],
  );
  return (
    <ScrollArea class="default-screen guide">
      <section>
        {help.length > 0 && <h3>The rules</h3>}
        {help.map((paragraph) => (
          <p key={paragraph}>
            <Explained text={paragraph} />
          </p>
        ))}
        <h3>What you can do</h3>
        <HelpEntries entries={explained} />
        <p>
          Click what glows, and then what it is aimed at. Whatever cannot be chosen says why when
          you press it.
        </p>
        <HelpKeys keys={keysOf(view)} />
      </section>
      {tables.length > 0 && (
        <section class="contents">
          {tables.map(({ label, entries }) => (
            <div key={label}>
              <h3>{label}</h3>
              {entries[0].copies === undefined ? (
                <HelpEntries
                  entries={entries.map((entry) => ({
                    name: entry.label,
                    icon: entry.icon,
                    text: smallPrint(entry),
                  }))}
                />
              ) : (
                <Cards entries={entries} />
              )}
            </div>
          ))}
        </section>
      )}
    </ScrollArea>
  );
}
