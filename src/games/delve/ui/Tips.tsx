import type { JSX } from 'preact';
import { type Tip, Tips } from 'turnwright/kit';
import type { DelveClient } from './controller.ts';

/** A tip stays for this many commands, since one step is too soon to have read it. */
const TIP_COMMANDS = 12;

export function GameTips({ client }: { client: DelveClient }): JSX.Element {
  const { view, legal, at } = client.snapshot.value;
  const { hero, monsters } = view;
  const tips: Tip[] = [
    {
      id: 'delve-dark',
      applies: hero.light.radius === 0,
      text: 'It is dark. Click a torch or some oil in your pack.',
    },
    {
      id: 'delve-eat',
      applies: hero.hunger !== 'fed',
      text: 'Click a ration in your pack to eat it.',
    },
    {
      id: 'delve-fight',
      applies: monsters.length > 0,
      text: 'Walk into a monster, or click it, to attack.',
    },
    {
      id: 'delve-take',
      applies: legal.includes('take 1'),
      text: 'Press the comma key, or click yourself, to pick this up.',
    },
    {
      id: 'delve-rest',
      applies: hero.hp * 2 < hero.maxHp,
      text: 'Rest to heal while no monster is in view.',
    },
    { id: 'delve-move', applies: true, text: 'Move with the arrows or a click, or press Explore.' },
  ];
  return <Tips tips={legal.length > 0 ? tips : []} moment={Math.floor(at / TIP_COMMANDS)} />;
}
