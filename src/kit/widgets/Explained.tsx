import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { termFinder } from '../terms.ts';

/** The shell fills it from the screen's `terms`. */
export const Glossary = createContext(termFinder([]));

/** Text in which each word of the game's jargon explains itself when pointed at. */
export function Explained({ text }: { text: string }): JSX.Element {
  return (
    <>
      {useContext(Glossary)(text).map(({ text: part, term }, place) =>
        term ? (
          <span key={place} class="term" data-tip={`${term.name}: ${term.text}`}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
