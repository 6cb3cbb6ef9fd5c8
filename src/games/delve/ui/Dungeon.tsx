import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useKeys } from '../../../kit/keys.ts';
import { Log } from '../../../kit/widgets/Log.tsx';
import { StageView } from '../../../kit/widgets/StageView.tsx';
import { type Tip, Tips } from '../../../kit/widgets/Tips.tsx';
import { ActionBar } from './ActionBar.tsx';
import { actOut } from './board/acting.ts';
import { Board } from './board/board.ts';
import { Controls, type DelveTable } from './controls.ts';
import { HeroPanel } from './HeroPanel.tsx';
import { Inspector } from './Inspector.tsx';
import { keysFor, REPEATING_KEYS } from './keys.ts';
import { Minimap } from './Minimap.tsx';
import { Pack } from './Pack.tsx';
import { Questions } from './Questions.tsx';
import { recordScores } from './scores.ts';

/** A tip stays for this many commands, since one step is too soon to have read it. */
const TIP_COMMANDS = 12;

function remarkOf(controls: Controls): string {
  const question = controls.question.value;
  if (question?.about === 'aim')
    return `Aim the ${question.wand.name}: point and click, or press a direction and then Enter.`;
  if (question?.about === 'door' || controls.legalWith('point').length > 0)
    return 'Which direction?';
  return controls.remark.value;
}

function DungeonTips({ client }: { client: DelveTable }): JSX.Element {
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

export function Dungeon({ client }: { client: DelveTable }): JSX.Element {
  const controls = useMemo(() => new Controls(client), [client]);
  const flame = useRef<HTMLDivElement>(null);
  const { view, ending } = client.snapshot.value;
  const remark = remarkOf(controls);
  useLayoutEffect(() => controls.start(), [controls]);
  useLayoutEffect(() => {
    const { score, fate } = view.tally;
    if (ending && client.scoredAs)
      recordScores([{ ...client.scoredAs, score, fate, isWin: ending.winners.length > 0 }]);
  }, [ending]);
  useLayoutEffect(() => void client.storedScores().then(recordScores), []);
  useLayoutEffect(() => {
    for (const flicker of flame.current?.getAnimations() ?? []) flicker.currentTime = 0;
  }, [view]);
  useKeys(keysFor(controls), { isCaseSensitive: true, repeating: REPEATING_KEYS });
  return (
    <div class="layout delve">
      <div class="side">
        <HeroPanel hero={view.hero} turns={view.turns} />
        <Pack controls={controls} />
      </div>
      <div class="side">
        <div class="delve-board">
          <StageView
            client={client}
            label="The dungeon. Arrow keys move the hero."
            makeBoard={(stage) => new Board(stage, controls, flame.current as HTMLElement)}
            actOut={actOut}
          />
          <div ref={flame} class="delve-flame" />
          <p class="delve-remark" aria-live="polite">
            {remark}
          </p>
        </div>
        <ActionBar controls={controls} />
      </div>
      <div class="side">
        <Minimap
          view={view}
          path={controls.path}
          onPoint={(tile) => {
            controls.cursor.value = tile;
          }}
          onPick={(tile) =>
            controls.input(() => controls.order(`travel ${controls.squares.name(tile)}`))
          }
        />
        <Inspector controls={controls} />
        <DungeonTips client={client} />
        <Log log={client.log} />
      </div>
      <Questions controls={controls} />
    </div>
  );
}
