import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { notify } from '../../kit/remark.ts';
import { Button, FileButton } from '../../kit/widgets/Button.tsx';
import { keepVariant, keptVariants } from '../kept-changes.ts';
import { warn } from '../notices.tsx';
import { simulation } from '../simulation.ts';
import { changeAddress, type FormProps, SelectField } from './fields.tsx';
import { changeSettings, settingsOf } from './settings.ts';
import { baseNamed, variantNamed } from './variants.ts';

/** The content of each side. */
export function VariantFields({ address, variants }: FormProps): JSX.Element {
  const [name, setName] = useState('');
  const { game } = address;
  const { mode, base, variant } = settingsOf(game);
  const { sets } = variantNamed(variants, variant);
  const choices = variants.map((each) => [each.name, each.name] as const);
  const setSets = (changed: readonly string[]): void => {
    changeSettings(game, { variant: '' });
    changeAddress(address, { sets: changed });
  };
  const typeSets = (text: string): void =>
    setSets(
      text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    );
  const load = (file: File): unknown =>
    simulation()
      .addChanges({ ...address, sets }, file)
      .then(setSets, warn);
  const keptAs = name.trim();
  const isForgetting = sets.length === 0 && Object.hasOwn(keptVariants(game), keptAs);
  const whyNotKept =
    keptAs === ''
      ? 'Give the changes a name first.'
      : sets.length > 0 || isForgetting
        ? undefined
        : 'There are no changes to keep.';
  const keep = (): void => {
    keepVariant(game, keptAs, sets);
    notify(`“${keptAs}” is ${isForgetting ? 'forgotten' : 'kept, and is in the list above'}.`);
  };
  return (
    <fieldset>
      <legend>Content</legend>
      {mode === 'compare' && (
        <SelectField
          label="Base"
          value={baseNamed(variants, base).name}
          choices={choices}
          onChange={(chosen) => changeSettings(game, { base: chosen })}
        />
      )}
      <SelectField
        label={mode === 'compare' ? 'Against' : 'Variant'}
        value={variantNamed(variants, variant).name}
        choices={choices}
        onChange={(chosen) => changeSettings(game, { variant: chosen })}
      />
      <textarea
        key={sets.join()}
        aria-label="Changes, one a line"
        placeholder="Changes, one a line: path=value"
        spellcheck={false}
        defaultValue={sets.join('\n')}
        onChange={(event) => typeSets(event.currentTarget.value)}
      />
      <div class="buttons">
        <FileButton onFile={load}>Load</FileButton>
        <input
          aria-label="Name for these changes"
          placeholder="A name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button whyNot={whyNotKept} onPress={keep}>
          {isForgetting ? 'Forget' : 'Keep'}
        </Button>
      </div>
    </fieldset>
  );
}
