import type { JSX } from 'preact';
import { jsonOf } from '../../engine/content/json.ts';
import { notify } from '../../kit/remark.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import type { Result } from '../../lab/report/result.ts';
import { ResultView } from '../../lab/report/views/ResultView.tsx';
import { download, openMatch } from '../files.ts';
import { warn } from '../notices.tsx';
import type { Experiment } from './experiment.ts';
import { commandOf } from './request.ts';
import { usePlace } from './use-place.ts';

interface Props {
  shown: Experiment;
  result: Result;
}

function Exports({ shown, result }: Props): JSX.Element {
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

function CommandLine({ shown: { request }, result }: Props): JSX.Element | null {
  const { from } = request.settings;
  const isTuning = result.format === 'turnwright-tuning';
  if (!isTuning && result.games === 0) return null;
  return (
    <section class="terminal" aria-label="In a terminal">
      <p>
        In a terminal, this gives the same figures
        {isTuning && result.stopped && ', and then those that were not reached'}.
        {from && ' Save the position, and run it in that folder.'}
      </p>
      <code class="command">{commandOf(request, result)}</code>
      {from && (
        <Button icon="save" onPress={() => download(from.name, from.text)}>
          Save {from.name}
        </Button>
      )}
    </section>
  );
}

async function watch(game: number, save: Promise<string>): Promise<void> {
  notify(`Opening game ${game}…`);
  await openMatch(new File([await save], `game-${game}.save.json`), 'replay');
}

function Outcome({ shown }: { shown: Experiment }): JSX.Element {
  const [result, error] = [shown.result.value, shown.error.value];
  const ended = !shown.isRunning.value && result && { shown, result };
  return (
    <>
      {error && (
        <p class="run-error" role="alert">
          {error}
        </p>
      )}
      {ended && <Exports {...ended} />}
      {result && (
        <ResultView
          result={result}
          open={(side, game) => watch(game, shown.saveOf(side, game)).catch(warn)}
          openAt={({ setting, game }) => watch(game, shown.saveAt(setting, game)).catch(warn)}
        />
      )}
      {ended && !error && <CommandLine {...ended} />}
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
        Click any bar, square, point or outlier in a report to watch such a game, and take over a
        seat in it.
      </p>
    </div>
  );
}

export function Results({ shown }: { shown: Experiment | undefined }): JSX.Element {
  return (
    <section
      ref={usePlace('results', shown)}
      class="results scrolls"
      aria-label="Results"
      aria-busy={shown?.isRunning.value}
    >
      {shown ? <Outcome shown={shown} /> : <Welcome />}
    </section>
  );
}
