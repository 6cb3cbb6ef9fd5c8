// A shard's report carries its sums, so that shards can be joined into the report of one run.
import { z } from 'zod';
import { type Document, readBody, readShape } from '../../engine/content/documents.ts';
import { isTree } from '../../engine/content/tree.ts';
import { InputError } from '../../engine/errors.ts';
import { FAILURE_KINDS } from '../checks/failure.ts';
import { type ReportedCounts, reportedCountsSchema } from './shards-0.1.ts';
import type { Sums } from './tally.ts';
import type { Run } from './totals.ts';

const count = z.int().min(0);
const source = z.strictObject({ name: z.string(), text: z.string() });
/** Thousands of numbers, which as a JSON list would take a line each. */
const packed = z
  .string()
  .regex(/^[-+.\de ]*$/)
  .transform((text) => Float64Array.from(text === '' ? [] : text.split(' '), Number))
  .refine((cells) => cells.every(Number.isFinite), 'expected numbers');
const sums = {
  games: count,
  cells: packed,
  /** A number of commands, how many games had it, and the first of them; and so on. */
  lengths: packed.prefault('').transform((numbers): Sums['lengths'] => {
    const lengths: Sums['lengths'] = new Map();
    for (let at = 0; at + 2 < numbers.length; at += 3)
      lengths.set(numbers[at], { count: numbers[at + 1], first: numbers[at + 2] });
    return lengths;
  }),
};

const row = z.object({
  id: z.string(),
  label: z.string(),
  column: z.string().optional(),
  par: z.union([z.number(), z.literal('even')]).optional(),
  at: z.tuple([z.number(), z.number()]).optional(),
  leadsTo: z.array(count).optional(),
  isSolid: z.boolean().optional(),
});
const table = z.object({
  id: z.string(),
  title: z.string(),
  note: z.string().optional(),
  unit: z.enum(['share', 'mean']),
  chart: z.enum(['bars', 'columns', 'matrix', 'map', 'content']),
  per: z.enum(['game', 'table']).optional(),
  finding: z.string().optional(),
  rows: z.array(row),
});
const jobSummary = z.strictObject({
  names: z.array(z.string()),
  tables: z.array(table),
  usable: z.record(z.string(), z.boolean()),
  primary: z.record(z.string(), z.string()),
  changes: z.array(z.strictObject({ path: z.string(), from: z.unknown(), to: z.unknown() })),
  fingerprint: z.string(),
});

const shardSchema = z.strictObject({
  index: count,
  of: count,
  /** In the whole run; absent if it went by the clock. */
  games: count.optional(),
  names: z.array(z.string()),
  fingerprints: z.array(z.string()),
  /** With these it can be read whatever becomes of its game. Release 0.1.0 wrote neither. */
  release: z.string().optional(),
  /** The `JobSummary` of each job. */
  briefs: z.array(jobSummary).optional(),
  jobs: z
    .array(
      z.strictObject({
        game: z.string(),
        seed: z.string(),
        bots: z.array(z.string()),
        options: z.record(z.string(), z.string()),
        files: z.array(source),
        sets: z.array(z.string()),
        from: source.optional(),
        moves: count.optional(),
        by: z.string().optional(),
        check: z.boolean(),
      }),
    )
    .min(1)
    .max(2),
  stopped: z.enum(['interrupted', 'time']).optional(),
  cpuSeconds: z.number(),
  played: count,
  cross: packed,
  tallies: z.array(
    z.strictObject({
      ...sums,
      failed: count,
      digest: z.tuple([z.int(), z.int()]),
      groups: z
        .array(z.tuple([z.string(), z.strictObject(sums)]))
        .transform((groups) => new Map(groups)),
      coverage: z
        .array(z.tuple([z.string(), z.strictObject({ reached: count, checked: count })]))
        .default([])
        .transform((kinds) => new Map(kinds)),
      failures: z.array(
        z.strictObject({
          kind: z.enum(FAILURE_KINDS),
          message: z.string(),
          field: z.string().optional(),
          index: count,
          seed: z.string(),
          after: count,
          replay: z
            .strictObject({ save: z.string(), length: count, next: z.string().optional() })
            .optional(),
        }),
      ),
    }),
  ),
});

export type Shard = z.output<typeof shardSchema> & {
  readonly file: string;
  /** Only if it lacks `briefs`. */
  readonly reported?: ReportedCounts;
};
type ShardHeader = Pick<Shard, 'index' | 'of' | 'games' | 'release'> & {
  readonly names: readonly string[];
};

export function shardOf(
  { jobs, summaries, totals, stopped, cpuSeconds }: Run,
  header: ShardHeader,
): object {
  const pack = (each: Sums): object => ({
    ...each,
    cells: each.cells.join(' '),
    lengths: [...each.lengths]
      .sort(([a], [b]) => a - b)
      .flatMap(([commands, games]) => [commands, games.count, games.first])
      .join(' '),
  });
  const tallies = totals.tallies.map((tally) => ({
    ...pack(tally),
    groups: [...tally.groups].map(([name, group]) => [name, pack(group)]),
    coverage: [...tally.coverage],
  }));
  const fingerprints = summaries.map(({ fingerprint }) => fingerprint);
  return {
    ...header,
    fingerprints,
    jobs,
    stopped,
    cpuSeconds,
    played: totals.played,
    cross: totals.cross.join(' '),
    tallies,
    briefs: summaries,
  };
}

export function readShard(document: Document): Shard {
  const file = document.placeOf([]);
  const isComparison = isTree(document.value) && document.value.format === 'turnwright-comparison';
  const { shard, ...report } = readBody(document, isComparison ? 'comparison' : 'report');
  if (!isTree(shard))
    throw new InputError(`${file}: this is not the report of a shard; run it with --shard`);
  const read = readShape(document, shardSchema, shard);
  return {
    ...read,
    file,
    reported: read.briefs ? undefined : readShape(document, reportedCountsSchema, report),
  };
}
