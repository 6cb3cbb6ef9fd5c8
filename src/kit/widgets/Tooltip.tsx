import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** In pixels, from what it explains and from the window's edges. */
const GAP = 6;

/** The pointer asks about the very thing that it is on; the focus, about all that a control holds. */
function explainedBy({ type, target }: Event): Element[] {
  if (!(target instanceof Element)) return [];
  if (type === 'pointerover') return [target.closest('[data-tip]') ?? []].flat();
  if (type !== 'focusin' || !target.matches('button:focus-visible, [data-tip]:focus-visible'))
    return [];
  return [target, ...target.querySelectorAll('*')].filter((each) => each.matches('[data-tip]'));
}

/** Puts a `.tooltip` above what it explains, or below if there is no room. */
export function placeTooltip(
  { offsetWidth, offsetHeight, style }: HTMLElement,
  { left, top, bottom, width }: DOMRect,
): void {
  const centred = left + (width - offsetWidth) / 2;
  style.left = `${Math.max(GAP, Math.min(innerWidth - offsetWidth - GAP, centred))}px`;
  style.top = `${top > offsetHeight + 2 * GAP ? top - offsetHeight - GAP : bottom + GAP}px`;
}

/** Shows the `data-tip` of whatever has the pointer or the focus. */
export function Tooltip(): JSX.Element | null {
  const [subjects, setSubjects] = useState<readonly Element[]>([]);
  const bubble = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const follow = (event: Event): void => {
      const next = explainedBy(event);
      setSubjects((last) => (last.length + next.length === 0 ? last : next));
    };
    for (const type of ['pointerover', 'pointerdown', 'focusin', 'focusout', 'keydown', 'wheel'])
      window.addEventListener(type, follow, { signal: listening.signal, passive: true });
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => {
    if (bubble.current === null) return undefined;
    const [subject] = subjects;
    placeTooltip(bubble.current, subject.getBoundingClientRect());
    // What it says must not outlast what it is about.
    const changes = new MutationObserver(() => {
      if (!subject.isConnected || tipsOf(subjects).join() !== tips.join()) setSubjects([]);
    });
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-tip'],
    });
    return () => changes.disconnect();
  }, [subjects]);
  const tips = tipsOf(subjects);
  return tips.length > 0 ? (
    <div ref={bubble} class="tooltip" role="tooltip">
      {tips.map((tip) => (
        <p key={tip}>{tip}</p>
      ))}
    </div>
  ) : null;
}

function tipsOf(subjects: readonly Element[]): string[] {
  return [...new Set(subjects.flatMap((each) => each.getAttribute('data-tip') ?? []))];
}
