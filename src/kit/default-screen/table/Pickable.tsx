import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pressProps } from '../../widgets/Button.tsx';
import { useControls } from '../context.ts';
import type { Target, TargetState } from '../parts.ts';
import type { Controller } from '../play/controller.ts';

interface Props {
  /** What it is, and then whatever else a press on it may mean, such as the zone that it lies in. */
  targets: readonly Target[];
  label: string;
  tip?: string;
  class: string;
  /** For a card: its zone and its index there, by which its flights find it. */
  place?: string;
  /** Others like it can be picked and it cannot. */
  isDimmed?: boolean;
  /** What a press does while it cannot be picked, in place of saying why. */
  onIdlePress?(): void;
  children?: ComponentChildren;
}

export function stateOf({ targets }: Controller, { kind, word }: Target): TargetState {
  return targets.value[kind].get(word) ?? 'idle';
}

/** A thing on the table as a button, which glows while a command can name it. */
export function Pickable(props: Props): JSX.Element {
  const { targets, label, tip, place, isDimmed, onIdlePress } = props;
  const controller = useControls();
  const [own] = targets;
  const state = own ? stateOf(controller, own) : 'idle';
  const isInert = targets.every((target) => stateOf(controller, target) === 'idle');
  const [key] = [...controller.targetKeys.value].find(
    ([, { kind, word }]) => kind === own?.kind && word === own.word,
  ) ?? [undefined];
  // A card that is played from under the pointer is never told that the pointer has left.
  const isPointedAt = useRef(false);
  useLayoutEffect(() => () => void (isPointedAt.current && controller.point()), []);
  const pressable = {
    onPress: () => (isInert && onIdlePress ? onIdlePress() : controller.pick(...targets)),
    onHighlight(isHighlighted: boolean): void {
      isPointedAt.current = isHighlighted;
      controller.point(...(isHighlighted ? targets : []));
    },
  };
  return (
    <button
      type="button"
      class={`pickable ${props.class} ${isDimmed ? 'dimmed' : ''}`}
      aria-label={label}
      aria-keyshortcuts={key}
      aria-pressed={state === 'picked' || undefined}
      tabIndex={state === 'idle' && !isDimmed && !onIdlePress && !tip ? -1 : 0}
      data-state={state}
      data-place={place}
      data-piece={own?.kind === 'piece' ? own.word : undefined}
      {...pressProps(pressable, tip)}
      aria-disabled={(state === 'idle' && !onIdlePress) || undefined}
    >
      {props.children}
      {key && <kbd>{key}</kbd>}
    </button>
  );
}
