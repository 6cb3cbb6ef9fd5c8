import type { JSX } from 'preact';
import { type Look, MAX_CORNER_LENGTH, type Piece, type Stat } from '../../../defaults/tabletop.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { sentences } from '../../../engine/util/words.ts';
import { Icon } from '../../widgets/Icon.tsx';
import { darkened } from '../colours.ts';
import { valueInWords } from '../words.ts';

/** For cards that have no colour. Those of one suit, or else of one name, get the same. */
const TONES = [
  '#27599c',
  '#a82f24',
  '#2b6a34',
  '#6b3f9e',
  '#8a5510',
  '#17666e',
  '#962d63',
  '#4a5568',
];
const SUITS: ReadonlyMap<string, Partial<Look>> = new Map([
  ['hearts', { icon: 'hearts', colour: '#a82f24' }],
  ['diamonds', { icon: 'diamonds', colour: '#b3541a' }],
  ['clubs', { icon: 'clubs', colour: '#24553a' }],
  ['spades', { icon: 'spades', colour: '#2c3550' }],
]);
/** Longer text is set smaller. */
const LONG_TEXT = 60;
const LONG_TITLE = 10;

export type CardFace = Pick<Piece, keyof Look | 'printed'> & Partial<Pick<Piece, 'stats'>>;

function toneOf(name: string): string {
  return TONES[sumOf(name, (letter, place) => letter.charCodeAt(0) * (place + 1)) % TONES.length];
}

/** A stat that has something to say: no flag that is off, and no name that is none. */
export function isWorthShowing({ kind, value, name }: Stat): boolean {
  return kind === 'number' || value === undefined || (kind === 'flag' ? value > 0 : !!name);
}

/** What is written on a piece beside its name: "Rank 3, Suit Hearts. Draw a card." */
export function smallPrint({ label, text, printed, stats = [] }: CardFace): string {
  const facts = [...printed, ...stats]
    .filter(({ name }) => name?.label !== label)
    .filter(
      (stat) => isWorthShowing(stat) && !(text && stat.kind === 'flag' && printed.includes(stat)),
    )
    .map((stat) => (stat.kind === 'flag' ? stat.label : `${stat.label} ${valueInWords(stat)}`));
  return sentences(facts.length > 0 && `${facts.join(', ')}.`, text ?? false);
}

export function inWords(piece: CardFace): string {
  return `${piece.label}. ${smallPrint(piece)}`.trim();
}

function Fact({ stat }: { stat: Stat }): JSX.Element {
  return (
    <span>
      {stat.icon ? <Icon name={stat.icon} /> : stat.kind !== 'name' && stat.label}
      {stat.kind !== 'flag' && <b>{valueInWords(stat)}</b>}
    </span>
  );
}

/** Its first number goes in the corner, and its first name is its suit. */
function Face({ card }: { card: CardFace }): JSX.Element {
  const { label, text, printed, stats = [] } = card;
  const index =
    printed.find(({ name }) => name && name.label.length <= MAX_CORNER_LENGTH) ??
    printed.find(({ kind }) => kind === 'number');
  const suit = printed.find((stat) => stat !== index && stat.name)?.name;
  const known = SUITS.get(suit?.label.toLowerCase() ?? '');
  const suitIcon = suit?.icon ?? known?.icon;
  const icon = card.icon ?? suitIcon;
  const tone = card.colour ?? suit?.colour ?? known?.colour ?? toneOf(suit?.label ?? label);
  const facts = [...printed.filter(({ kind }) => kind !== 'flag' || !text), ...stats].filter(
    (stat) => stat !== index && isWorthShowing(stat) && !(suitIcon && stat.name === suit),
  );
  return (
    <span class="card-face" style={{ '--tone': darkened(tone) }}>
      <span class="art">{icon ? <Icon name={icon} /> : <b>{[...label][0]}</b>}</span>
      <span class={`index ${index ? '' : 'unnumbered'} ${suitIcon ? 'suited' : ''}`}>
        {index && valueInWords(index)}
        {icon ? <Icon name={suitIcon ?? icon} /> : !index && [...label][0]}
      </span>
      <span class={label.length > LONG_TITLE ? 'name long' : 'name'}>{label}</span>
      {(text || facts.length > 0) && (
        <span
          class={`small-print ${text ? 'worded' : ''} ${text && text.length > LONG_TEXT ? 'long' : ''}`}
        >
          {facts.length > 0 && (
            <span class="facts">
              {facts.map((stat) => (
                <Fact key={stat.key} stat={stat} />
              ))}
            </span>
          )}
          {text}
        </span>
      )}
    </span>
  );
}

/** It is as wide as its box. */
export function Card({ card }: { card: CardFace | null }): JSX.Element {
  return <span class="card-box">{card ? <Face card={card} /> : <span class="card-back" />}</span>;
}
