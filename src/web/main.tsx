import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../engine/errors.ts';
import { guardPresses } from '../kit/input/presses.ts';
import { DEFAULT_SEED } from '../lab/defaults.ts';
import { nameAuthorsLines } from '../project/authors-lines.ts';
import { keyOf, linkTo, randomWord } from '../session/address.ts';
import { openFile } from './files.ts';
import { lazy } from './lazy.tsx';
import { isShortened } from './long-address.ts';
import { Notices, warn } from './notices.tsx';
import { HomePage } from './pages/HomePage.tsx';
import { PlayPage } from './pages/PlayPage.tsx';
import { WorkerFault } from './pages/WorkerFault.tsx';
import { overtaken, reopenings } from './play/local-client.ts';
import { isOverlayOpen } from './play/overlay-switch.ts';
import { followAddress, redirect, route } from './router.ts';
import { workerCount } from './simulation.ts';
import { isMissingChunk } from './stale-page.ts';

function Redirect({ to }: { to: string }): null {
  useEffect(() => redirect(to), [to]);
  return null;
}

const LabPage = lazy(async () => (await import('./lab/LabPage.tsx')).LabPage);
const SetupPage = lazy(async () => (await import('./pages/SetupPage.tsx')).SetupPage);
const SavedPage = lazy(async () => (await import('./pages/saved/SavedPage.tsx')).SavedPage);
const ScoresPage = lazy(async () => (await import('./pages/scores/ScoresPage.tsx')).ScoresPage);
const ChangesNotHere = lazy(async () => (await import('./pages/NotHere.tsx')).ChangesNotHere);
const ReloadedPage =
  import.meta.env.DEV && lazy(async () => (await import('./pages/ReloadedPage.tsx')).ReloadedPage);

function Page(): JSX.Element {
  const current = route.value;
  if (current.address === undefined) {
    const Shown = { home: HomePage, saved: SavedPage, scores: ScoresPage }[current.page];
    return <Shown />;
  }
  const { page, address } = current;
  if (isShortened(address)) return <ChangesNotHere address={address} />;
  // The address is completed first, so that a reload or a copied link gives this very game.
  const complete = {
    ...address,
    seed: address.seed || (page === 'lab' ? DEFAULT_SEED : randomWord()),
    match: page === 'setup' || page === 'lab' ? '' : address.match || randomWord(),
  };
  if (keyOf(complete) !== keyOf(address)) return <Redirect to={linkTo(page, complete)} />;
  if (page === 'lab') return <LabPage key={address.game} address={address} />;
  if (page === 'setup') return <SetupPage key={address.game} address={address} />;
  const key = `${reopenings.value} ${linkTo(page, address)}`;
  const play = <PlayPage key={key} address={address} mode={page} />;
  return ReloadedPage ? (
    <ReloadedPage key={key} address={address}>
      {play}
    </ReloadedPage>
  ) : (
    play
  );
}

// The overlay follows a match into its branches, but never into a game that is begun afresh.
route.subscribe(({ page, address }) => {
  overtaken.value = undefined;
  if (address === undefined || page === 'setup') isOverlayOpen.value = false;
});

guardPresses();
if (import.meta.env.DEV) nameAuthorsLines();

window.addEventListener('unhandledrejection', ({ reason }) => {
  if (isMissingChunk(messageOf(reason))) warn(reason);
});

window.addEventListener('dragover', (event) => event.preventDefault());
window.addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  event.preventDefault();
  if (file) openFile(file);
});

function App(): JSX.Element {
  return (
    <>
      <Page key={workerCount.value} />
      <WorkerFault />
      <Notices />
    </>
  );
}

document.getElementById('unstarted')?.remove();
followAddress().then(() => render(<App />, document.getElementById('app') as HTMLElement));
