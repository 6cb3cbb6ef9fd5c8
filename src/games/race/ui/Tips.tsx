import type { JSX } from 'preact';
import { Tips } from '../../../kit/widgets/Tips.tsx';
import type { PromptKind } from '../view.ts';
import type { RaceClient } from './controller.ts';

const TIPS: Partial<Record<PromptKind, string>> = {
  plan: 'Press Roll to climb. Point at any tile or card to learn what it does.',
  arrange: 'Best fit equips what you found. Or drag cards, or click one and then a lit place.',
  combat: 'An Attack above the Defense costs 1 HP. Losing sets you back less than retreating does.',
  branch: 'Click the lit tile to stop on. A shortcut saves a step, but its enemies are stronger.',
};

export function GameTips({ client }: { client: RaceClient }): JSX.Element {
  const { view, at } = client.snapshot.value;
  const kind = view.prompt?.choices.length ? view.prompt.kind : undefined;
  return (
    <Tips
      moment={at}
      tips={Object.entries(TIPS).map(([id, text]) => ({
        id: `race-${id}`,
        text,
        applies: id === kind,
      }))}
    />
  );
}
