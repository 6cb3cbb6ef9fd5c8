import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, Explained, type Pressable, press, refuse } from 'turnwright/kit';
import type { ItemView } from '../../view.ts';
import { KeyedDialog } from './KeyedDialog.tsx';
import { ItemIcon } from './Pack.tsx';

export interface Row {
  /** Any of them picks it, and the first is shown. */
  readonly letters: readonly string[];
  readonly item: ItemView & { isEquipped?: boolean };
  readonly actions: readonly (Pressable & { name: string })[];
}

interface Props {
  title: string;
  note: string;
  rows: readonly Row[];
  /**
   * For a list that is only being looked through: the key that opened it, which closes it again. A
   * letter then only goes to its item's buttons, and the item with this letter takes Shift.
   */
  toggleKey?: string;
  onClose(): void;
}

export function ItemList({ title, note, rows, toggleKey, onClose }: Props): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const focusRow = (place: number): void =>
    list.current?.children[place]?.querySelector('button')?.focus();
  const actionOf = (key: string, { target }: KeyboardEvent): (() => void) | undefined => {
    const button = (target as Element).closest('li > button');
    const place = [...(list.current?.children ?? [])].findIndex((row) => row.contains(button));
    const focusBeside = (other: Element | null | undefined): void => {
      if (other instanceof HTMLButtonElement) other.focus();
    };
    if (key === toggleKey) return onClose;
    if (key === 'ArrowDown') return () => focusRow(place + 1);
    if (key === 'ArrowUp') return () => focusRow(Math.max(0, place - 1));
    if (key === 'ArrowLeft') return () => focusBeside(button?.previousElementSibling);
    if (key === 'ArrowRight') return () => focusBeside(button?.nextElementSibling);
    if (!/^[a-z]$/i.test(key)) return undefined;
    const letter = toggleKey ? key.toLowerCase() : key;
    const picked = rows.findIndex(({ letters }) => letters.includes(letter));
    if (picked < 0) return () => refuse(`Nothing in this list has the letter ${key}.`);
    return () => (toggleKey ? focusRow(picked) : press(rows[picked].actions[0]));
  };
  return (
    <KeyedDialog
      title={title}
      icon="backpack"
      class="delve-list"
      actionOf={actionOf}
      onClose={onClose}
    >
      <ul class="scrolls" ref={list}>
        {rows.map(({ letters: [letter], item, actions }, place) => (
          <li key={letter ?? place}>
            <kbd>{toggleKey && letter === toggleKey ? `⇧${letter}` : letter}</kbd>
            <ItemIcon item={item} />
            <span>
              <b>
                <Explained text={item.name} />
              </b>{' '}
              {item.isEquipped && <i>in use</i>}
              <small>
                <Explained text={item.text} /> <b>{item.comparison}</b> Weight {item.weight}.
              </small>
            </span>
            {actions.map(({ name, ...pressable }) => (
              <Button key={name} {...pressable}>
                {name}
              </Button>
            ))}
          </li>
        ))}
      </ul>
      <p class="note">{note}</p>
    </KeyedDialog>
  );
}
