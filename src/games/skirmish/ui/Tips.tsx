import type { JSX } from 'preact';
import { type Tip, Tips } from 'turnwright/kit';
import type { SkirmishClient } from './controller.ts';
import { strikesOf, threatsTo } from './lookup.ts';

export function GameTips({ client }: { client: SkirmishClient }): JSX.Element {
  const { view, legal, at } = client.snapshot.value;
  const turn = legal.length > 0 ? view.turn : undefined;
  const canClaim = Boolean(turn?.closes.end.claims);
  const tips: Tip[] = [
    {
      id: 'skirmish-move',
      applies: Boolean(turn?.moves.length),
      text: 'Click a lit square to move. Point at anything first to see what would happen.',
    },
    {
      id: 'skirmish-claim',
      applies: canClaim,
      text: 'Press End Turn to claim this square. A Wait does not claim it.',
    },
    {
      id: 'skirmish-wait',
      applies: turn !== undefined && !canClaim,
      text: `Done? Press Wait. It banks up to ${view.limits.bank} unspent points for this unit's next turn.`,
    },
    {
      id: 'skirmish-strike',
      applies: turn !== undefined && strikesOf(view).length > 0,
      text: 'Click a marked foe to strike it, or pick a card first. Strike as often as the budget allows.',
    },
    {
      id: 'skirmish-threat',
      applies: threatsTo(view).some(({ tiles }) =>
        tiles.some((tile) => turn?.moves.includes(tile)),
      ),
      text: 'Each red pip on a square is a foe that might strike there before this unit acts again.',
    },
  ];
  return <Tips tips={tips} moment={at} />;
}
