import type { JSX } from 'preact';
import { plural } from '../../../engine/util/words.ts';
import { keyOf } from '../../../session/address.ts';
import type { ListedResult } from '../../../session/store.ts';
import type { LocalClient } from '../../play/local-client.ts';
import { useLoaded } from '../../use-loaded.ts';
import { Runs } from './Runs.tsx';
import { lineUpOf, rankRuns, recordsOf } from './records.ts';
import { listResults } from './results.ts';

const RUNS_SHOWN = 5;

function recordText(results: readonly ListedResult[], result: ListedResult): string {
  const alike = results.filter((each) => lineUpOf(each) === lineUpOf(result));
  const [{ lineUp, played, outcomes }] = recordsOf(alike);
  if (outcomes === undefined) return `${lineUp}: ${plural(played, 'game')} so far.`;
  const { won, drawn, lost } = outcomes;
  return `${lineUp}: won ${won}, ${drawn > 0 ? `drawn ${drawn}, ` : ''}lost ${lost}.`;
}

/** For the end screen: this run's rank, or the record that the match has added to, or why neither. */
export function Standing({ client }: { client: LocalClient }): JSX.Element | null {
  const { address, whyUnscored } = client;
  const hash = client.snapshot.value.ending?.hash;
  const results =
    useLoaded(`${whyUnscored}`, async () => (whyUnscored ? [] : listResults(address.game))).value ??
    [];
  const isThis = (each: ListedResult): boolean => each.id === keyOf(address) && each.hash === hash;
  const result = results.find(isThis);
  const runs = rankRuns(results);
  const run = runs.find(isThis);
  if (!client.hasHuman) return null;
  return (
    <div class="standing">
      <p role="status">
        {whyUnscored && `This game is not scored, since ${whyUnscored}.`}
        {run && (
          <b>
            {runs.length > 1 ? `This run ranks ${run.rank} of ${runs.length}.` : 'Your first run.'}
          </b>
        )}
        {result && !run && recordText(results, result)}
      </p>
      {run && (
        <Runs
          runs={[...new Set([...runs.slice(0, RUNS_SHOWN - 1), run, ...runs])].slice(0, RUNS_SHOWN)}
          marked={run}
        />
      )}
    </div>
  );
}
