// The dialogs: the inventory, a choice of items, and the discoveries.

import type { JSX } from 'preact';
import { Button } from '../../../kit/widgets/Button.tsx';
import { Dialog } from '../../../kit/widgets/Dialog.tsx';
import { Scrolls } from '../../../kit/widgets/Scrolls.tsx';
import { capitalize } from '../../../kit/words.ts';
import type { ItemView } from '../view.ts';
import { type Bundle, bundlesOf } from './bundles.ts';
import type { Controls } from './controls.ts';
import { ItemIcon } from './Pack.tsx';

interface Row {
  /** Any of them picks it, and the first is shown. */
  readonly letters: readonly string[];
  readonly item: ItemView & { isEquipped?: boolean };
  /** A letter does the first. */
  readonly actions: readonly { verb: string; act(): void }[];
}

interface ListProps {
  title: string;
  note: string;
  rows: readonly Row[];
  onClose(): void;
}

function ItemList({ title, note, rows, onClose }: ListProps): JSX.Element {
  const onKey = (event: KeyboardEvent): void => {
    const row = rows.find(({ letters }) => letters.includes(event.key));
    if (row === undefined || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    row.actions[0].act();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the letters are shortcuts for its buttons.
    <div onKeyDown={onKey}>
      <Dialog title={title} icon="backpack" class="delve-list" onClose={onClose}>
        <ul class="scrolls">
          {rows.map(({ letters: [letter], item, actions }) => (
            <li key={letter}>
              <kbd>{letter}</kbd>
              <ItemIcon item={item} />
              <span>
                <b>{item.name}</b> {item.isEquipped && <i>in use</i>}
                <small>
                  {item.text} <b>{item.comparison}</b> Weight {item.weight}.
                </small>
              </span>
              {actions.map(({ verb, act }) => (
                <Button key={verb} onPress={act}>
                  {capitalize(verb.replace('-', ' '))}
                </Button>
              ))}
            </li>
          ))}
        </ul>
        <p class="note">{note}</p>
      </Dialog>
    </div>
  );
}

function Discoveries({ controls }: { controls: Controls }): JSX.Element {
  const { discoveries, undiscovered } = controls.view.value;
  return (
    <Dialog
      title="Discoveries"
      icon="spell-book"
      class="delve-discoveries"
      onClose={() => controls.cancel()}
    >
      <Scrolls>
        {Object.entries(undiscovered).map(([category, left]) => (
          <section key={category}>
            <h3>{capitalize(category)}s</h3>
            {discoveries
              .filter((each) => each.category === category)
              .map((each) => (
                <p key={each.name} class="delve-thing">
                  <ItemIcon item={each} />
                  <span>
                    <b>{each.name}</b> <i>{each.look}</i> <small>{each.text}</small>
                  </span>
                </p>
              ))}
            <small>{left} still unknown</small>
          </section>
        ))}
      </Scrolls>
    </Dialog>
  );
}

export function Questions({ controls }: { controls: Controls }): JSX.Element | null {
  const { pack, items, hero, reading } = controls.view.value;
  const question = controls.question.value;
  const choices = controls.legalWith('choose');
  const rowOf = ({ item, letters }: Bundle, verbs: readonly string[]): Row => ({
    letters,
    item,
    actions: verbs.map((verb) => ({
      verb,
      act: () => controls.input(() => controls.use(verb, item)),
    })),
  });
  const common = {
    note: `Load ${hero.load} of ${hero.mostLoad}. Type a letter or click a button; Esc closes.`,
    onClose: () => controls.cancel(),
  };
  if (choices.length > 0) {
    const rows = bundlesOf(pack)
      .filter(({ item }) => choices.includes(`choose ${item.letter}`))
      .map((bundle) => rowOf(bundle, ['choose']));
    return <ItemList key="choose" title={`${reading}: on which item?`} rows={rows} {...common} />;
  }
  if (question?.about === 'discoveries') return <Discoveries controls={controls} />;
  if (question?.about === 'pile') {
    const rows = items
      .filter(({ tile }) => tile === hero.tile)
      .map((item, place) => ({
        letters: [String.fromCharCode('a'.charCodeAt(0) + place)],
        item,
        actions: [{ verb: 'take', act: () => controls.give(`take ${place + 1}`) }],
      }));
    return <ItemList title="Pick up what?" rows={rows} {...common} />;
  }
  if (question?.about !== 'item') return null;
  const { verb } = question;
  const rows = bundlesOf(pack)
    .filter(({ item }) => !verb || item.verbs.includes(verb))
    .map((bundle) => rowOf(bundle, verb ? [verb] : bundle.item.verbs));
  return (
    <ItemList
      title={verb ? `${capitalize(verb.replace('-', ' '))} what?` : 'Inventory'}
      rows={rows}
      {...common}
    />
  );
}
