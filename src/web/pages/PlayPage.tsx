import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { termFinder } from '../../kit/terms.ts';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { Glossary } from '../../kit/widgets/Explained.tsx';
import { GAME_CARDS, loadScreen } from '../../project/screens.ts';
import { type Address, keyOf, linkTo } from '../../session/address.ts';
import { NOT_STORED } from '../../session/store.ts';
import type { OpenMode } from '../../worker/service.ts';
import { Guarded, useRenderFault } from '../Guarded.tsx';
import { lazy } from '../lazy.tsx';
import { warn } from '../notices.tsx';
import { CommandList } from '../play/CommandList.tsx';
import { EndScreen } from '../play/EndScreen.tsx';
import { LocalClient, overtaken, reopenings, saveTrouble } from '../play/local-client.ts';
import { isOverlayOpen } from '../play/overlay-switch.ts';
import { TimeBar } from '../play/TimeBar.tsx';
import { exportSave, TopBar } from '../play/TopBar.tsx';
import { useSkip } from '../play/use-skip.ts';
import { simulation } from '../simulation.ts';
import { checkPersistence } from '../stored.ts';
import { useLoaded } from '../use-loaded.ts';
import { StoredExport } from './StoredExport.tsx';
import { TroublePage } from './TroublePage.tsx';

interface Props {
  address: Address;
  mode: OpenMode;
}

const MatchNotHere = lazy(async () => (await import('./NotHere.tsx')).MatchNotHere);

function LazyOverlay({ client }: { client: LocalClient }): JSX.Element | null {
  const { value, error } = useLoaded('', () => import('../overlay/Overlay.tsx'));
  useEffect(() => {
    if (error !== undefined) warn(`The overlay could not be loaded: ${error}`);
  }, [error]);
  // A game that is being played comes back to the present when the overlay closes.
  useEffect(
    () => () => {
      const { at, length } = client.snapshot.peek();
      if (client.isReplay || isOverlayOpen.peek()) return;
      if (at < length) client.seek(length);
      else if (client.hasHuman) client.resume();
    },
    [],
  );
  return value ? <value.Overlay client={client} /> : null;
}

function Playing({ client }: { client: LocalClient }): JSX.Element {
  const [isHelpOpen, setHelpOpen] = useState(false);
  /** Whether a snapshot's end screen was asked for or put away. Unasked, it keeps out of a designer's way. */
  const [result, setResult] = useState({ id: 0, isShown: false });
  const { Screen, Help, keepsScores } = client.screen;
  const { id, view, ending } = client.snapshot.value;
  const isDesigning = isOverlayOpen.value;
  // Until the overlay has marked a game that counts, it cannot be rewound either.
  const hasTimeBar =
    client.isReplay || (isDesigning && !(keepsScores && client.scoredAs && !ending));
  useSkip(client);
  useEffect(() => () => client.close(), [client]);
  useEffect(() => {
    if (client.hasHuman && !client.isReplay) checkPersistence('persist');
    // A board starts the bots once it is drawn, but a screen need not have one.
    if (document.querySelector('.screen .stage') === null) client.controls.runBots();
  }, []);
  return (
    <main class="play">
      <TopBar
        client={client}
        hasTimeBar={hasTimeBar}
        onHelp={() => setHelpOpen(true)}
        onResult={() => setResult({ id, isShown: true })}
      />
      {saveTrouble.value && (
        <p class="unsaved" role="alert">
          {saveTrouble.value}
          <Button icon="save" onPress={() => exportSave(client)}>
            Export
          </Button>
        </p>
      )}
      {overtaken.value === keyOf(client.address) && (
        <p class="unsaved" role="alert">
          This game had moved on in another tab, so the last move here was not played. This is where
          it stands now.
        </p>
      )}
      {client.fault.value && (
        <p class="unsaved" role="alert">
          The game has stopped at its last good position: {client.fault.value}
          <Button icon="play-button" onPress={() => client.tryAgain()}>
            Try again
          </Button>
          <Button icon="save" onPress={() => exportSave(client)}>
            Download the replay
          </Button>
        </p>
      )}
      <div class="tabletop">
        <div class="screen">
          {/* A screen reads the content once, so new content needs a new screen. */}
          <Guarded key={client.info.value.revision} part="screen">
            <Screen client={client} />
          </Guarded>
        </div>
        {isDesigning && <LazyOverlay client={client} />}
      </div>
      {hasTimeBar && <TimeBar client={client} />}
      <CommandList client={client} />
      {isHelpOpen && (
        <Dialog
          title="How to play"
          icon="open-book"
          class="help"
          onClose={() => setHelpOpen(false)}
        >
          <Guarded part="help">
            <Help view={view} />
          </Guarded>
        </Dialog>
      )}
      {ending && (result.id === id ? result.isShown : !isDesigning) && (
        <EndScreen client={client} onClose={() => setResult({ id, isShown: false })} />
      )}
    </main>
  );
}

function WithGlossary({ client }: { client: LocalClient }): JSX.Element {
  const findTerms = useMemo(
    () => termFinder(client.screen.terms?.(client.snapshot.peek().view) ?? []),
    [client.info.value.revision],
  );
  return (
    <Glossary.Provider value={findTerms}>
      <Playing client={client} />
    </Glossary.Provider>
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
      {GAME_CARDS.has(address.game) && (
        <LinkButton icon="gears" href={linkTo('setup', address)}>
          Set up a new game
        </LinkButton>
      )}
    </TroublePage>
  );
}

export function PlayPage({ address, mode }: Props): JSX.Element {
  const { value: client, error } = useLoaded(keyOf(address), () =>
    LocalClient.open(address, mode, loadScreen(address.game)),
  );
  // The shell itself calls a screen's `prompt`, `describe` and `terms`.
  const [fault] = useRenderFault();
  if (fault !== undefined)
    return (
      <TroublePage title="This game cannot be shown" message={fault}>
        <StoredExport address={address} label="Export the game" />
      </TroublePage>
    );
  if (error === NOT_STORED) return <MatchNotHere address={address} />;
  if (error !== undefined) return <Unopened address={address} error={error} />;
  if (client === undefined) return <main class="centred loading">Setting the table…</main>;
  return <WithGlossary client={client} />;
}
