import type { JSX } from 'preact';
import { Button } from 'turnwright/kit';
import type { Controller } from '../controller.ts';
import { groundAt, itemsUnderfoot } from '../lookup.ts';
import { displayMode, toggleDisplayMode } from '../settings.ts';

interface Action {
  readonly name: string;
  readonly icon: string;
  readonly key: string;
  /** The command that it gives, or else the order. */
  readonly command: string;
  run?(): void;
  readonly isMain?: boolean;
}

function actionsOf(controller: Controller): Action[] {
  const view = controller.view.value;
  const way = view.hero.hasAmulet ? 'up' : 'down';
  const isOnStairs = groundAt(view, view.hero.tile) === way;
  const underfoot = itemsUnderfoot(view).length;
  const order = (command: string): Pick<Action, 'command' | 'run'> => ({
    command,
    run: () => controller.drive(command),
  });
  return [
    { name: 'Explore', icon: 'compass', key: 'x', ...order('explore') },
    { name: 'Rest', icon: 'campfire', key: '5', ...order('rest') },
    { name: 'Wait', icon: 'hourglass', key: '.', command: 'wait' },
    { name: 'Search', icon: 'magnifying-glass', key: 's', command: 'search' },
    {
      name: 'Pick up',
      icon: 'hand',
      key: ',',
      command: underfoot > 1 ? 'take' : 'take 1',
      run: () => controller.pickUp(),
      isMain: underfoot > 0,
    },
    {
      name: 'Close',
      icon: 'wooden-door',
      key: 'c',
      command: 'close',
      run: () => controller.useDoor('close'),
    },
    // Last, since its name changes its width.
    {
      name: isOnStairs ? { up: 'Climb', down: 'Descend' }[way] : 'Stairs',
      icon: 'stairs',
      key: way === 'up' ? '<' : '>',
      command: way,
      run: () => controller.takeStairs(way),
      isMain: isOnStairs,
    },
  ];
}

export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const hintedVerb = controller.client.hint.value?.split(' ')[0];
  return (
    <section class="tray delve-actions" aria-label="Actions">
      {actionsOf(controller).map(({ name, icon, key, command, run, isMain }) => {
        const whyNot = controller.whyNotOf(command);
        return (
          <Button
            key={key}
            icon={icon}
            shortcut={key}
            isHinted={command.split(' ')[0] === hintedVerb}
            kind={isMain && whyNot === undefined ? 'main' : undefined}
            whyNot={whyNot}
            onPress={() => controller.whenReady(run ?? (() => controller.submit(command)))}
          >
            {name}
          </Button>
        );
      })}
      <span class="delve-views">
        <Button
          icon="spell-book"
          label="Discoveries"
          shortcut="D"
          onPress={() => controller.show('discoveries')}
        />
        <Button
          icon="keyboard"
          label={displayMode.value === 'ascii' ? 'Picture view' : 'ASCII view'}
          shortcut="v"
          onPress={toggleDisplayMode}
        />
      </span>
    </section>
  );
}
