import type { GameScreen } from 'turnwright/kit';
import type { DelveEvent, DelveView } from '../view.ts';
import { describe } from './describe.ts';
import { Help } from './Help.tsx';
import { Layout } from './Layout.tsx';
import { caption, narrate, prompt } from './narration.ts';
import { Summary } from './Summary.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import './styles/delve.css';

export default {
  seatNames: ['The hero'],
  aidKeys: { hint: 'a' },
  keepsScores: true,
  Screen: Layout,
  Help,
  Summary,
  Thumbnail,
  caption,
  terms: (view) => view.terms,
  prompt,
  narrate,
  describe,
} satisfies GameScreen<DelveView, DelveEvent>;
