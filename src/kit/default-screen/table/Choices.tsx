import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { describeCommand } from '../../../defaults/events/command-wording.ts';
import { useKeys } from '../../input/keys.ts';
import { Button, type Pressable, press, pressProps } from '../../widgets/Button.tsx';
import { Icon } from '../../widgets/Icon.tsx';
import { useControls } from '../context.ts';
import { type Choice, type ChoiceGroup, choiceKeys } from '../play/choices.ts';
import type { Controller } from '../play/controller.ts';
import { followPick } from '../play/focus.ts';
import { BLANK, beginsWith, type Draft, phraseOf } from '../play/offer.ts';
import { smallPrint } from './Card.tsx';
import { stateOf } from './Pickable.tsx';

function pressableOf(controller: Controller, draft: Draft, whyNot?: string): Pressable {
  return {
    onPress: () => controller.choose(draft),
    whyNot: controller.whyNot.value ?? whyNot,
    onHighlight(isHighlighted) {
      controller.highlighted.value = isHighlighted ? draft : undefined;
    },
  };
}

/** The rules' reasons for the buttons that they refuse. */
function useReasons(groups: readonly ChoiceGroup[]): (choice: Choice) => string | undefined {
  const controller = useControls();
  const [reasons, setReasons] = useState(new Map<Choice, string | undefined>());
  const canAct = controller.whyNot.value === undefined;
  useEffect(() => {
    const refused = groups.flatMap(({ choices }) => choices.filter(({ isLegal }) => !isLegal));
    if (!canAct || refused.length === 0) return;
    const asked = refused.map(
      async (choice) => [choice, await controller.whyNotDraft(choice.draft)] as const,
    );
    Promise.all(asked).then((answers) => setReasons(new Map(answers)));
  }, [groups, canAct]);
  return (choice) => (choice.isLegal ? undefined : (reasons.get(choice) ?? 'Not now.'));
}

/** One of many numbers. It slides over the legal ones, which may have gaps. */
function Stepper({ group: { choices, label } }: { group: ChoiceGroup }): JSX.Element {
  const controller = useControls();
  const [wanted, setWanted] = useState(0);
  const setPlace = (to: number): void => {
    setWanted(to);
    controller.highlighted.value = choices[to].draft;
  };
  const hinted = controller.hinted.value;
  const hintedPlace = choices.findIndex(({ draft }) => hinted && beginsWith(hinted, draft));
  useEffect(() => void (hintedPlace >= 0 && setPlace(hintedPlace)), [hintedPlace]);
  const last = choices.length - 1;
  const place = Math.min(wanted, last);
  const { draft, number } = choices[place];
  const step = (by: number): Pressable => ({
    onPress: () => setPlace(place + by),
    whyNot: choices[place + by] ? undefined : `${number} is the ${by < 0 ? 'least' : 'most'}.`,
    repeats: true,
  });
  const confirm = pressableOf(controller, draft);
  const [less, more] = [() => press(step(-1)), () => press(step(1))];
  useKeys({ '-': less, '+': more, '=': more }, { repeating: ['-', '+', '='], keepsFocus: true });
  return (
    <div class="choice-group">
      <Button label="Less" shortcut="-" {...step(-1)}>
        −
      </Button>
      <input
        type="range"
        max={last}
        value={place}
        aria-label={label ?? 'Number'}
        aria-valuetext={`${number}`}
        onInput={({ currentTarget }) => setPlace(currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => key === 'Enter' && press(confirm)}
      />
      <Button label="More" shortcut="+" {...step(1)}>
        +
      </Button>
      <Button isHinted={place === hintedPlace} {...confirm}>
        {label ?? 'Choose'} {number}
      </Button>
    </div>
  );
}

/** The buttons: verbs, names and numbers, and the way back. */
export function Choices(): JSX.Element {
  const controller = useControls();
  const { offer, hinted, targetKeys, view } = controller;
  const [draft, groups] = [controller.draft.value, controller.groups.value];
  const whyNot = useReasons(groups);
  const keys = choiceKeys(groups, targetKeys.value.keys());
  const pressable = (choice: Choice): Pressable =>
    pressableOf(controller, choice.draft, whyNot(choice));
  const commands = draft === BLANK ? [] : offer.value.commandsFrom(draft);
  const only = commands.length === 1 ? offer.value.draftOf(commands[0]) : undefined;
  // While the board's cursor is on something else, Enter is the board's.
  const pointed = controller.pointed.value;
  const isElsewhere =
    view.value.legend.board && pointed && stateOf(controller, pointed) !== 'picked';
  useLayoutEffect(() => followPick(draft), [draft]);
  useKeys({
    ...Object.fromEntries([...keys].map(([choice, key]) => [key, () => press(pressable(choice))])),
    Enter: only && !isElsewhere ? () => controller.choose(only) : undefined,
  });
  const button = (choice: Choice): JSX.Element => {
    const isHinted = hinted.value && beginsWith(hinted.value, choice.draft);
    const key = keys.get(choice)?.toUpperCase();
    return (
      <button
        key={phraseOf(choice.draft)}
        type="button"
        class={`button choice ${isHinted ? 'hinted' : ''}`}
        aria-label={choice.label}
        aria-keyshortcuts={key}
        {...pressProps(pressable(choice), smallPrint({ printed: [], ...choice }) || undefined)}
      >
        {choice.icon && <Icon name={choice.icon} />}
        {choice.label}
        {key && choice.number === undefined && <kbd>{key}</kbd>}
      </button>
    );
  };
  return (
    <div class="choices">
      {only ? (
        <Button kind="main" shortcut="Enter" {...pressableOf(controller, only)}>
          {describeCommand(commands[0], view.value)}
        </Button>
      ) : (
        groups.map((group) =>
          group.isRange ? (
            <Stepper key={group.key} group={group} />
          ) : (
            // biome-ignore lint/a11y/useSemanticElements: it is no part of a form.
            <div key={group.key} class="choice-group" role="group" aria-label={group.label}>
              {group.label && <b>{group.label}</b>}
              {group.choices.map(button)}
            </div>
          ),
        )
      )}
      {draft !== BLANK && (
        <Button shortcut="Esc" onPress={() => controller.cancel()}>
          Back
        </Button>
      )}
    </div>
  );
}
