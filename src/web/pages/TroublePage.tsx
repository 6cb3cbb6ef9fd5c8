import type { ComponentChildren, JSX } from 'preact';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { Panel } from '../../kit/widgets/Panel.tsx';
import { isMissingChunk, reload, STALE_PAGE } from '../stale-page.ts';

export function TroublePage({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ComponentChildren;
}): JSX.Element {
  const isStale = isMissingChunk(message);
  return (
    <main class="centred">
      <Panel title={title} icon="hazard-sign" class="trouble">
        <p role="alert">{isStale ? STALE_PAGE : message}</p>
        <div class="buttons">
          {isStale && (
            <Button kind="main" icon="cycle" onPress={reload}>
              Reload
            </Button>
          )}
          <LinkButton kind={isStale ? undefined : 'main'} icon="house" href="#/">
            Home
          </LinkButton>
          {children}
        </div>
      </Panel>
    </main>
  );
}
