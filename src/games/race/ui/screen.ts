import type { GameScreen } from 'turnwright/kit';
import type { RaceEvent, RaceView } from '../view.ts';
import { Help } from './Help.tsx';
import { Layout } from './Layout.tsx';
import { classAt, SEAT_NAMES } from './lookup.ts';
import { caption, describe, narrate, prompt } from './narration.ts';
import { Summary } from './Summary.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import './styles/race.css';
import './styles/spotlight.css';
import './styles/tray.css';

export default {
  seatNames: SEAT_NAMES,
  nameOf: (seat, view) => classAt(view, seat).name,
  Screen: Layout,
  Help,
  Summary,
  Thumbnail,
  caption,
  terms: (view) => view.glossary.terms,
  prompt,
  narrate,
  describe,
} satisfies GameScreen<RaceView, RaceEvent>;
