import type { JSX } from 'preact';
import { plural } from '../../../engine/util/words.ts';
import { LinkButton } from '../../../kit/widgets/Button.tsx';
import { Panel } from '../../../kit/widgets/Panel.tsx';
import { ScrollArea } from '../../../kit/widgets/ScrollArea.tsx';
import { GAME_CARDS } from '../../../project/screens.ts';
import { addressOf, linkTo } from '../../../session/address.ts';
import type { ListedResult } from '../../../session/store.ts';
import { useLoaded } from '../../use-loaded.ts';
import { TroublePage } from '../TroublePage.tsx';
import { Runs } from './Runs.tsx';
import { type Run, rankRuns, recordsOf } from './records.ts';
import { listResults } from './results.ts';
import '../../../../assets/styles/lists.css';

function Records({ results }: { results: readonly ListedResult[] }): JSX.Element {
  const hasDraws = results.some(({ isCooperative }) => !isCooperative);
  return (
    <table class="scores-table">
      <thead>
        <tr>
          <th scope="col" class="words">
            Players
          </th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          {hasDraws && <th scope="col">Drawn</th>}
          <th scope="col">Lost</th>
        </tr>
      </thead>
      <tbody>
        {recordsOf(results).map(({ lineUp, played, outcomes }) => (
          <tr key={lineUp}>
            <th scope="row" class="words">
              {lineUp}
            </th>
            <td>{played}</td>
            <td>
              <b>{outcomes?.won ?? '–'}</b>
            </td>
            {hasDraws && <td>{outcomes?.drawn ?? '–'}</td>}
            <td>{outcomes?.lost ?? '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function latestOf(runs: readonly Run[]): Run | undefined {
  const time = runs.reduce((latest, { endedAt = 0 }) => Math.max(latest, endedAt), 0);
  return runs.find(({ endedAt }) => endedAt === time);
}

export function ScoresPage(): JSX.Element {
  const { value: games, error } = useLoaded('', () =>
    Promise.all(
      [...GAME_CARDS].map(async ([id, card]) => {
        const results = await listResults(id);
        return { id, card, results, runs: rankRuns(results) };
      }),
    ),
  );
  if (error !== undefined) return <TroublePage title="The scores cannot be read" message={error} />;
  if (games === undefined) return <main class="centred loading">Adding up the scores…</main>;
  const withRuns = games.filter(({ runs }) => runs.length > 0);
  return (
    <main class="listing">
      <header class="bar">
        <LinkButton kind="quiet" icon="house" label="Home" href="#/" />
        <h1>Scores</h1>
        <p>
          A game counts if you play it from the start, by the standard rules, without the overlay.
        </p>
      </header>
      <div class="scores">
        <ScrollArea class="records">
          {games.map(({ id, card, results }) => (
            <section key={id} class="record parchment" aria-label={card.title}>
              <img src={card.picture} alt="" />
              <div>
                <header>
                  <h2>{card.title}</h2>
                  <LinkButton icon="meeple" href={linkTo('play', addressOf(id))}>
                    Play
                  </LinkButton>
                </header>
                {results.length > 0 ? (
                  <Records results={results} />
                ) : (
                  <p class="note">No game has counted yet.</p>
                )}
              </div>
            </section>
          ))}
        </ScrollArea>
        {withRuns.map(({ id, card, runs }) => (
          <Panel
            key={id}
            title={`${card.title}: best runs`}
            icon="laurels-trophy"
            aside={`${plural(runs.length, 'run')}, the latest highlighted`}
          >
            <ScrollArea>
              <Runs runs={runs} marked={latestOf(runs)} />
            </ScrollArea>
          </Panel>
        ))}
      </div>
    </main>
  );
}
