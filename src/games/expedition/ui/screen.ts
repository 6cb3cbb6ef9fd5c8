import icons from 'virtual:icons/expedition';
import { addIcons } from '../../../kit/icons.ts';
import type { GameScreen } from '../../../kit/table.ts';
import type { ExpeditionEvent, ExpeditionView } from '../view.ts';
import { Expedition } from './Expedition.tsx';
import { SEAT_NAMES } from './lookup.ts';
import { describe, narrate, prompt } from './narration.ts';
import { Help, Summary } from './sheets.tsx';
import './styles/expedition.css';
import './styles/heroes.css';
import './styles/cards.css';
import './styles/questions.css';

addIcons(icons);

export const screen: GameScreen<ExpeditionView, ExpeditionEvent> = {
  seatNames: SEAT_NAMES,
  isCooperative: true,
  Screen: Expedition,
  Help,
  Summary,
  prompt,
  narrate,
  describe,
};
