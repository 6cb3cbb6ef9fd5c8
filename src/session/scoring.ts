// Only a match that a person plays from its start, as the game ships and with no help, earns a score.
import { HUMAN, type MatchInfo, type Tampering } from '../engine/snapshot.ts';
import { type Address, isBranch, isFromFile } from './address.ts';

const TAMPERING: Record<Tampering, string> = {
  edited: 'it was edited',
  rewound: 'it was branched from an earlier position',
  'seen through': "the designer's overlay was opened on it",
};

/** Why a match earns no score, from where it began. */
export function whyUnranked(address: Address): string | undefined {
  if (isFromFile(address)) return 'it came from a file';
  return isBranch(address) ? 'it was branched from another game' : undefined;
}

/** Why a match earns no score, from how it is played. */
export function whyUnfair({
  players,
  changes,
  tampering,
}: Pick<MatchInfo, 'players' | 'changes' | 'tampering'>): string | undefined {
  if (!players.includes(HUMAN)) return 'only bots played';
  if (changes.length > 0) return 'its rules are modified';
  return tampering.length > 0 ? TAMPERING[tampering[0]] : undefined;
}
