import type { JSX } from 'preact';
import { useKeys } from '../../../../kit/input/keys.ts';
import { pressProps } from '../../../../kit/widgets/Button.tsx';
import { Icon } from '../../../../kit/widgets/Icon.tsx';
import type { Controller } from '../controller.ts';
import { keyOf, keysFor } from '../keys.ts';

/** The button that closes the prompt stays at the bottom, in the same place. */
export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const { prompt, moveSpent } = controller.view.value;
  useKeys(keysFor(controller));
  // Giving up the action is the default only once there is nowhere to go and nothing to do.
  const isDefault = prompt?.kind !== 'movement' || (moveSpent > 0 && prompt.buttons.length <= 2);
  return (
    <section class="action-bar" aria-label="Actions">
      {prompt?.buttons.toReversed().map((button) => {
        const shortcut = keyOf(prompt, button)?.toUpperCase();
        return (
          <button
            key={button.commands[0]}
            type="button"
            class={`button ${shortcut === 'E' && isDefault ? 'main' : ''} ${controller.isHinted(button) ? 'hinted' : ''}`}
            title={button.refusal}
            aria-keyshortcuts={shortcut}
            data-command={button.commands[0]}
            {...pressProps({
              onPress: () => controller.take(button),
              whyNot: button.refusal,
            })}
          >
            <Icon name={button.icon ?? ''} />
            <span>{button.label}</span>
            {shortcut && <kbd>{shortcut}</kbd>}
          </button>
        );
      })}
    </section>
  );
}
