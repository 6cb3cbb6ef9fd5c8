import { parseJson } from '../../engine/content/documents.ts';
import { resultOf } from '../../lab/report/result.ts';
import { mergeShards } from '../../lab/run/merge.ts';
import { readShard } from '../../lab/run/shards.ts';
import { readExpectations } from '../../lab/statistics/expectations.ts';
import { loadGame } from '../../project/rules.ts';
import { readSource } from '../io.ts';
import { openOutputFolder, outputResult } from '../output.ts';
import type { RunFlags } from '../run-flags.ts';
import { expandWildcards } from '../wildcards.ts';

export async function merge(
  paths: readonly string[],
  flags: Pick<RunFlags, 'out' | 'expect' | 'json'>,
): Promise<void> {
  const shards = expandWildcards(paths).map((path) => readShard(parseJson(readSource(path))));
  const [{ names }] = shards;
  const run = await mergeShards(shards, loadGame);
  const expectations = readExpectations(flags.expect ?? [], run.summaries);
  const folder = openOutputFolder(flags);
  folder?.addReplays(run);
  await outputResult(resultOf(run, names, expectations), flags, folder);
}
