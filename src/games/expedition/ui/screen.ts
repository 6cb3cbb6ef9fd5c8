import icons from 'virtual:icons/expedition';
import { addIcons } from '../../../kit/icons.ts';
import type { GameScreen } from '../../../kit/table.ts';
import type { ExpeditionEvent, ExpeditionView } from '../view.ts';
import { Help } from './Help.tsx';
import { Layout } from './Layout.tsx';
import { SEAT_NAMES } from './lookup.ts';
import { describe, narrate, prompt } from './narration.ts';
import { Summary } from './Summary.tsx';
import './styles/expedition.css';
import './styles/heroes.css';
import './styles/cards.css';
import './styles/questions.css';

addIcons(icons);

export const screen = {
  seatNames: SEAT_NAMES,
  isCooperative: true,
  Screen: Layout,
  Help,
  Summary,
  prompt,
  narrate,
  describe,
} satisfies GameScreen<ExpeditionView, ExpeditionEvent>;
