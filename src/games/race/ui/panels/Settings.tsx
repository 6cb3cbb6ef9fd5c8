import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { branchSeconds, branchTimer, isSeconds, MAX_SECONDS, pausesAlways } from '../settings.ts';

function Switch({
  setting,
  tip,
  children,
}: {
  setting: Signal<'on' | 'off'>;
  tip: string;
  children: string;
}): JSX.Element {
  const onChange = ({ currentTarget: box }: { currentTarget: HTMLInputElement }): void => {
    setting.value = box.checked ? 'on' : 'off';
    // So that Enter goes on rolling.
    box.blur();
  };
  return (
    <label data-tip={tip}>
      <input type="checkbox" checked={setting.value === 'on'} onChange={onChange} /> {children}
    </label>
  );
}

function Seconds(): JSX.Element {
  const onChange = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (isSeconds(field.value)) branchSeconds.value = field.value;
    else field.value = branchSeconds.value;
  };
  return (
    <input
      type="number"
      aria-label={`Seconds to pick a path, 1 to ${MAX_SECONDS}`}
      min={1}
      max={MAX_SECONDS}
      defaultValue={branchSeconds.value}
      onChange={onChange}
      onKeyUp={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}

export function Settings(): JSX.Element {
  return (
    <div class="race-settings">
      <Switch setting={pausesAlways} tip="Ask even when a card or a challenge could as well wait.">
        Never pass for me
      </Switch>
      <span>
        <Switch
          setting={branchTimer}
          tip="When time is up, the way with the lowest tile number is taken."
        >
          Forks time out in
        </Switch>{' '}
        <Seconds /> s
      </span>
    </div>
  );
}
