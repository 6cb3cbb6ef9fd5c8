import type { JSX } from 'preact';
import { Button } from '../../../kit/widgets/Button.tsx';
import { GROUNDS } from '../view.ts';
import { type Controls, look } from './controls.ts';
import { toggleLook } from './keys.ts';

interface Action {
  readonly name: string;
  readonly icon: string;
  readonly key: string;
  act(): void;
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

function actionsOf(controls: Controls): Action[] {
  const { hero, items, known } = controls.view.value;
  const ground = GROUNDS[known[hero.tile]];
  if (controls.isAsking)
    return [{ name: 'Cancel', icon: 'cancel', key: 'Esc', act: () => controls.cancel() }];
  return [
    { name: 'Explore', icon: 'compass', key: 'x', act: () => controls.order('explore') },
    { name: 'Rest', icon: 'campfire', key: '5', act: () => controls.order('rest') },
    { name: 'Wait', icon: 'hourglass', key: '.', act: () => controls.give('wait') },
    { name: 'Search', icon: 'magnifying-glass', key: 's', act: () => controls.give('search') },
    {
      name: ground === 'down' ? 'Descend' : 'Stairs',
      icon: 'stairs',
      key: '>',
      act: () => controls.stairs('down'),
      isMain: ground === 'down' && !hero.hasAmulet,
      isHidden: hero.hasAmulet,
    },
    {
      name: ground === 'up' ? 'Climb' : 'Stairs',
      icon: 'stairs',
      key: '<',
      act: () => controls.stairs('up'),
      isMain: ground === 'up',
      isHidden: !hero.hasAmulet,
    },
    {
      name: 'Pick up',
      icon: 'hand',
      key: ',',
      act: () => controls.pickUp(),
      isMain: true,
      isHidden: !items.some(({ tile }) => tile === hero.tile),
    },
    {
      name: 'Close',
      icon: 'wooden-door',
      key: 'c',
      act: () => controls.workDoor('close'),
      isHidden: controls.legalWith('close').length === 0,
    },
  ];
}

export function ActionBar({ controls }: { controls: Controls }): JSX.Element {
  const isPlaying = controls.client.snapshot.value.legal.length > 0;
  const [hintedVerb] = controls.client.hint.value?.split(' ') ?? [''];
  const showDiscoveries = (): void => {
    controls.question.value = { about: 'discoveries' };
  };
  return (
    <section class="tray delve-actions" aria-label="Actions">
      {actionsOf(controls)
        .filter(({ isHidden }) => isPlaying && !isHidden)
        .map(({ name, icon, key, act, isMain }) => (
          <Button
            key={key}
            icon={icon}
            shortcut={key}
            isHinted={key === HINTED_KEYS[hintedVerb]}
            kind={isMain ? 'main' : undefined}
            onPress={() => controls.input(act)}
          >
            {name}
          </Button>
        ))}
      <span class="delve-views">
        <Button icon="spell-book" label="Discoveries" shortcut="D" onPress={showDiscoveries} />
        <Button
          icon="keyboard"
          label={look.value === 'ascii' ? 'Picture view' : 'ASCII view'}
          shortcut="v"
          onPress={toggleLook}
        />
      </span>
    </section>
  );
}
