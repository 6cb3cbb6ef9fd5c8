import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { type Address, keyOf } from '../address.ts';
import { warn } from '../notices.tsx';
import { CommandList } from '../play/CommandList.tsx';
import { takeUpDataEdits } from '../play/data-watch.ts';
import { EndScreen } from '../play/EndScreen.tsx';
import { LiveTable, overtaken, reopenings, saveTrouble } from '../play/live-table.ts';
import { isOverlayOpen } from '../play/overlay-switch.ts';
import { TimeBar } from '../play/TimeBar.tsx';
import { exportSave, TopBar } from '../play/TopBar.tsx';
import { useSkip } from '../play/use-skip.ts';
import { simulation } from '../simulation.ts';
import { checkPersistence } from '../stored.ts';
import { loadScreen, useLoaded } from '../use-loaded.ts';
import { StoredExport } from './StoredExport.tsx';
import { TroublePage } from './TroublePage.tsx';

interface Props {
  address: Address;
  isReplay: boolean;
}

function LazyOverlay({ table }: { table: LiveTable }): JSX.Element | null {
  const { value, error } = useLoaded('', () => import('../overlay/Overlay.tsx'));
  useEffect(() => {
    if (error !== undefined) warn(`The overlay could not be loaded: ${error}`);
  }, [error]);
  // A game that is being played comes back to the present when the overlay closes.
  useEffect(
    () => () => {
      const { at, length } = table.snapshot.peek();
      if (table.isReplay || isOverlayOpen.peek()) return;
      if (at < length) table.seek(length);
      else if (table.hasHuman) table.pause(false);
    },
    [],
  );
  return value ? <value.Overlay table={table} /> : null;
}

function Playing({ table }: { table: LiveTable }): JSX.Element {
  const [isHelpOpen, setHelpOpen] = useState(false);
  /** Whether a snapshot's end screen was asked for or put away. Unasked, it keeps out of a designer's way. */
  const [result, setResult] = useState({ id: 0, isShown: false });
  const { Screen, Help, keepsScores } = table.screen;
  const { id, view, ending } = table.snapshot.value;
  const isDesigning = isOverlayOpen.value;
  // Until the overlay has marked a game that counts, it cannot be wound back either.
  const hasTimeBar = table.isReplay || (isDesigning && !(keepsScores && table.scoredAs && !ending));
  useSkip(table);
  useEffect(() => () => void table.session.close(), [table]);
  useEffect(() => {
    if (table.hasHuman && !table.isReplay) checkPersistence('persist');
    if (import.meta.env.DEV) takeUpDataEdits(table.address.game).catch(warn);
  }, []);
  return (
    <main class="play">
      <TopBar
        table={table}
        hasTimeBar={hasTimeBar}
        onHelp={() => setHelpOpen(true)}
        onResult={() => setResult({ id, isShown: true })}
      />
      {saveTrouble.value && (
        <p class="unsaved" role="alert">
          {saveTrouble.value}
          <Button icon="save" onPress={() => exportSave(table)}>
            Export
          </Button>
        </p>
      )}
      {overtaken.value === keyOf(table.address) && (
        <p class="unsaved" role="alert">
          This game had moved on in another tab, so the last move here was not played. This is where
          it stands now.
        </p>
      )}
      {table.fault.value && (
        <p class="unsaved" role="alert">
          The game has stopped at its last good position: {table.fault.value}
          <Button icon="play-button" onPress={() => table.tryAgain()}>
            Try again
          </Button>
          <Button icon="save" onPress={() => exportSave(table)}>
            Download the replay
          </Button>
        </p>
      )}
      <div class="tabletop">
        <div class="screen">
          {/* A screen reads the content once, so new content needs a new screen. */}
          <Screen key={table.facts.value.revision} table={table} />
        </div>
        {isDesigning && <LazyOverlay table={table} />}
      </div>
      {hasTimeBar && <TimeBar table={table} />}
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
      {ending && (result.id === id ? result.isShown : !isDesigning) && (
        <EndScreen table={table} onClose={() => setResult({ id, isShown: false })} />
      )}
    </main>
  );
}

/** A save that will not open is left as it is, unless the player has it rebuilt from its log. */
function Unopened({ address, error }: { address: Address; error: string }): JSX.Element {
  const offer = useLoaded('', () => simulation().offerRecovery(address)).value;
  const recover = (): void => {
    simulation()
      .recoverStored(address)
      .then(() => reopenings.value++, warn);
  };
  return (
    <TroublePage title="This game cannot be opened" message={offer ? `${error}\n${offer}` : error}>
      {offer && (
        <Button icon="film-projector" onPress={recover}>
          Open it from its log
        </Button>
      )}
      <StoredExport address={address} label="Export what is stored" />
    </TroublePage>
  );
}

export function PlayPage({ address, isReplay }: Props): JSX.Element {
  const { value: table, error } = useLoaded(keyOf(address), () =>
    LiveTable.open(address, isReplay, loadScreen(address.game)),
  );
  if (error !== undefined) return <Unopened address={address} error={error} />;
  if (table === undefined) return <main class="centred loading">Setting the table…</main>;
  return <Playing table={table} />;
}
