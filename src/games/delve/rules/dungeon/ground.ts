import { numbered } from 'turnwright';
import { Passability } from 'turnwright/systems';
import { GROUNDS, type GroundName } from '../../view.ts';

/** The number that the grids hold for each kind of ground. */
export const Ground = numbered(GROUNDS);

export const DOORWAYS = ['shut', 'open', 'broken', 'archway'] as const;
const CLEAR = ['floor', 'corridor', 'up', 'down', 'mappedFloor', 'mappedCorridor'] as const;
const SOLID = ['unseen', 'rock', 'bedrock', 'wall', 'secret'] as const;

/** A value for each kind of ground: that of the last group that names it, or 0. */
export function groundLookup(
  ...groups: [value: number, names: readonly GroundName[]][]
): Uint8Array {
  return Uint8Array.from(
    GROUNDS,
    (name) => groups.findLast(([, names]) => names.includes(name))?.[0] ?? 0,
  );
}

const walking: [number, readonly GroundName[]][] = [
  [Passability.open, CLEAR],
  [Passability.narrow, DOORWAYS],
];

/** A shut door counts as a way through, since walking into it opens it. */
export const WALKING = groundLookup(...walking);
/** The same, but ending at whatever has not been seen. */
export const EXPLORING = groundLookup(...walking, [
  Passability.goal,
  ['unseen', 'mappedFloor', 'mappedCorridor'],
]);
/** The same, but the unknown is worth a try. */
export const TRYING = groundLookup(...walking, [Passability.open, ['unseen']]);
export const OPAQUE = groundLookup([1, [...SOLID, 'shut']]);
export const KNOWN_OPAQUE = groundLookup([1, [...SOLID, 'shut']], [0, ['unseen']]);

/** What the hero takes each kind of ground for. */
export const APPEARANCE = Int16Array.from(GROUNDS, (name) => {
  if (name === 'secret') return Ground.wall;
  return name === 'bedrock' || name === 'unseen' ? Ground.rock : Ground[name];
});

export function isDoorway(ground: number): boolean {
  return WALKING[ground] === Passability.narrow;
}
