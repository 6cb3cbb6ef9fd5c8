import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { type Address, linkTo } from '../../session/address.ts';
import type { LabFormData } from '../../worker/service.ts';
import { redirect } from '../router.ts';
import type { Variant } from './variants.ts';

/** What each part of the form is given. */
export interface FormProps {
  address: Address;
  offer: LabFormData;
  variants: readonly Variant[];
}

export function changeAddress(address: Address, parts: Partial<Address>): void {
  redirect(linkTo('lab', { ...address, ...parts }));
}

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SelectField({
  label,
  value,
  onChange,
  choices,
}: Props & { choices: readonly (readonly [value: string, label: string])[] }): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TextField({
  label,
  value,
  onChange,
  hint,
  suggestions,
}: Props & { hint?: string; suggestions?: readonly string[] }): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        value={value}
        placeholder={hint}
        spellcheck={false}
        list={suggestions && `${id}-list`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </div>
  );
}
