import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Choice, type OptionSpec, RANDOM } from '../../engine/options.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { Card } from '../../kit/widgets/Card.tsx';
import { Icon } from '../../kit/widgets/Icon.tsx';

interface Props<Spec = OptionSpec> {
  spec: Spec;
  value: string;
  onChange(value: string): void;
}

type SpecOf<Kind> = Extract<OptionSpec, { kind: Kind }>;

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
}: Props<{ label: string; choices: readonly Choice[] }> & { isInline?: boolean }): JSX.Element {
  const note = spec.choices.find(({ id }) => id === value)?.notes?.[0];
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
      {note && <p class="note">{note}</p>}
    </Field>
  );
}

function Picks({ spec, value, onChange }: Props<SpecOf<'picks'>>): JSX.Element {
  const [attended, setAttended] = useState<Choice>();
  const picked = value === RANDOM ? [] : value.split(',');
  const change = (picks: readonly string[]): void => onChange(picks.join(',') || RANDOM);
  return (
    <Field label={spec.label}>
      <div class="chips picked">
        {picked.length === 0 && (
          <span class="note">Drawn at random. Click cards to pick your own.</span>
        )}
        {picked.map((id, place) => {
          const choice = spec.choices.find((each) => each.id === id);
          return (
            <Button
              key={place}
              icon={choice?.icon}
              label={`Remove ${choice?.label ?? id}`}
              onPress={() => change(picked.toSpliced(place, 1))}
            >
              {choice?.label ?? id} ×
            </Button>
          );
        })}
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

export function OptionField({ spec, value, onChange }: Props): JSX.Element {
  if (spec.kind === 'choice') return <Choices spec={spec} value={value} onChange={onChange} />;
  if (spec.kind === 'picks') return <Picks spec={spec} value={value} onChange={onChange} />;
  return (
    <label class="field number">
      {spec.label}
      <input
        type="number"
        min={spec.min}
        max={spec.max}
        defaultValue={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
