import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { jsonOf } from '../../engine/content/json.ts';
import { notify } from '../../kit/remark.ts';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { formatCount } from '../../lab/report/format.ts';
import type { Result } from '../../lab/report/result.ts';
import { ResultView } from '../../lab/report/views/ResultView.tsx';
import { type Address, addressOf, linkTo } from '../../session/address.ts';
import { download, openMatch } from '../files.ts';
import { clearNotice, warn } from '../notices.tsx';
import { TroublePage } from '../pages/TroublePage.tsx';
import { simulation } from '../simulation.ts';
import { useLoaded } from '../use-loaded.ts';
import { commandOf, Experiment, experiment, requestOf } from './experiment.ts';
import { LabForm } from './LabForm.tsx';
import { autoStartGame, settingsOf } from './settings.ts';
import { variantNamed, variantsFor } from './variants.ts';
import '../../lab/report/views/report.css';
import '../../lab/report/views/charts.css';
import './lab.css';

function Exports({ shown, result }: { shown: Experiment; result: Result }): JSX.Element {
  const name = `${result.game}-${shown.request.settings.mode}`;
  const html = async (): Promise<void> =>
    download(`${name}.html`, (await import('../../lab/report/views/html.tsx')).htmlOf(result));
  const answer = result.format === 'turnwright-tuning' ? result.answer : undefined;
  return (
    <div class="buttons">
      <Button icon="save" onPress={() => html().catch(warn)}>
        HTML
      </Button>
      <Button icon="save" onPress={() => download(`${name}.json`, jsonOf(result))}>
        JSON
      </Button>
      {shown.csv.length > 0 && (
        <Button icon="save" onPress={() => download(`${name}.csv`, new Blob(shown.csv))}>
          CSV
        </Button>
      )}
      {answer && (
        <Button
          icon="save"
          kind={answer.isConfirmed ? 'main' : undefined}
          onPress={() => download(`${result.game}-tuned.yaml`, answer.content)}
        >
          The answer, {answer.isConfirmed ? '' : 'unconfirmed, '}as a content file
        </Button>
      )}
    </div>
  );
}

function Results({ shown }: { shown: Experiment }): JSX.Element {
  const { request, result, error, isRunning } = shown;
  const open = async (side: number, game: number): Promise<void> => {
    notify(`Opening game ${game}…`);
    const save = await shown.saveOf(side, game);
    clearNotice();
    await openMatch(new File([save], `game-${game}.save.json`), 'replay');
  };
  return (
    <>
      {error.value && (
        <p class="problem" role="alert">
          {error.value}
        </p>
      )}
      {result.value && !isRunning.value && <Exports shown={shown} result={result.value} />}
      {result.value && (
        <ResultView result={result.value} open={(side, game) => open(side, game).catch(warn)} />
      )}
      <code class="command">{commandOf(request)}</code>
    </>
  );
}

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

function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <h2>Ask thousands of games</h2>
      <p>
        <b>Soak</b> lets bots play, and reports who wins, what is used and what breaks.
      </p>
      <p>
        <b>Compare</b> plays the same seeds with and without a change, and says what it has moved.
      </p>
      <p>
        <b>Tune</b> tries a number over a range, or searches it for a goal.
      </p>
      <p>
        Click any bar, square or outlier in a report to watch such a game, and take over a seat in
        it.
      </p>
    </div>
  );
}

export function LabPage({ address }: { address: Address }): JSX.Element | null {
  const { game } = address;
  const { value: offer, error } = useLoaded(game, () => simulation().labForm(game));
  const variants = variantsFor(address, offer?.specs ?? {});
  const { sets, options } = variantNamed(variants, settingsOf(game).variant);
  const current = experiment.value;
  const shown = current?.request.jobs[0].game === game ? current : undefined;
  const run = (): void => {
    try {
      experiment.value = new Experiment(requestOf(address, settingsOf(game), variants), current);
      clearNotice();
    } catch (refusal) {
      warn(refusal);
    }
  };
  useEffect(() => {
    if (autoStartGame.peek() !== game) return;
    autoStartGame.value = undefined;
    run();
  }, []);
  if (error !== undefined)
    return <TroublePage title="The Lab cannot open this game" message={error} />;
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
        <LinkButton
          icon="meeple"
          href={linkTo(
            'play',
            addressOf(game, { options: { ...address.options, ...options }, sets }),
          )}
        >
          Play with these changes
        </LinkButton>
      </header>
      <section class="form parchment scrolls" aria-label="What to run">
        {offer && <LabForm address={address} offer={offer} variants={variants} />}
      </section>
      <section class="results scrolls" aria-label="Results" aria-busy={shown?.isRunning.value}>
        {shown ? <Results shown={shown} /> : <Welcome />}
      </section>
    </main>
  );
}
