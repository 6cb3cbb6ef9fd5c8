// Dice and tokens.

import type { JSX } from 'preact';
import type { Die as DieFace, Piece } from '../../../defaults/tabletop.ts';
import { Icon } from '../../widgets/Icon.tsx';
import { darkened } from '../colours.ts';
import { useControls, useParts } from '../context.ts';
import { inWords } from './Card.tsx';
import { Pickable } from './Pickable.tsx';
import { Stats } from './Stats.tsx';

/** By face: which of nine places, in rows of three, have a pip. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

export function Die({ die, colour }: { die: DieFace; colour?: string }): JSX.Element {
  const { sides, face, look, isRolled } = die;
  const hasPips = face !== undefined && sides < PIPS.length && !look;
  return (
    <span
      class={`die ${isRolled ? '' : 'unrolled'}`}
      style={{ color: darkened(look?.colour ?? colour) }}
    >
      {hasPips ? (
        <svg viewBox="0 0 12 12" aria-hidden="true">
          {[...PIPS[face]].map(Number).map((pip) => (
            <circle key={pip} cx={3 + 3 * (pip % 3)} cy={3 + 3 * Math.floor(pip / 3)} r="1.1" />
          ))}
        </svg>
      ) : look?.icon ? (
        <Icon name={look.icon} />
      ) : look ? (
        <small>{look.label}</small>
      ) : (
        <b>{face ?? '?'}</b>
      )}
    </span>
  );
}

export function Token({ piece: { icon, label, colour, owner } }: { piece: Piece }): JSX.Element {
  return (
    <span class={`token seat-${owner}`} style={{ backgroundColor: darkened(colour) }}>
      {icon ? <Icon name={icon} /> : <b>{[...label][0]}</b>}
    </span>
  );
}

function dieInWords({ label }: Piece, { face, look, isRolled, isKept }: DieFace): string {
  const shown = look?.label ?? face ?? (isRolled ? 'hidden' : 'not rolled');
  return `${label}: ${shown}${isKept ? ', kept' : ''}`;
}

export function Dice({ pieces }: { pieces: readonly Piece[] }): JSX.Element | null {
  const parts = useParts();
  const dice = pieces.flatMap((piece) => (piece.die ? { piece, die: piece.die } : []));
  if (dice.length === 0) return null;
  return (
    <div class="dice">
      {dice.map(({ piece, die }) => (
        <Pickable
          key={piece.word}
          class={die.isKept ? 'a-die kept' : 'a-die'}
          targets={[{ kind: 'piece', word: piece.word }]}
          label={dieInWords(piece, die)}
          tip={die.look?.text && `${die.look.label}: ${die.look.text}`}
        >
          <parts.Die die={die} colour={piece.colour} />
          {die.isKept && <span class="tag">Kept</span>}
        </Pickable>
      ))}
    </div>
  );
}

/** One that has stats is shown with its name and those. */
export function Tokens({ pieces }: { pieces: readonly Piece[] }): JSX.Element | null {
  const parts = useParts();
  const after = useControls().preview.value?.pieces;
  const tokens = pieces.filter(({ die }) => !die);
  if (tokens.length === 0) return null;
  return (
    <div class="tokens">
      {tokens.map((piece) => (
        <div key={piece.word} class={piece.stats.length > 0 ? 'piece with-stats' : 'piece'}>
          <Pickable
            class="a-token"
            targets={[{ kind: 'piece', word: piece.word }]}
            label={inWords(piece)}
            tip={inWords(piece)}
          >
            <parts.Token piece={piece} />
          </Pickable>
          <b class="piece-name">{piece.label}</b>
          <Stats
            stats={piece.stats}
            after={after?.find(({ word }) => word === piece.word)?.stats}
          />
        </div>
      ))}
    </div>
  );
}
