import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../engine/errors.ts';
import { Button } from '../kit/widgets/Button.tsx';
import { Panel } from '../kit/widgets/Panel.tsx';

/** The message of what the component's children threw as they rendered, and a way to render them again. */
export function useRenderFault(): [message: string | undefined, retry: () => void] {
  // The page shows no trace, and an author may want it.
  const [fault, retry] = useErrorBoundary((error) => console.error(error));
  return [fault === undefined ? undefined : messageOf(fault), retry];
}

/** A part of a game's screen. If it throws, the error takes its place and the rest of the page stays. */
export function Guarded({
  part,
  children,
}: {
  part: 'screen' | 'help' | 'summary' | 'thumbnail';
  children: ComponentChildren;
}): ComponentChildren {
  const [fault, retry] = useRenderFault();
  if (fault === undefined) return children;
  return (
    <div class="undrawn">
      <Panel title={`The game's ${part} cannot be drawn`} icon="hazard-sign" class="trouble">
        <p role="alert">{fault}</p>
        <div class="buttons">
          <Button icon="cycle" onPress={retry}>
            Try again
          </Button>
        </div>
      </Panel>
    </div>
  );
}
