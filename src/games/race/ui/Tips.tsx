import type { JSX } from 'preact';
import { plural } from 'turnwright';
import { Tips } from 'turnwright/kit';
import type { Glossary, RaceView } from '../view.ts';
import type { Controller } from './controller.ts';

function tipsOf({ retreatTiles, defeatTiles }: Glossary): Record<string, string> {
  const hits = 'An Attack above the Defense costs 1 HP.';
  const retreat = `A retreat sets you back ${plural(retreatTiles, 'tile')}.`;
  return {
    plan: 'Press Roll to climb. Point at any tile or card to learn what it does.',
    arrange: 'Take the best fit, or drag cards, or click one and then a lit place.',
    combat: `${hits} A loss costs ${plural(defeatTiles, 'tile')} and your next turn. ${retreat}`,
    duel: `${hits} The loser of a duel must Sleep, and can be robbed. ${retreat}`,
    branch: 'Click the lit tile to stop on. Point at the tiles of each way to see what lies on it.',
  };
}

function momentOf({ prompt, combat }: RaceView): string | undefined {
  return prompt?.kind === 'combat' && combat?.sides[1].enemy === undefined ? 'duel' : prompt?.kind;
}

export function GameTips({ controller }: { controller: Controller }): JSX.Element {
  const { view, at } = controller.client.snapshot.value;
  const moment = controller.isAsked.value ? momentOf(view) : undefined;
  return (
    <Tips
      moment={at}
      tips={Object.entries(tipsOf(view.glossary)).map(([id, text]) => ({
        id: `race-${id}`,
        text,
        applies: id === moment,
      }))}
    />
  );
}
