import icons from 'virtual:icons/delve';
import { addIcons } from '../../../kit/icons.ts';
import type { GameScreen } from '../../../kit/table.ts';
import type { DelveEvent, DelveView } from '../view.ts';
import { Help } from './Help.tsx';
import { Layout } from './Layout.tsx';
import { describe, narrate, prompt } from './narration.ts';
import { Summary } from './Summary.tsx';
import './styles/delve.css';

addIcons(icons);

export const screen = {
  seatNames: ['The hero'],
  aidKeys: { hint: 'a' },
  keepsScores: true,
  Screen: Layout,
  Help,
  Summary,
  prompt,
  narrate,
  describe,
} satisfies GameScreen<DelveView, DelveEvent>;
