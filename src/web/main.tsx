import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../engine/errors.ts';
import { guardPresses } from '../kit/input/presses.ts';
import { DEFAULT_SEED } from '../lab/defaults.ts';
import { type Address, keyOf, linkTo, randomWord } from '../session/address.ts';
import { openFile } from './files.ts';
import { Notices, warn } from './notices.tsx';
import { HomePage } from './pages/HomePage.tsx';
import { PlayPage } from './pages/PlayPage.tsx';
import { SetupPage } from './pages/SetupPage.tsx';
import { TroublePage } from './pages/TroublePage.tsx';
import { WorkerFault } from './pages/WorkerFault.tsx';
import { overtaken, reopenings } from './play/local-client.ts';
import { isOverlayOpen } from './play/overlay-switch.ts';
import { redirect, route } from './router.ts';
import { workerCount } from './simulation.ts';
import { isMissingChunk } from './stale-page.ts';
import { useLoaded } from './use-loaded.ts';

function Redirect({ to }: { to: string }): null {
  useEffect(() => redirect(to), [to]);
  return null;
}

function Lab({ address }: { address: Address }): JSX.Element | null {
  const { value, error } = useLoaded('', () => import('./lab/LabPage.tsx'));
  if (error !== undefined)
    return <TroublePage title="The Lab could not be loaded" message={error} />;
  return value ? <value.LabPage key={address.game} address={address} /> : null;
}

function Page(): JSX.Element {
  const current = route.value;
  if (current.page === 'home') return <HomePage />;
  const { page, address } = current;
  // The address is completed first, so that a reload or a copied link gives this very game.
  const complete = {
    ...address,
    seed: address.seed || (page === 'lab' ? DEFAULT_SEED : randomWord()),
    match: page === 'setup' || page === 'lab' ? '' : address.match || randomWord(),
  };
  if (keyOf(complete) !== keyOf(address)) return <Redirect to={linkTo(page, complete)} />;
  if (page === 'lab') return <Lab address={address} />;
  if (page === 'setup') return <SetupPage key={address.game} address={address} />;
  const key = `${reopenings.value} ${linkTo(page, address)}`;
  return <PlayPage key={key} address={address} mode={page} />;
}

// The overlay follows a match into its branches, but never into a game that is begun afresh.
route.subscribe(({ page }) => {
  overtaken.value = undefined;
  if (page === 'home' || page === 'setup') isOverlayOpen.value = false;
});

guardPresses();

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
render(<App />, document.getElementById('app') as HTMLElement);
