import icons from 'virtual:icons/delve';
import { addIcons } from '../../../kit/icons.ts';
import type { GameScreen } from '../../../kit/table.ts';
import type { DelveEvent, DelveView } from '../view.ts';
import { Dungeon } from './Dungeon.tsx';
import { Help } from './Help.tsx';
import { describe, narrate, prompt } from './narration.ts';
import { Summary } from './Summary.tsx';
import './delve.css';

addIcons(icons);

export const screen: GameScreen<DelveView, DelveEvent> = {
  seatNames: ['The hero'],
  aidKeys: { hint: 'a' },
  keepsScores: true,
  Screen: Dungeon,
  Help,
  Summary,
  prompt,
  narrate,
  describe,
};
