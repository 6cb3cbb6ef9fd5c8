// The small pieces that the overlay's tabs are made of.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Scalar } from '../../engine/state/domain.ts';
import type { CellView, Link, Range } from '../../session/overlay/reader.ts';
import type { OverlayClient } from './client.ts';

/** A longer list is typed into, with completion. */
const MAX_MENU_LENGTH = 120;

export interface TabProps {
  overlay: OverlayClient;
}

export function Section({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Its body is built only while it is open. */
export function Fold({
  summary,
  children,
}: {
  summary: ComponentChildren;
  children(): ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}

export function ActionButton({
  onPress,
  label,
  children,
}: {
  onPress(): unknown;
  label?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="act" aria-label={label} onClick={onPress}>
      {children}
    </button>
  );
}

export function nameOf({ key, name }: Link): string {
  return name === '' ? key : `${name} (${key})`;
}

export function InspectLink({ overlay, link }: TabProps & { link: Link }): JSX.Element {
  return (
    <button type="button" class="link" onClick={() => overlay.pick(link.key)}>
      {link.name} <code>{link.key}</code>
    </button>
  );
}

export function Links({ overlay, links }: TabProps & { links: readonly Link[] }): JSX.Element {
  return (
    <p class="links">
      {links.map((link, place) => (
        <InspectLink key={place} overlay={overlay} link={link} />
      ))}
    </p>
  );
}

interface InputProps extends TabProps {
  label: string;
  range: Range;
  value: Scalar;
  onChange(value: Scalar): void;
}

/** An input that suits the range. It reports on Enter or on leaving, not on each key. */
export function ValueInput({ overlay, label, range, value, onChange }: InputProps): JSX.Element {
  if (range.kind === 'flag') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (range.kind === 'number') {
    return (
      <input
        type="number"
        aria-label={label}
        min={range.min}
        max={range.max}
        defaultValue={String(value)}
        onChange={({ currentTarget: input }) =>
          onChange(input.value === '' ? '' : input.valueAsNumber)
        }
      />
    );
  }
  const names = range.kind === 'word' ? range.words : ['', ...overlay.catalogue.lists[range.list]];
  const report = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onChange(currentTarget.value.trim() || null);
  if (range.kind === 'name' && names.length > MAX_MENU_LENGTH) {
    return (
      <input
        aria-label={label}
        list={`names-${range.list}`}
        placeholder="none"
        defaultValue={String(value ?? '')}
        onChange={report}
      />
    );
  }
  return (
    <select aria-label={label} value={String(value ?? '')} onChange={report}>
      {names.map((name) => (
        <option key={name} value={name}>
          {name || 'none'}
        </option>
      ))}
    </select>
  );
}

/** What the inputs for long lists complete from. */
export function NameLists({ overlay }: TabProps): JSX.Element[] {
  return Object.entries(overlay.catalogue.lists)
    .filter(([, names]) => names.length >= MAX_MENU_LENGTH)
    .map(([list, names]) => (
      <datalist key={list} id={`names-${list}`}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    ));
}

/** One field of the state, which can be edited in place. */
export function CellRow({
  overlay,
  cell,
  owner,
}: TabProps & { cell: CellView; owner?: Link }): JSX.Element {
  const { path, label, range, value, before, link } = cell;
  // A refused value must give way to the true one again.
  const [refusals, setRefusals] = useState(0);
  const change = async (typed: Scalar): Promise<void> => {
    if (!(await overlay.setField(path, typed))) setRefusals(refusals + 1);
  };
  return (
    <div class={before === undefined ? 'row' : 'row changed'} title={path}>
      <span>
        {owner && <InspectLink overlay={overlay} link={owner} />} {label}
      </span>
      {before !== undefined && <small>was {String(before ?? 'none')}</small>}
      {link && (
        <button type="button" class="link" onClick={() => overlay.pick(link.key)}>
          {link.name || 'open'}
        </button>
      )}
      {value === undefined ? (
        <i>hidden</i>
      ) : (
        <ValueInput
          key={`${value} ${refusals}`}
          overlay={overlay}
          label={path}
          range={range}
          value={value}
          onChange={change}
        />
      )}
    </div>
  );
}
