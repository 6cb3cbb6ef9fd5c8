import type { JSX } from 'preact';
import { Icon, pressProps, useKeys } from 'turnwright/kit';
import type { Choice, ExpeditionView, PromptView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { keyOf, keysFor } from '../keys.ts';

/** Closing the prompt stands out only where it costs nothing, and nothing else is left to do. */
function isTimeToClose(
  { fight, moveSpent }: ExpeditionView,
  { kind, buttons }: PromptView,
): boolean {
  const [close, ...others] = buttons;
  if (close.warning || close.refusal) return false;
  if (fight?.step === 'block' && fight.damage?.wounds) return false;
  const actions = others.filter(
    ({ refusal, commands }) => !refusal && commands[0] !== 'end-movement',
  );
  return actions.length === 0 && (kind !== 'movement' || moveSpent > 0);
}

/** The button that closes the prompt stays at the bottom, and challenges pile up on top. */
export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const { prompt } = view;
  useKeys(keysFor(controller));
  const isWide = (button: Choice): boolean =>
    button === prompt?.buttons[0] || button.commands[0].startsWith('challenge');
  const [close, ...others] = prompt?.buttons ?? [];
  return (
    <section class="action-bar" aria-label="Actions">
      {prompt &&
        close &&
        [...others, close].map((button) => {
          const shortcut = keyOf(prompt, button)?.toUpperCase();
          const isMain = button === close && isTimeToClose(view, prompt);
          return (
            <button
              key={button.commands[0]}
              type="button"
              class={`button ${isWide(button) ? 'wide' : ''} ${isMain ? 'main' : ''} ${controller.isHinted(button) ? 'hinted' : ''}`}
              aria-keyshortcuts={shortcut}
              data-command={button.commands[0]}
              {...pressProps(controller.pressable(button), button.note)}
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
