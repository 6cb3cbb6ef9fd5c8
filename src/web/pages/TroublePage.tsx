import type { ComponentChildren, JSX } from 'preact';
import { LinkButton } from '../../kit/widgets/Button.tsx';
import { Panel } from '../../kit/widgets/Panel.tsx';

export function TroublePage({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="centred">
      <Panel title={title} icon="hazard-sign" class="trouble">
        <p role="alert">{message}</p>
        <div class="buttons">
          <LinkButton kind="main" icon="house" href="#/">
            Home
          </LinkButton>
          {children}
        </div>
      </Panel>
    </main>
  );
}
