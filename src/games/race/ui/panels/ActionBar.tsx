import type { JSX } from 'preact';
import { Button, Estimate, useKeys } from 'turnwright/kit';
import { type Action, actionsOf } from '../actions.ts';
import type { Controller } from '../controller.ts';
import { DIGITS, keysFor } from '../keys.ts';
import { classAt, ODDS_ASSUME } from '../lookup.ts';

interface Props {
  action: Action;
  shortcut: string | undefined;
  hint: string | undefined;
}

function ActionButton({ action, shortcut, hint }: Props): JSX.Element {
  const { command, label, icon, detail, warning, estimate, whyNot, onPress } = action;
  const tip = whyNot ?? [detail, warning].join(' ').trim();
  return (
    <Button
      kind={shortcut === 'Enter' ? 'main' : undefined}
      isHinted={`${hint} `.startsWith(`${command} `)}
      {...{ icon, shortcut, whyNot, onPress }}
    >
      <span>{label}</span>
      {tip && <span class="tip-area" data-tip={tip} />}
      {estimate && !whyNot && <Estimate assumes={ODDS_ASSUME}>{estimate.winPercent}%</Estimate>}
    </Button>
  );
}

export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const { client } = controller;
  const actions = actionsOf(controller);
  const [main, ...others] = actions;
  const { view, currentSeat } = client.snapshot.value;
  const hint = client.hint.value;
  useKeys(keysFor(controller, actions));
  return (
    <div class="choices">
      <ActionButton key={main.command} action={main} shortcut="Enter" hint={hint} />
      <div>
        {others.map((action, place) => (
          <ActionButton key={action.command} action={action} shortcut={DIGITS[place]} hint={hint} />
        ))}
        {controller.isCovered.value && !controller.isSharedPause.value && (
          <Button icon="all-seeing-eye" shortcut="V" onPress={() => client.setCards('uncovered')}>
            Show {classAt(view, currentSeat).name}'s cards
          </Button>
        )}
      </div>
    </div>
  );
}
