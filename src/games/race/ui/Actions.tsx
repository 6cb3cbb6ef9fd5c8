import type { JSX } from 'preact';
import { useKeys } from '../../../kit/keys.ts';
import { HUMAN } from '../../../kit/table.ts';
import { Button } from '../../../kit/widgets/Button.tsx';
import { Scrolls } from '../../../kit/widgets/Scrolls.tsx';
import { classAt } from './lookup.ts';
import { NOBODY_REACTS, type Pilot } from './pilot.ts';

interface Action {
  readonly label: string;
  readonly icon: string;
  readonly isHinted?: boolean;
  run(): void;
}

/** One pause for everybody, so that nobody's being asked shows what they hold. */
function reactionActions(pilot: Pilot, instance: number): Action[] {
  const view = pilot.view.value;
  const answer = (seat: number) => (): void => {
    pilot.reaction.value = { instance, seat };
  };
  const humans = view.players.filter(({ seat }) => pilot.client.players[seat] === HUMAN);
  return [
    { label: 'Nobody reacts', icon: 'check-mark', run: answer(NOBODY_REACTS) },
    ...humans.map(({ seat }) => ({
      label: `${classAt(view, seat).name} reacts`,
      icon: classAt(view, seat).icon,
      run: answer(seat),
    })),
  ];
}

/** The usual one comes first. */
function actionsOf(pilot: Pilot): Action[] {
  const { client } = pilot;
  const { view, seat } = client.snapshot.value;
  const { ask, combat } = view;
  if (!client.canAct.value || ask === undefined) return [];
  if (pilot.awaitsReaction.value) return reactionActions(pilot, ask.instance);
  const actions: Action[] = pilot.choices.value
    .filter(
      ({ command, item }) =>
        !command.startsWith('put') &&
        (item === undefined ||
          item.slot === pilot.selected.value ||
          (ask.kind === 'items' && !/^(give|want)/.test(command))),
    )
    .map(({ label, icon, command }) => ({
      label,
      icon,
      isHinted: command === client.hint.value,
      run: () => client.submit([command]),
    }));
  if (ask.bestFit)
    actions.unshift({
      label: 'Best fit',
      icon: 'backpack',
      run: () => client.submit(ask.bestFit ?? []),
    });
  if (ask.kind === 'combat' && combat?.couldFall === false) {
    const run = (): void => {
      pilot.fightsOn.value = true;
    };
    actions.splice(1, 0, { label: 'Fight on while safe', icon: 'fast-forward-button', run });
  }
  if (pilot.isHotSeat) {
    const isShown = pilot.seesHidden.value;
    const run = (): void => {
      pilot.peeking.value = isShown ? undefined : seat;
    };
    actions.push({ label: `${isShown ? 'Hide' : 'Show'} my cards`, icon: 'all-seeing-eye', run });
  }
  return actions;
}

export function Actions({ pilot }: { pilot: Pilot }): JSX.Element {
  const actions = actionsOf(pilot);
  const [usual, ...others] = actions;
  useKeys({
    ...Object.fromEntries(
      others.slice(0, 9).map((action, place) => [String(place + 1), action.run]),
    ),
    Enter: usual?.run,
    ' ': usual?.run,
    ArrowLeft: () => pilot.lookAlong(-1),
    ArrowRight: () => pilot.lookAlong(1),
    Escape: () => pilot.dismiss(),
  });
  return (
    <div class="choices">
      {usual && (
        <Button
          kind="main"
          icon={usual.icon}
          shortcut="Enter"
          isHinted={usual.isHinted}
          isFinal
          onPress={usual.run}
        >
          {usual.label}
        </Button>
      )}
      <Scrolls>
        {others.map(({ label, icon, isHinted, run }, place) => (
          <Button
            key={place}
            icon={icon}
            shortcut={place < 9 ? String(place + 1) : undefined}
            isHinted={isHinted}
            isFinal
            onPress={run}
          >
            {label}
          </Button>
        ))}
      </Scrolls>
    </div>
  );
}
