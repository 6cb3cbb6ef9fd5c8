// The dialogs: the inventory, a choice of items, and the discoveries.

import type { JSX } from 'preact';
import { keyName } from '../../../../kit/input/key-names.ts';
import { Button } from '../../../../kit/widgets/Button.tsx';
import { Dialog } from '../../../../kit/widgets/Dialog.tsx';
import { ScrollArea } from '../../../../kit/widgets/ScrollArea.tsx';
import { capitalize } from '../../../../kit/words.ts';
import type { ItemView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { itemsUnderfoot, verbText } from '../lookup.ts';
import { ItemIcon } from './Pack.tsx';
import { type Stack, stacksOf } from './stacks.ts';

interface Row {
  /** Any of them picks it, and the first is shown. */
  readonly letters: readonly string[];
  readonly item: ItemView & { isEquipped?: boolean };
  /** A letter does the first. */
  readonly actions: readonly { verb: string; run(): void }[];
}

interface ListProps {
  title: string;
  note: string;
  rows: readonly Row[];
  onClose(): void;
}

function ItemList({ title, note, rows, onClose }: ListProps): JSX.Element {
  const onKey = (event: KeyboardEvent): void => {
    const row = rows.find(({ letters }) => letters.includes(keyName(event)));
    if (row === undefined || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    row.actions[0].run();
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
              {actions.map(({ verb, run }) => (
                <Button key={verb} onPress={run}>
                  {capitalize(verbText(verb))}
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

function Discoveries({ controller }: { controller: Controller }): JSX.Element {
  const { discoveries, undiscovered } = controller.view.value;
  return (
    <Dialog
      title="Discoveries"
      icon="spell-book"
      class="delve-discoveries"
      onClose={() => controller.closeQuestion()}
    >
      <ScrollArea>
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
      </ScrollArea>
    </Dialog>
  );
}

export function Questions({ controller }: { controller: Controller }): JSX.Element | null {
  const view = controller.view.value;
  const { pack, hero, reading } = view;
  const question = controller.question.value;
  const choices = controller.legalWith('choose');
  const rowOf = ({ item, letters }: Stack, verbs: readonly string[]): Row => ({
    letters,
    item,
    actions: verbs.map((verb) => ({
      verb,
      run: () => controller.whenReady(() => controller.use(verb, item)),
    })),
  });
  const common = {
    note: `Load ${hero.load} of ${hero.maxLoad}. Type a letter or click a button; Esc closes.`,
    onClose: () => controller.closeQuestion(),
  };
  if (choices.length > 0) {
    const rows = stacksOf(pack)
      .filter(({ item }) => choices.includes(`choose ${item.letter}`))
      .map((stack) => rowOf(stack, ['choose']));
    return <ItemList key="choose" title={`${reading}: on which item?`} rows={rows} {...common} />;
  }
  if (question?.about === 'discoveries') return <Discoveries controller={controller} />;
  if (question?.about === 'pile') {
    const rows = itemsUnderfoot(view).map((item, place) => ({
      letters: [String.fromCharCode('a'.charCodeAt(0) + place)],
      item,
      actions: [{ verb: 'take', run: () => controller.submit(`take ${place + 1}`) }],
    }));
    return <ItemList title="Pick up what?" rows={rows} {...common} />;
  }
  if (question?.about !== 'item') return null;
  const { verb } = question;
  const rows = stacksOf(pack)
    .filter(({ item }) => !verb || item.verbs.includes(verb))
    .map((stack) => rowOf(stack, verb ? [verb] : stack.item.verbs));
  return (
    <ItemList
      title={verb ? `${capitalize(verbText(verb))} what?` : 'Inventory'}
      rows={rows}
      {...common}
    />
  );
}
