import { parseJson } from '../../engine/content/documents.ts';
import { loadGame } from '../../games/rules.ts';
import { readExpectations } from '../../soak/expectations.ts';
import { resultOf } from '../../soak/result.ts';
import { mergeShards, readShard } from '../../soak/shards.ts';
import { readSource } from '../io.ts';
import { deliver, Folder } from '../output.ts';
import type { RunFlags } from '../running.ts';

export async function merge(
  paths: readonly string[],
  flags: Pick<RunFlags, 'out' | 'expect' | 'json'>,
): Promise<void> {
  const shards = paths.map((path) => readShard(parseJson(readSource(path))));
  const [{ jobs, names }] = shards;
  const run = mergeShards(await loadGame(jobs[0].game), shards);
  const expectations = readExpectations(flags.expect ?? [], run.briefs);
  const folder = flags.out === undefined ? undefined : new Folder(flags.out);
  await deliver(resultOf(run, names, expectations), flags.json, folder);
  folder?.addReplays(run);
}
