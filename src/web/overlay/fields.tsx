// The inputs for the state's fields and the shortcuts' parameters.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scalar } from '../../engine/state/domain.ts';
import { refuse } from '../../kit/remark.ts';
import type { CellView, Link, Range } from '../../session/overlay/reader.ts';
import type { Branched } from '../../session/overlay/service.ts';
import type { OverlayClient } from './client.ts';
import { ActionButton, InspectLink, type TabProps } from './parts.tsx';
import { seatSetWords } from './seat-set-words.ts';

/** A longer list is typed into, with completion. */
const MAX_MENU_LENGTH = 120;

interface InputProps extends TabProps {
  label: string;
  range: Range;
  value: Scalar;
  /** It is another each time that the value has been read again, even if it is the same. */
  reading?: unknown;
  /** It may resolve with false, for a value that is refused. */
  onChange(value: Scalar): unknown;
}

interface Entry {
  readonly shown: Scalar;
  type(text: string): void;
  enter(value: Scalar): Promise<void>;
  leave(): void;
}

/** Shows what was entered until the match has caught up with it, so that quick presses all count. */
function useEntry({ value, reading = value, onChange }: InputProps): Entry {
  const [entered, setEntered] = useState<{ value: Scalar }>();
  const work = useRef({ isTyping: false, unanswered: 0 }).current;
  const showTruth = (): void => {
    if (!work.isTyping && work.unanswered === 0) setEntered(undefined);
  };
  useLayoutEffect(showTruth, [reading]);
  return {
    shown: entered ? entered.value : value,
    type(text) {
      work.isTyping = true;
      setEntered({ value: text });
    },
    async enter(next) {
      work.isTyping = false;
      work.unanswered++;
      setEntered({ value: next });
      const answer = await onChange(next);
      work.unanswered--;
      if (answer === false) showTruth();
    },
    leave() {
      if (!work.isTyping) return;
      work.isTyping = false;
      showTruth();
    },
  };
}

/** An input that suits the range. It reports on Enter or on leaving, not on each key. */
export function ValueInput(props: InputProps): JSX.Element {
  const { overlay, label, range } = props;
  const { shown, type, enter, leave } = useEntry(props);
  if (range.kind === 'flag') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={shown === true}
        onChange={(event) => enter(event.currentTarget.checked)}
      />
    );
  }
  const common = { 'aria-label': label, value: String(shown ?? '') };
  const typing = {
    ...common,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => type(currentTarget.value),
    onBlur: leave,
  };
  if (range.kind === 'number') {
    return (
      <input
        {...typing}
        type="number"
        min={range.min}
        max={range.max}
        onChange={({ currentTarget: input }) => enter(input.value && input.valueAsNumber)}
      />
    );
  }
  const names = range.kind === 'word' ? range.words : ['', ...overlay.catalogue.lists[range.list]];
  const report = ({ currentTarget }: { currentTarget: { value: string } }): unknown =>
    enter(currentTarget.value.trim() || null);
  if (range.kind === 'name' && names.length > MAX_MENU_LENGTH)
    return <input {...typing} list={`names-${range.list}`} placeholder="none" onChange={report} />;
  return (
    <select {...common} onChange={report}>
      {names.map((name) => (
        <option key={name} value={name}>
          {name || 'none'}
        </option>
      ))}
    </select>
  );
}

/** A line that is typed and then acted on. It is emptied at once, or a second Enter would repeat it. */
export function useLine(overlay: OverlayClient): {
  typed: string;
  setTyped(text: string): void;
  enter(act: (text: string) => Promise<Branched>): Promise<void>;
} {
  const [typed, setTyped] = useState('');
  const enter = async (act: (text: string) => Promise<Branched>): Promise<void> => {
    if (typed.trim() === '') return refuse('Type something first.');
    setTyped('');
    if (!(await overlay.change(act(typed)))) setTyped((since) => since || typed);
  };
  return { typed, setTyped, enter };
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
  const { path, label, range, value, before, link, isSeatSet } = cell;
  const seatsIn = (set: Scalar): string => seatSetWords(Number(set), overlay.seatNames);
  return (
    <div class={before === undefined ? 'row' : 'row changed'}>
      <span>
        {owner && <InspectLink overlay={overlay} link={owner} />}{' '}
        <span data-tip={path}>{label}</span>
        {isSeatSet && value !== undefined && (
          <small class="seat-set">
            {before !== undefined && `${seatsIn(before)} → `}
            {seatsIn(value)}
          </small>
        )}
      </span>
      {before !== undefined && !isSeatSet && <small>was {String(before ?? 'none')}</small>}
      {link && (
        <ActionButton kind="link" onPress={() => overlay.pick(link.key)}>
          {link.name || 'open'}
        </ActionButton>
      )}
      {value === undefined ? (
        <i>hidden</i>
      ) : (
        <ValueInput
          {...{ overlay, range, value }}
          label={path}
          reading={cell}
          onChange={(typed) => overlay.setField(path, typed)}
        />
      )}
    </div>
  );
}
