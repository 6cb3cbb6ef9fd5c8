import icons from 'virtual:icons/race';
import { addIcons } from '../../../kit/icons.ts';
import type { GameScreen } from '../../../kit/table.ts';
import type { RaceEvent, RaceView } from '../view.ts';
import { SEAT_NAMES } from './lookup.ts';
import { describe, narrate, prompt } from './narration.ts';
import { Race } from './Race.tsx';
import { Help, Summary, Thumbnail } from './sheets.tsx';
import './race.css';
import './spotlight.css';
import './tray.css';

addIcons(icons);

export const screen: GameScreen<RaceView, RaceEvent> = {
  seatNames: SEAT_NAMES,
  Screen: Race,
  Help,
  Summary,
  Thumbnail,
  prompt,
  narrate,
  describe,
};
