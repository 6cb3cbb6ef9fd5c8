import type { JSX } from 'preact';
import { Explained } from '../../../../kit/widgets/Explained.tsx';
import { actionsOf } from '../actions.ts';
import type { Controller } from '../controller.ts';
import { classAt } from '../lookup.ts';

/** Whose say it is after the shared pause, and how they reach their card. */
function reactionAdvice(controller: Controller, seat: number): string | undefined {
  const reactor = controller.reactor.value;
  if (controller.isSharedPause.value) return 'Anyone with a card that cancels it may say so now.';
  if (reactor === undefined || reactor < 0) return undefined;
  const [asked, waiting] = [seat, reactor].map((each) => classAt(controller.view.value, each).name);
  const turn = seat === reactor ? `${asked} reacts.` : `${asked} has a say before ${waiting}.`;
  return controller.isCovered.value
    ? `${turn} To play a card, have the others look away and press V.`
    : turn;
}

/** What the buttons below it have no room to say. */
export function Advice({ controller }: { controller: Controller }): JSX.Element | null {
  const { prompt } = controller.view.value;
  if (prompt === undefined || !controller.isAsked.value) return null;
  const [main, ...others] = actionsOf(controller);
  const needsCards = controller.isCovered.value && ['arrange', 'shed'].includes(prompt.kind);
  const advice = [
    prompt.terms,
    prompt.kind === 'reaction' && reactionAdvice(controller, prompt.seat),
    needsCards && 'Have the others look away, and press V to show your cards.',
    prompt.arranging?.putBack.length === 0 && prompt.arranging.bestFitText,
    main.command === 'confirm' && controller.client.canAct.value && main.whyNot,
  ].filter((line) => typeof line === 'string');
  const warned = [main, ...others.filter(({ landing }) => landing !== undefined)].filter(
    ({ warning }) => warning,
  );
  return advice.length + warned.length === 0 ? null : (
    <div class="advice" role="status">
      {advice.map((line) => (
        <p key={line}>
          <Explained text={line} />
        </p>
      ))}
      {warned.map(({ command, label, warning }) => (
        <p key={command} class="warning">
          <b>{label}:</b> {warning}
        </p>
      ))}
    </div>
  );
}
