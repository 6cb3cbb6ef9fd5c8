import type { JSX } from 'preact';
import { Explained } from 'turnwright/kit';
import type { PromptView, RaceView } from '../../view.ts';
import { actionsOf } from '../actions.ts';
import type { Controller } from '../controller.ts';
import { classAt, playerAt } from '../lookup.ts';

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

/** Whether the answer depends on a face-down card that this player has the right to see. */
function needsCards(view: RaceView, { kind, choices }: PromptView): boolean {
  if (kind === 'arrange' || kind === 'shed') return true;
  const offers = (wanted: string): boolean => choices.some(({ verb }) => verb === wanted);
  if (!offers('take') && !offers('accept')) return false;
  return playerAt(view, view.counterpart).items.some(
    ({ id, isOffered }) => id === undefined && (isOffered || offers('take')),
  );
}

/** What the buttons below it have no room to say. */
export function Advice({ controller }: { controller: Controller }): JSX.Element | null {
  const view = controller.view.value;
  const { prompt } = view;
  if (prompt === undefined || !controller.isAsked.value) return null;
  const [main, ...others] = actionsOf(controller);
  const overflows = playerAt(view, prompt.seat).items.some(
    ({ container }) => container === 'overflow',
  );
  const advice = [
    prompt.terms,
    prompt.kind === 'reaction' && reactionAdvice(controller, prompt.seat),
    controller.isCovered.value &&
      needsCards(view, prompt) &&
      'Have the others look away, and press V to see the face-down cards.',
    prompt.kind === 'plan' &&
      overflows &&
      'What is in Overflow does nothing, and may be lost as your turn ends.',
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
