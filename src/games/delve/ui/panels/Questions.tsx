// The dialogs: the inventory, a choice of items, a warning, and the discoveries.

import type { JSX } from 'preact';
import { capitalize } from 'turnwright';
import { Button, Explained, ScrollArea } from 'turnwright/kit';
import { commandFor, LETTERS, type PackItemView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { describe } from '../describe.ts';
import { itemsUnderfoot, verbText } from '../lookup.ts';
import { ItemList, type Row } from './ItemList.tsx';
import { KeyedDialog } from './KeyedDialog.tsx';
import { ItemIcon } from './Pack.tsx';
import { stacksOf } from './stacks.ts';

function Warning({
  controller,
  command,
}: {
  controller: Controller;
  command: string;
}): JSX.Element {
  const view = controller.view.value;
  const goBack = (): void => controller.cancel();
  const goOn = (): void => controller.whenReady(() => controller.submitAnyway(command));
  return (
    <KeyedDialog
      title={`${describe(command, view)}?`}
      icon="hazard-sign"
      class="delve-warning"
      actionOf={(key, { target }) =>
        ({ y: goOn, n: goBack, Enter: target instanceof HTMLDialogElement ? goBack : undefined })[
          key
        ]
      }
      onClose={goBack}
    >
      <p>
        <Explained text={view.warnings[command]} />
      </p>
      <footer>
        <Button shortcut="y" onPress={goOn}>
          Do it anyway
        </Button>
        <Button kind="main" shortcut="Enter" onPress={goBack}>
          Go back
        </Button>
      </footer>
    </KeyedDialog>
  );
}

function Discoveries({ controller }: { controller: Controller }): JSX.Element {
  const { discoveries, undiscovered } = controller.view.value;
  const close = (): void => controller.cancel();
  return (
    <KeyedDialog
      title="Discoveries"
      icon="spell-book"
      class="delve-discoveries"
      actionOf={(key) => (key === 'D' ? close : undefined)}
      onClose={close}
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
            <small>{left > 0 ? `${left} still unknown` : 'All known'}</small>
          </section>
        ))}
      </ScrollArea>
    </KeyedDialog>
  );
}

/** The items of the pack that `verbsOf` gives any verb. */
function packRows(
  controller: Controller,
  verbsOf: (item: PackItemView) => readonly string[],
): Row[] {
  const rows = stacksOf(controller.view.value.pack).map(({ item, letters }) => ({
    letters,
    item,
    actions: verbsOf(item).map((verb) => ({
      name: dropName(verb, item.count, letters.length) ?? capitalize(verbText(verb)),
      whyNot: controller.whyNotOf(commandFor(verb, item)),
      onPress: () => controller.whenReady(() => controller.use(verb, item)),
    })),
  }));
  return rows.filter(({ actions }) => actions.length > 0);
}

/** `drop` takes all that shares a letter, and so one of what only shares a line. */
function dropName(verb: string, count: number, letters: number): string | undefined {
  if (verb !== 'drop' || count * letters === 1) return undefined;
  return count > 1 ? `Drop all ${count}` : 'Drop one';
}

function pileRows(controller: Controller): Row[] {
  return itemsUnderfoot(controller.view.value).map((item, place) => {
    const command = `take ${place + 1}`;
    const onPress = (): void => controller.whenReady(() => controller.submit(command));
    return {
      letters: LETTERS.slice(place, place + 1),
      item,
      actions: [{ name: 'Pick up', whyNot: controller.whyNotOf(command), onPress }],
    };
  });
}

export function Questions({ controller }: { controller: Controller }): JSX.Element | null {
  const { hero, reading, warnings } = controller.view.value;
  const question = controller.question.value;
  const choices = controller.legalWith('choose');
  const load = `Load ${hero.load} of ${hero.maxLoad}.`;
  const list = (title: string, rows: Row[], note: string, toggleKey?: string): JSX.Element => (
    <ItemList
      key={title}
      {...{ title, rows, note, toggleKey }}
      onClose={() => controller.cancel()}
    />
  );
  const note = `${load} Type a letter or click a button; Esc closes.`;
  switch (question?.about) {
    case 'warning':
      return <Warning controller={controller} command={question.command} />;
    case 'discoveries':
      return <Discoveries controller={controller} />;
    case 'pile':
      return list('Pick up what?', pileRows(controller), note);
    case 'inventory':
      return list(
        'Inventory',
        packRows(controller, ({ verbs }) => verbs),
        `${load} A letter or the arrows go to a button, and Enter presses it; i or Esc closes.`,
        'i',
      );
    case 'item':
      return list(
        `${capitalize(verbText(question.verb))} what?`,
        packRows(controller, ({ verbs }) =>
          verbs.filter((verb) => verb.replace(/-one$/, '') === question.verb),
        ),
        note,
      );
  }
  if (choices.length === 0) return null;
  return list(
    `${reading}: on which item?`,
    packRows(controller, (item) =>
      choices.includes(commandFor('choose', item)) ? ['choose'] : [],
    ),
    `Type a letter or click a button. ${warnings.cancel ? 'If you choose nothing, the scroll is wasted.' : 'Esc puts the scroll back unread.'}`,
  );
}
