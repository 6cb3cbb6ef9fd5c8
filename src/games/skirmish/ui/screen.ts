import type { GameScreen } from 'turnwright/kit';
import type { SkirmishEvent, SkirmishView } from '../view.ts';
import { Help } from './Help.tsx';
import { Layout } from './Layout.tsx';
import { SEAT_NAMES } from './lookup.ts';
import { caption, describe, narrate, prompt } from './narration.ts';
import { Summary } from './Summary.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import './styles/skirmish.css';
import './styles/actions.css';

export default {
  seatNames: SEAT_NAMES,
  Screen: Layout,
  Help,
  Summary,
  Thumbnail,
  caption,
  terms: (view) => view.glossary.terms,
  prompt,
  narrate,
  describe,
} satisfies GameScreen<SkirmishView, SkirmishEvent>;
