import type { GameScreen } from 'turnwright/kit';
import type { ExpeditionEvent, ExpeditionView } from '../view.ts';
import { caption } from './caption.ts';
import { describe, prompt } from './commands.ts';
import { Help } from './Help.tsx';
import { Layout } from './Layout.tsx';
import { heroAt, SEAT_NAMES } from './lookup.ts';
import { narrate } from './narration.ts';
import { Summary } from './Summary.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import './styles/expedition.css';
import './styles/heroes.css';
import './styles/cards.css';
import './styles/questions.css';
import './styles/fight.css';

export default {
  seatNames: SEAT_NAMES,
  nameOf: (seat, view) => heroAt(view, seat).name,
  Screen: Layout,
  Help,
  Summary,
  Thumbnail,
  caption,
  terms: (view) => view.glossary.terms,
  prompt,
  narrate,
  describe,
} satisfies GameScreen<ExpeditionView, ExpeditionEvent>;
