import type { JSX } from 'preact';
import { shownLayers } from '../client.ts';
import type { TabProps } from '../parts.tsx';

export function LayersTab({ overlay }: TabProps): JSX.Element {
  const shown = shownLayers.value;
  const toggle = (label: string): void => {
    shownLayers.value = shown.includes(label)
      ? shown.filter((each) => each !== label)
      : [...shown, label];
  };
  return (
    <>
      <p class="hint">
        Layers show{' '}
        {overlay.client.seenAs.value === undefined
          ? 'the truth'
          : 'only what this seat could work out'}
        . Click the board to pick what they are about; the wheel zooms.
      </p>
      {overlay.catalogue.layers.map(({ label, note }) => (
        <label key={label} class="option">
          <input type="checkbox" checked={shown.includes(label)} onChange={() => toggle(label)} />
          <span>
            <b>{label}</b>
            <small>{note}</small>
          </span>
        </label>
      ))}
    </>
  );
}
