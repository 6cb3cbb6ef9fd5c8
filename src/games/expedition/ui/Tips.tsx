// The guided first turn, and a word at each later thing that is new.
import type { JSX } from 'preact';
import { Tips } from 'turnwright/kit';
import type { Controller } from './controller.ts';

export function GameTips({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const { prompt: { kind, buttons } = {}, moveSpent, fight, heroes, active, isNight } = view;
  const isFirst = view.round === 1 && view.turn === 1;
  const isMoving = kind === 'movement';
  const isWounded = heroes[active]?.hand.includes(view.glossary.wound);
  const canRest = buttons?.some(({ commands, refusal }) => commands[0] === 'rest' && !refusal);
  const tips: [id: string, applies: boolean, text: string][] = [
    [
      'aim',
      isFirst && isMoving && moveSpent === 0,
      'First turn, 1 of 3. The city is under one of the dark tiles. Click Reveal, and the cards that would pay are picked out.',
    ],
    [
      'act',
      isFirst && (isMoving ? moveSpent > 0 : kind === 'action'),
      'First turn, 2 of 3. Move on, or take your one action below: fight a roamer, use the site you are on, or end the turn.',
    ],
    [
      'tidy',
      isFirst && kind === 'tidy',
      'First turn, 3 of 3. Draw up. Your deck must last the round, so discard only what is in the way.',
    ],
    [
      'ranged',
      fight?.step === 'ranged',
      'Match its armour with Ranged or Siege and it falls before it strikes. Click an enemy to see which cards would do it.',
    ],
    [
      'block',
      fight?.step === 'block',
      'A block must match the whole attack, or it does nothing. Keep enough cards back to attack with.',
    ],
    [
      'trade',
      kind === 'interaction',
      'Play cards for Influence, or click a ware to see which would pay for it.',
    ],
    [
      'rest',
      canRest === true && isWounded === true,
      'Wounds clog your hand. Rest, as the whole turn, to discard them until the next round; heal to be rid of them.',
    ],
    [
      'night',
      isMoving && isNight,
      'By night the ground has other costs, as the number on each hex shows, and a star only powers spells.',
    ],
    [
      'cards',
      !isFirst && isMoving,
      'Click a card to play it yourself: basic, powered with mana, or sideways for 1 point. Ringed hexes are in reach.',
    ],
  ];
  // Only while a person may act, so that a tip is not used up by commands that are passing by.
  const canAct = controller.client.canAct.value;
  return (
    <Tips
      moment={controller.client.snapshot.value.at}
      tips={tips.map(([id, applies, text]) => ({
        id: `expedition-${id}`,
        text,
        applies: applies && canAct,
      }))}
    />
  );
}
