import type { JSX } from 'preact';
import { Button, pressProps } from '../../../../kit/widgets/Button.tsx';
import { Icon } from '../../../../kit/widgets/Icon.tsx';
import { Panel } from '../../../../kit/widgets/Panel.tsx';
import type { Pictured } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { verbText } from '../lookup.ts';
import { stacksOf } from './stacks.ts';

const LETTERS = 26;

export function ItemIcon({ item }: { item: Pictured }): JSX.Element {
  return (
    <span class="delve-icon" style={{ color: item.tint }}>
      <Icon name={item.icon} />
    </span>
  );
}

/** The pack at a glance. A click puts an item to its default use, but never takes gear off. */
export function Pack({ controller }: { controller: Controller }): JSX.Element {
  const { pack } = controller.view.value;
  const [verb, letter] = controller.client.hint.value?.split(' ') ?? [];
  const open = (): void => {
    controller.question.value = { about: 'item', verb: undefined };
  };
  return (
    <Panel title="Pack" icon="backpack" aside={`${pack.length}/${LETTERS}`} class="delve-pack">
      <ul class="scrolls">
        {stacksOf(pack).map(({ item, letters }) => (
          <li key={item.letter}>
            <button
              type="button"
              class={`${item.isEquipped ? 'equipped' : ''} ${item.verbs.includes(verb) && letters.includes(letter) ? 'hinted' : ''}`}
              title={`${item.text} ${item.comparison} ${item.isEquipped ? '' : `Click to ${verbText(item.verbs[0])}.`}`}
              {...pressProps({
                onPress: item.isEquipped
                  ? open
                  : () => controller.whenReady(() => controller.use(item.verbs[0], item)),
              })}
            >
              <kbd>{item.letter}</kbd>
              <ItemIcon item={item} />
              <span>{item.name}</span>
              {item.isEquipped && <small>in use</small>}
            </button>
          </li>
        ))}
      </ul>
      <Button icon="backpack" shortcut="i" onPress={open}>
        Inventory
      </Button>
    </Panel>
  );
}
