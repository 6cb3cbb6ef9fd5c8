import type { JSX } from 'preact';
import { Button } from '../../../../kit/widgets/Button.tsx';
import type { Controller } from '../controller.ts';
import { groundAt, itemsUnderfoot } from '../lookup.ts';
import { displayMode, toggleDisplayMode } from '../settings.ts';

interface Action {
  readonly name: string;
  readonly icon: string;
  readonly key: string;
  run(): void;
  readonly isHidden?: boolean;
  readonly isMain?: boolean;
}

/** The button that gives each of these verbs. */
const HINTED_KEYS: Readonly<Record<string, string>> = {
  wait: '.',
  search: 's',
  down: '>',
  up: '<',
  take: ',',
};

function actionsOf(controller: Controller): Action[] {
  const view = controller.view.value;
  const { hero } = view;
  const ground = groundAt(view, hero.tile);
  if (controller.isAsking)
    return [{ name: 'Cancel', icon: 'cancel', key: 'Esc', run: () => controller.closeQuestion() }];
  return [
    { name: 'Explore', icon: 'compass', key: 'x', run: () => controller.drive('explore') },
    { name: 'Rest', icon: 'campfire', key: '5', run: () => controller.drive('rest') },
    { name: 'Wait', icon: 'hourglass', key: '.', run: () => controller.submit('wait') },
    { name: 'Search', icon: 'magnifying-glass', key: 's', run: () => controller.submit('search') },
    {
      name: ground === 'down' ? 'Descend' : 'Stairs',
      icon: 'stairs',
      key: '>',
      run: () => controller.takeStairs('down'),
      isMain: ground === 'down' && !hero.hasAmulet,
      isHidden: hero.hasAmulet,
    },
    {
      name: ground === 'up' ? 'Climb' : 'Stairs',
      icon: 'stairs',
      key: '<',
      run: () => controller.takeStairs('up'),
      isMain: ground === 'up',
      isHidden: !hero.hasAmulet,
    },
    {
      name: 'Pick up',
      icon: 'hand',
      key: ',',
      run: () => controller.pickUp(),
      isMain: true,
      isHidden: itemsUnderfoot(view).length === 0,
    },
    {
      name: 'Close',
      icon: 'wooden-door',
      key: 'c',
      run: () => controller.useDoor('close'),
      isHidden: controller.legalWith('close').length === 0,
    },
  ];
}

export function ActionBar({ controller }: { controller: Controller }): JSX.Element {
  const isPlaying = controller.client.snapshot.value.legal.length > 0;
  const [hintedVerb] = controller.client.hint.value?.split(' ') ?? [''];
  const showDiscoveries = (): void => {
    controller.question.value = { about: 'discoveries' };
  };
  return (
    <section class="tray delve-actions" aria-label="Actions">
      {actionsOf(controller)
        .filter(({ isHidden }) => isPlaying && !isHidden)
        .map(({ name, icon, key, run, isMain }) => (
          <Button
            key={key}
            icon={icon}
            shortcut={key}
            isHinted={key === HINTED_KEYS[hintedVerb]}
            kind={isMain ? 'main' : undefined}
            onPress={() => controller.whenReady(run)}
          >
            {name}
          </Button>
        ))}
      <span class="delve-views">
        <Button icon="spell-book" label="Discoveries" shortcut="D" onPress={showDiscoveries} />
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
