import type { JSX } from 'preact';
import { HUMAN } from '../../../../kit/client.ts';
import { useKeys } from '../../../../kit/input/keys.ts';
import { Button } from '../../../../kit/widgets/Button.tsx';
import { ScrollArea } from '../../../../kit/widgets/ScrollArea.tsx';
import { type Controller, NOBODY_REACTS } from '../controller.ts';
import { keysFor } from '../keys.ts';
import { classAt } from '../lookup.ts';

interface Action {
  readonly label: string;
  readonly icon: string;
  readonly isHinted?: boolean;
  run(): void;
}

/** One pause for everybody, so that nobody's being asked shows what they hold. */
function reactionActions(controller: Controller, instance: number): Action[] {
  const view = controller.view.value;
  const answer = (seat: number) => (): void => {
    controller.reaction.value = { instance, seat };
  };
  const humans = view.players.filter(({ seat }) => controller.client.players[seat] === HUMAN);
  return [
    { label: 'Nobody reacts', icon: 'check-mark', run: answer(NOBODY_REACTS) },
    ...humans.map(({ seat }) => ({
      label: `${classAt(view, seat).name} reacts`,
      icon: classAt(view, seat).icon,
      run: answer(seat),
    })),
  ];
}

/** The default one comes first. */
function actionsOf(controller: Controller): Action[] {
  const { client } = controller;
  const { view } = client.snapshot.value;
  const { prompt, combat } = view;
  if (!client.canAct.value || prompt === undefined) return [];
  if (controller.awaitsReaction.value) return reactionActions(controller, prompt.instance);
  const actions: Action[] = controller.choices.value
    .filter(
      ({ command, item }) =>
        !command.startsWith('put') &&
        (item === undefined ||
          item.slot === controller.selected.value ||
          (prompt.kind === 'items' && !/^(give|want)/.test(command))),
    )
    .map(({ label, icon, command }) => ({
      label,
      icon,
      isHinted: command === client.hint.value,
      run: () => client.submit([command]),
    }));
  if (prompt.bestFit)
    actions.unshift({
      label: 'Best fit',
      icon: 'backpack',
      run: () => client.submit(prompt.bestFit ?? []),
    });
  if (prompt.kind === 'combat' && combat?.couldFall === false) {
    const run = (): void => {
      controller.fightsOn.value = true;
    };
    actions.splice(1, 0, { label: 'Fight on while safe', icon: 'fast-forward-button', run });
  }
  return actions;
}

export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const actions = actionsOf(controller);
  const [main, ...others] = actions;
  useKeys(keysFor(controller, actions));
  return (
    <div class="choices">
      {main && (
        <Button
          kind="main"
          icon={main.icon}
          shortcut="Enter"
          isHinted={main.isHinted}
          onPress={main.run}
        >
          {main.label}
        </Button>
      )}
      <ScrollArea>
        {others.map(({ label, icon, isHinted, run }, place) => (
          <Button
            key={place}
            icon={icon}
            shortcut={place < 9 ? String(place + 1) : undefined}
            isHinted={isHinted}
            onPress={run}
          >
            {label}
          </Button>
        ))}
      </ScrollArea>
    </div>
  );
}
