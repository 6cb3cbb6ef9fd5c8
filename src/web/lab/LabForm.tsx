import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RANDOM } from '../../engine/options.ts';
import { GAME_CARDS } from '../../games/screens.ts';
import { Button, FileButton } from '../../kit/widgets/Button.tsx';
import { DEFAULT_BOT } from '../../lab/defaults.ts';
import { type Address, addressOf, linkTo } from '../../session/address.ts';
import type { LabFormData } from '../../worker/service.ts';
import { download } from '../files.ts';
import { keepVariant } from '../kept-changes.ts';
import { warn } from '../notices.tsx';
import { goTo, redirect } from '../router.ts';
import { simulation } from '../simulation.ts';
import { SelectField, TextField } from './fields.tsx';
import { changeSettings, MODES, type Mode, type Settings, settingsOf } from './settings.ts';
import { baseNamed, type Variant, variantNamed } from './variants.ts';

interface Props {
  address: Address;
  offer: LabFormData;
  variants: readonly Variant[];
}

function changeAddress(address: Address, parts: Partial<Address>): void {
  redirect(linkTo('lab', { ...address, ...parts }));
}

function Variants({ address, variants }: Props): JSX.Element {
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
        <Button
          whyNot={name.trim() === '' ? 'Give it a name first.' : undefined}
          onPress={() => keepVariant(game, name.trim(), sets)}
        >
          {sets.length > 0 ? 'Keep' : 'Forget'}
        </Button>
      </div>
    </fieldset>
  );
}

function TuningFields({ address: { game }, offer }: Props): JSX.Element {
  const { path, range, figure, goal } = settingsOf(game);
  const choosePath = (typed: string): void => {
    const current = offer.numbers[typed];
    const ends =
      typeof current === 'number'
        ? [Math.ceil(current / 2), Math.max(current + 1, Math.ceil(current * 1.5))].sort(
            (a, b) => a - b,
          )
        : undefined;
    changeSettings(game, { path: typed, range: ends?.join('..') ?? range });
  };
  return (
    <fieldset>
      <legend>What to tune</legend>
      <TextField
        label="Number"
        hint="Its path"
        value={path}
        suggestions={Object.keys(offer.numbers)}
        onChange={choosePath}
      />
      <TextField
        label="Range"
        hint="20..40, or 20..40:5"
        value={range}
        onChange={(typed) => changeSettings(game, { range: typed })}
      />
      <TextField
        label="Figure"
        hint="Its owner's wins"
        value={figure}
        suggestions={offer.figures}
        onChange={(typed) => changeSettings(game, { figure: typed })}
      />
      <TextField
        label="Goal"
        hint="None: sweep it"
        value={goal}
        onChange={(typed) => changeSettings(game, { goal: typed })}
      />
    </fieldset>
  );
}

function Seats({ address, offer: { seats, kinds } }: Props): JSX.Element {
  const bots =
    address.players.length > 0 ? address.players : Array<string>(seats.default).fill(DEFAULT_BOT);
  const choices = kinds.map((kind) => [kind, kind] as const);
  const counts = Array.from(
    { length: seats.max - seats.min + 1 },
    (_, more) => `${seats.min + more}`,
  );
  const resize = (count: string): void =>
    changeAddress(address, {
      players: Array.from({ length: Number(count) }, (_, seat) => bots[seat] ?? DEFAULT_BOT),
    });
  return (
    <fieldset>
      <legend>Bots, which take turns in the seats</legend>
      {counts.length > 1 && (
        <SelectField
          label="Seats"
          value={`${bots.length}`}
          choices={counts.map((count) => [count, count])}
          onChange={resize}
        />
      )}
      {bots.map((bot, index) => (
        <SelectField
          key={index}
          label={`Bot ${index + 1}`}
          value={bot}
          choices={choices}
          onChange={(chosen) => changeAddress(address, { players: bots.with(index, chosen) })}
        />
      ))}
    </fieldset>
  );
}

function OptionList({ address, offer }: Props): JSX.Element {
  const set = (name: string, value: string): void => {
    const { [name]: _, ...others } = address.options;
    changeAddress(address, { options: value === '' ? others : { ...others, [name]: value } });
  };
  return (
    <details open={Object.keys(address.options).length > 0 || undefined}>
      <summary>Options and rule switches</summary>
      {Object.entries(offer.specs).map(([name, spec]) => {
        const defaultValue = spec.inSoak ?? spec.default;
        const field = {
          key: name,
          label: spec.label,
          value: address.options[name] ?? '',
          onChange: (value: string) => set(name, value),
        };
        const hint = defaultValue === RANDOM ? 'Varies' : `Usual: ${defaultValue}`;
        if (spec.kind !== 'choice') return <TextField {...field} key={name} hint={hint} />;
        return (
          <SelectField
            {...field}
            key={name}
            choices={[['', hint], ...spec.choices.map(({ id, label }) => [id, label] as const)]}
          />
        );
      })}
    </details>
  );
}

function StartPosition({ address: { game } }: Props): JSX.Element {
  const { from, moves } = settingsOf(game);
  const load = (file: File): unknown =>
    simulation()
      .read(file)
      .then((source) => changeSettings(game, { from: source, undoing: [] }), warn);
  return (
    <details open={from !== undefined || moves !== '' || undefined}>
      <summary>From a position{from && `: ${from.name}`}</summary>
      <div class="buttons">
        <FileButton onFile={load}>Save or scenario</FileButton>
        {from && (
          <Button
            icon="save"
            label="Save the position"
            onPress={() => download(from.name, from.text)}
          />
        )}
        {from && <Button onPress={() => changeSettings(game, { from: undefined })}>Drop it</Button>}
      </div>
      <TextField
        label="Stop after"
        hint="So many commands"
        value={moves}
        onChange={(typed) => changeSettings(game, { moves: typed })}
      />
    </details>
  );
}

export function LabForm(props: Props): JSX.Element {
  const { address, offer } = props;
  const { game } = address;
  const { mode, games, check, by, from } = settingsOf(game);
  const set = (parts: Partial<Settings>): void => changeSettings(game, parts);
  return (
    <>
      <SelectField
        label="Game"
        value={game}
        choices={[...GAME_CARDS].map(([id, { title }]) => [id, title])}
        onChange={(id) => goTo(linkTo('lab', addressOf(id)))}
      />
      <fieldset class="chips" aria-label="What to do">
        {Object.entries(MODES).map(([id, label]) => (
          <label key={id} class="chip">
            <input
              type="radio"
              name="mode"
              checked={id === mode}
              onChange={() => set({ mode: id as Mode })}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <TextField
        label={mode === 'tune' ? 'Games a value' : 'Games'}
        value={games}
        onChange={(typed) => set({ games: typed })}
      />
      <TextField
        label="Seed"
        value={address.seed}
        onChange={(seed) => seed !== '' && changeAddress(address, { seed })}
      />
      {mode === 'soak' && from === undefined && (
        <SelectField
          label="Split by"
          value={by}
          choices={[
            ['', 'Nothing'],
            ...Object.entries(offer.specs).map(([name, { label }]) => [name, label] as const),
          ]}
          onChange={(chosen) => set({ by: chosen })}
        />
      )}
      <label>
        <input
          type="checkbox"
          checked={check}
          onChange={(event) => set({ check: event.currentTarget.checked })}
        />{' '}
        Check the engine's promises (slower)
      </label>
      {mode === 'tune' && <TuningFields {...props} />}
      <Variants {...props} />
      <Seats {...props} />
      {from === undefined && <OptionList {...props} />}
      <StartPosition {...props} />
    </>
  );
}
