import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import type { OptionSpecs } from '../../engine/options.ts';
import { HUMAN } from '../../engine/snapshot.ts';
import { refuse } from '../../kit/remark.ts';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { formatCount } from '../../lab/report/format.ts';
import { type Address, addressOf, linkTo } from '../../session/address.ts';
import type { LabFormData } from '../../worker/service.ts';
import { openMatch } from '../files.ts';
import { clearNotice, warn } from '../notices.tsx';
import { TroublePage } from '../pages/TroublePage.tsx';
import { goTo } from '../router.ts';
import { simulation } from '../simulation.ts';
import { useLoaded } from '../use-loaded.ts';
import { Experiment, experiment } from './experiment.ts';
import { LabForm } from './LabForm.tsx';
import { Results } from './Results.tsx';
import { requestOf } from './request.ts';
import { autoStartGame, settingsOf } from './settings.ts';
import { variantNamed, variantsFor } from './variants.ts';
import '../../lab/report/views/report.css';
import '../../lab/report/views/charts.css';
import './lab.css';

function Progress({ shown }: { shown: Experiment }): JSX.Element {
  const { games } = shown.request;
  return (
    <>
      <progress aria-label="Games played" max={games} value={shown.played.value} />
      <span class="count">
        {formatCount(shown.played.value)} of {formatCount(games)}
      </span>
      <Button icon="cancel" onPress={() => shown.cancel()}>
        Cancel
      </Button>
    </>
  );
}

/** Starts what the form describes, with a person in the first seat; or in a position, in the one that is to play. */
async function play(address: Address, specs: OptionSpecs): Promise<void> {
  const { game, players } = address;
  const { from, variant } = settingsOf(game);
  const { sets, options } = variantNamed(variantsFor(address, specs), variant);
  if (from !== undefined)
    return openMatch(
      new File([await simulation().positionWith(game, from, sets)], from.name),
      'play',
    );
  const seated = players.map((bot, seat) => (seat === 0 ? HUMAN : bot));
  const parts = { players: seated, options: { ...address.options, ...options }, sets };
  goTo(linkTo('play', addressOf(game, parts)));
}

function Lab({ address, offer }: { address: Address; offer: LabFormData }): JSX.Element {
  const { game } = address;
  const current = experiment.value;
  const run = (): void => {
    try {
      experiment.value = new Experiment(requestOf(address, settingsOf(game), offer.specs), current);
      clearNotice();
    } catch (refusal) {
      refuse(messageOf(refusal));
    }
  };
  useEffect(() => {
    if (autoStartGame.peek() !== game) return;
    autoStartGame.value = undefined;
    run();
  }, []);
  return (
    <main class="lab">
      <header class="bar">
        <LinkButton kind="quiet" icon="house" label="Home" href="#/" />
        <h1>The Lab</h1>
        <Button kind="main" icon="play-button" onPress={run}>
          Run
        </Button>
        {current?.isRunning.value && <Progress shown={current} />}
        <span class="gap" />
        <Button icon="meeple" onPress={() => play(address, offer.specs).catch(warn)}>
          Play {settingsOf(game).from && 'the position '}with these changes
        </Button>
      </header>
      <LabForm address={address} offer={offer} variants={variantsFor(address, offer.specs)} />
      <Results shown={current?.request.jobs[0].game === game ? current : undefined} />
    </main>
  );
}

export function LabPage({ address }: { address: Address }): JSX.Element {
  const { value: offer, error } = useLoaded(address.game, () => simulation().labForm(address.game));
  if (error !== undefined)
    return <TroublePage title="The Lab cannot open this game" message={error} />;
  return offer ? (
    <Lab address={address} offer={offer} />
  ) : (
    <main class="centred loading">Opening the Lab…</main>
  );
}
