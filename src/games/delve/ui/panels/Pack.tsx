import type { JSX } from 'preact';
import { Button, Icon, Panel, pressProps } from 'turnwright/kit';
import { commandFor, LETTERS, type Pictured } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { verbText } from '../lookup.ts';
import { type Stack, stacksOf } from './stacks.ts';

export function ItemIcon({ item }: { item: Pictured }): JSX.Element {
  return (
    <span class="delve-icon" style={{ color: item.tint }}>
      <Icon name={item.icon} />
    </span>
  );
}

/** A click puts an item to its default use, but never takes gear off. */
function PackLine({ controller, stack }: { controller: Controller; stack: Stack }): JSX.Element {
  const { item, letters } = stack;
  const [verb] = item.verbs;
  const [hintedVerb, hintedLetter = item.letter] = controller.client.hint.value?.split(' ') ?? [];
  const isHinted = item.verbs.includes(hintedVerb) && letters.includes(hintedLetter);
  const pressable = item.isEquipped
    ? { onPress: () => controller.show('inventory') }
    : {
        onPress: () => controller.whenReady(() => controller.use(verb, item)),
        whyNot: controller.whyNotOf(commandFor(verb, item)),
      };
  const use = item.isEquipped ? 'see the inventory' : verbText(verb);
  return (
    <button
      type="button"
      class={`${item.isEquipped ? 'equipped' : ''} ${isHinted ? 'hinted' : ''}`}
      {...pressProps(pressable, `${item.name}. ${item.text} ${item.comparison} Click to ${use}.`)}
    >
      <kbd>{letters[0]}</kbd>
      <ItemIcon item={item} />
      <span>{item.name}</span>
      {item.isEquipped && <small>in use</small>}
    </button>
  );
}

/** The pack at a glance. */
export function Pack({ controller }: { controller: Controller }): JSX.Element {
  const { pack } = controller.view.value;
  return (
    <Panel
      title="Pack"
      icon="backpack"
      aside={`${pack.length}/${LETTERS.length}`}
      class="delve-pack"
    >
      <ul class="scrolls">
        {stacksOf(pack).map((stack) => (
          <li key={stack.letters[0]}>
            <PackLine controller={controller} stack={stack} />
          </li>
        ))}
      </ul>
      <Button icon="backpack" shortcut="i" onPress={() => controller.show('inventory')}>
        Inventory
      </Button>
    </Panel>
  );
}
