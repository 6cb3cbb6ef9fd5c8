import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { type Address, keyOf } from '../address.ts';
import { downloadSave } from '../files.ts';
import { CommandList } from '../play/CommandList.tsx';
import { EndScreen } from '../play/EndScreen.tsx';
import { LiveTable } from '../play/live-table.ts';
import { exportSave, TopBar } from '../play/TopBar.tsx';
import { useSkip } from '../play/use-skip.ts';
import { fetchSave } from '../shelf.ts';
import { loadScreen, useLoaded } from '../use-loaded.ts';
import { TroublePage } from './TroublePage.tsx';

interface Props {
  address: Address;
  isReplay: boolean;
}

function Playing({ table, address, isReplay }: Props & { table: LiveTable }): JSX.Element {
  const [isHelpOpen, setHelpOpen] = useState(false);
  /** The snapshot whose end screen has been put away. */
  const [dismissed, setDismissed] = useState(0);
  const { Screen, Help } = table.screen;
  const { id, view, ending } = table.snapshot.value;
  const trouble = table.saveTrouble.value;
  useSkip(table);
  useEffect(() => () => void table.session.close(), [table]);
  return (
    <main class="play">
      <TopBar
        table={table}
        address={address}
        isReplay={isReplay}
        onHelp={() => setHelpOpen(true)}
        onResult={() => setDismissed(0)}
      />
      {trouble && (
        <p class="unsaved" role="alert">
          {trouble}
          <Button icon="save" onPress={() => exportSave(table, address)}>
            Export
          </Button>
        </p>
      )}
      <div class="screen">
        <Screen table={table} />
      </div>
      <CommandList table={table} />
      {isHelpOpen && (
        <Dialog
          title="How to play"
          icon="open-book"
          class="help"
          onClose={() => setHelpOpen(false)}
        >
          <Help view={view} />
        </Dialog>
      )}
      {ending && dismissed !== id && (
        <EndScreen
          table={table}
          address={address}
          isReplay={isReplay}
          onClose={() => setDismissed(id)}
        />
      )}
    </main>
  );
}

/** A save that will not open is left as it is, and can be taken away as a file. */
function Unopened({ address, error }: { address: Address; error: string }): JSX.Element {
  const stored = useLoaded(keyOf(address), () => fetchSave(address)).value;
  return (
    <TroublePage title="This game cannot be opened" message={error}>
      {stored && (
        <Button icon="save" onPress={() => downloadSave(address, stored.text)}>
          Export what is stored
        </Button>
      )}
    </TroublePage>
  );
}

export function PlayPage({ address, isReplay }: Props): JSX.Element {
  const { value: table, error } = useLoaded(keyOf(address), () =>
    LiveTable.open(address, isReplay, loadScreen(address.game)),
  );
  if (error !== undefined) return <Unopened address={address} error={error} />;
  if (table === undefined) return <main class="centred loading">Setting the table…</main>;
  return <Playing table={table} address={address} isReplay={isReplay} />;
}
