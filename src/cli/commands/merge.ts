import { parseJson } from '../../engine/content/documents.ts';
import { loadGame } from '../../games/rules.ts';
import { resultOf } from '../../lab/report/result.ts';
import { mergeShards, readShard } from '../../lab/run/shards.ts';
import { readExpectations } from '../../lab/statistics/expectations.ts';
import { readSource } from '../io.ts';
import { deliver, Folder } from '../output.ts';
import type { RunFlags } from '../running.ts';
import { expandWildcards } from '../wildcards.ts';

export async function merge(
  paths: readonly string[],
  flags: Pick<RunFlags, 'out' | 'expect' | 'json'>,
): Promise<void> {
  const shards = expandWildcards(paths).map((path) => readShard(parseJson(readSource(path))));
  const [{ names }] = shards;
  const run = await mergeShards(shards, loadGame);
  const expectations = readExpectations(flags.expect ?? [], run.briefs);
  const folder = flags.out === undefined ? undefined : new Folder(flags.out);
  folder?.addReplays(run);
  await deliver(resultOf(run, names, expectations), flags.json, folder);
}
