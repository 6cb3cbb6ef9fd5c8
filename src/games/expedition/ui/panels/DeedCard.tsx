import type { JSX } from 'preact';
import { Icon } from 'turnwright/kit';
import type { CardInfo, FaceName, SideInfo } from '../../view.ts';
import { FACE_ICONS } from '../lookup.ts';

const LABELLED_TYPES: readonly CardInfo['type'][] = ['advanced', 'spell', 'artifact'];

/** A pip of mana takes the room of about this many letters. */
const PIP_LETTERS = 4;

export function Mana({ faces }: { faces: readonly FaceName[] }): JSX.Element {
  return (
    <>
      {faces.map((face, place) => (
        <span key={place} class={`pip ${face}`} role="img" aria-label={`${face} mana`}>
          <Icon name={FACE_ICONS[face]} />
        </span>
      ))}
    </>
  );
}

function Side({
  side,
  kind,
  isLost,
}: {
  side: SideInfo;
  kind: string;
  isLost?: boolean;
}): JSX.Element {
  const text = side.options.map((option) => option.text).join(' or ');
  return (
    <span
      class={`deed-side ${kind} ${text.length + PIP_LETTERS * side.mana.length > 28 ? 'wordy' : ''}`}
    >
      <Mana faces={side.mana} />
      {isLost && (
        <span class="pip lost" role="img" aria-label="It leaves the game">
          <Icon name="trash-can" />
        </span>
      )}
      {/* A number stays on the line of its word. */}
      <span>{text.replaceAll(/(?<!,) (?=[\d≤−])|(?<=\d) (?=mana|crystal)/g, '\u00a0')}</span>
    </span>
  );
}

/** The face of a card. Whatever holds it makes it pressable. */
export function DeedCard({
  card,
  whyNot,
  sideways,
}: {
  card: CardInfo;
  whyNot?: string;
  /** What it would still give, turned sideways. */
  sideways?: string;
}): JSX.Element {
  const isWound = card.type === 'wound';
  return (
    <span class={`deed ${card.colour ?? ''} ${card.type}`}>
      <span class="deed-name">{card.name}</span>
      <span class="deed-art">
        <Icon name={card.icon} />
        {whyNot && !isWound && <span class="deed-why">{whyNot}</span>}
      </span>
      {whyNot && sideways ? (
        <span class="deed-when sideways">Sideways: {sideways}</span>
      ) : (
        <span class="deed-when">
          {isWound ? 'Never played' : card.when}
          {LABELLED_TYPES.includes(card.type) && <b>{card.type}</b>}
        </span>
      )}
      {isWound ? (
        <span class="deed-side wordy">Rest to discard it, or heal to be rid of it.</span>
      ) : (
        <>
          <Side side={card.basic} kind="free" />
          <Side side={card.powered} kind="powered" isLost={card.type === 'artifact'} />
        </>
      )}
    </span>
  );
}
