import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type OptionChoice, type OptionSpec, RANDOM } from '../../engine/options.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { Card } from '../../kit/widgets/Card.tsx';
import { Icon } from '../../kit/widgets/Icon.tsx';

interface Props<Spec = OptionSpec> {
  spec: Spec;
  value: string;
  /** What the value comes to in this match. */
  note?: string;
  /** Why the value cannot be used. */
  problem?: string;
  onChange(value: string): void;
}

type SpecOf<Kind> = Extract<OptionSpec, { kind: Kind }>;

function Note({ note, problem }: Pick<Props, 'note' | 'problem'>): JSX.Element | null {
  const text = problem ?? note;
  return text ? <p class={problem ? 'note wrong' : 'note'}>{text}</p> : null;
}

function Field({
  label,
  isInline,
  children,
}: {
  label: string;
  isInline?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class={`field ${isInline ? 'inline' : ''}`}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

export function Choices({
  spec,
  value,
  onChange,
  isInline,
  note = spec.choices.find(({ id }) => id === value)?.notes?.[0],
  problem,
}: Props<{ label: string; choices: readonly OptionChoice[] }> & {
  isInline?: boolean;
}): JSX.Element {
  return (
    <Field label={spec.label} isInline={isInline}>
      <div class="chips">
        {spec.choices.map(({ id, label, icon }) => (
          <label key={id} class="chip">
            <input
              type="radio"
              name={spec.label}
              checked={id === value}
              onChange={() => onChange(id)}
            />
            {icon && <Icon name={icon} />}
            {label}
          </label>
        ))}
      </div>
      <Note note={note} problem={problem} />
    </Field>
  );
}

function Picks({ spec, value, note, problem, onChange }: Props<SpecOf<'picks'>>): JSX.Element {
  const [attended, setAttended] = useState<OptionChoice>();
  const picked = value === RANDOM ? [] : value.split(',');
  const change = (picks: readonly string[]): void => onChange(picks.join(',') || RANDOM);
  const row = useRef<HTMLDivElement>(null);
  const remove = (place: number): void => {
    // The row's last button goes, and the keyboard's focus must not go with it.
    if (place === picked.length - 1) row.current?.focus();
    change(picked.toSpliced(place, 1));
  };
  return (
    <Field label={spec.label}>
      <div class="chips picked" ref={row} tabIndex={-1}>
        {picked.map((id, place) => {
          const choice = spec.choices.find((each) => each.id === id);
          return (
            <Button
              key={place}
              icon={choice?.icon}
              label={`Remove ${choice?.label ?? id}`}
              onPress={() => remove(place)}
            >
              {choice?.label ?? id} ×
            </Button>
          );
        })}
        <Note
          note={
            picked.length === 0
              ? `${note ?? 'Drawn at random.'} Click cards to pick your own.`
              : note
          }
          problem={problem}
        />
      </div>
      <div class="deck">
        {spec.choices.map((choice) => (
          <Card
            key={choice.id}
            title={choice.label}
            icon={choice.icon ?? ''}
            whyNot={
              picked.length >= spec.max
                ? `No more than ${spec.max}. Take one out first.`
                : spec.isDistinct && picked.includes(choice.id)
                  ? 'That one is taken.'
                  : undefined
            }
            repeats
            onPress={() => change([...picked, choice.id])}
            onHighlight={(isHighlighted) => setAttended(isHighlighted ? choice : undefined)}
          >
            {choice.notes?.[0]}
          </Card>
        ))}
      </div>
      <p class="note reserved">{attended?.notes?.[1]}</p>
    </Field>
  );
}

function NumberField({
  spec,
  value,
  note,
  problem,
  onChange,
}: Props<SpecOf<'number'>>): JSX.Element {
  /** Half a number must stay as it is typed. Once the field is left, it shows what is in force. */
  const [typed, setTyped] = useState<string>();
  return (
    <div class="field">
      <label class="field number">
        {spec.label}
        <input
          type="number"
          min={spec.min}
          max={spec.max}
          value={typed ?? value}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget: input }) => {
            setTyped(input.value);
            onChange(input.value);
          }}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      <Note note={note} problem={problem} />
    </div>
  );
}

export function OptionField({ spec, ...rest }: Props): JSX.Element {
  if (spec.kind === 'choice') return <Choices spec={spec} {...rest} />;
  if (spec.kind === 'picks') return <Picks spec={spec} {...rest} />;
  return <NumberField spec={spec} {...rest} />;
}
