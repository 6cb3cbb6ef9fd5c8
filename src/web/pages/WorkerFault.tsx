import type { JSX } from 'preact';
import { Button } from '../../kit/widgets/Button.tsx';
import { Panel } from '../../kit/widgets/Panel.tsx';
import { route } from '../router.ts';
import { restartSimulation, workerFault } from '../simulation.ts';
import { reload } from '../stale-page.ts';
import { StoredExport } from './StoredExport.tsx';

/** It lies over the page, which is still there if a slow worker comes round after all. */
export function WorkerFault(): JSX.Element | null {
  const here = route.value;
  if (workerFault.value === undefined) return null;
  return (
    <div class="centred fault">
      <Panel title="The simulation has stopped" icon="hazard-sign" class="trouble">
        <p role="alert">{workerFault.value}</p>
        <div class="buttons">
          <Button kind="main" icon="play-button" onPress={restartSimulation}>
            Resume from the last save
          </Button>
          <Button icon="cycle" onPress={reload}>
            Reload
          </Button>
          {here.address && <StoredExport address={here.address} label="Download the replay" />}
        </div>
      </Panel>
    </div>
  );
}
