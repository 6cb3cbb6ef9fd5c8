import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Where the reader was in a pane. Folds and controls go by their order in it. */
interface Place {
  readonly subject: unknown;
  readonly top: number;
  readonly folds: readonly boolean[];
  readonly focus: number;
}

const CONTROLS = 'button, input, select, textarea, summary';
const places = new Map<string, Place>();

/** For a pane that Back is to find as it was left, if it is still about the same `subject`. */
export function usePlace(name: string, subject: unknown): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement | null>(null);
  const latest = useRef(subject);
  latest.current = subject;
  useLayoutEffect(() => {
    const pane = ref.current as HTMLElement;
    const folds = (): HTMLDetailsElement[] => [...pane.querySelectorAll('details')];
    const controls = (): HTMLElement[] => [...pane.querySelectorAll<HTMLElement>(CONTROLS)];
    const place = places.get(name);
    if (place !== undefined && place.subject === subject) {
      for (const [index, fold] of folds().entries()) fold.open = place.folds[index] ?? fold.open;
      controls()[place.focus]?.focus();
      pane.scrollTop = place.top;
    }
    return () => {
      places.set(name, {
        subject: latest.current,
        top: pane.scrollTop,
        folds: folds().map(({ open }) => open),
        focus: controls().indexOf(document.activeElement as HTMLElement),
      });
    };
  }, []);
  return ref;
}
