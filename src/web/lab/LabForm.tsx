import type { JSX } from 'preact';
import { RANDOM } from '../../engine/options.ts';
import { Button, FileButton } from '../../kit/widgets/Button.tsx';
import { DEFAULT_BOT } from '../../lab/defaults.ts';
import { GAME_CARDS } from '../../project/screens.ts';
import { addressOf, linkTo } from '../../session/address.ts';
import { download } from '../files.ts';
import { warn } from '../notices.tsx';
import { goTo } from '../router.ts';
import { simulation } from '../simulation.ts';
import { changeAddress, type FormProps, SelectField, TextField } from './fields.tsx';
import { changeSettings, MODES, type Mode, type Settings, settingsOf } from './settings.ts';
import { usePlace } from './use-place.ts';
import { VariantFields } from './VariantFields.tsx';

function TuningFields({ address: { game }, offer }: FormProps): JSX.Element {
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

function Seats({ address, offer: { seats, kinds } }: FormProps): JSX.Element {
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

function OptionList({ address, offer }: FormProps): JSX.Element {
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

function StartPosition({ address: { game } }: FormProps): JSX.Element {
  const { from, moves } = settingsOf(game);
  const whyNot = from ? undefined : 'No position has been loaded.';
  const load = (file: File): unknown =>
    simulation()
      .read(file)
      .then((source) => changeSettings(game, { from: source, undoing: [] }), warn);
  return (
    <details open={from !== undefined || moves !== '' || undefined}>
      <summary>From a position{from && `: ${from.name}`}</summary>
      <div class="buttons">
        <FileButton onFile={load}>Save or scenario</FileButton>
        <Button
          icon="save"
          label="Save the position"
          whyNot={whyNot}
          onPress={() => from && download(from.name, from.text)}
        />
        <Button whyNot={whyNot} onPress={() => changeSettings(game, { from: undefined })}>
          Drop it
        </Button>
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

export function LabForm(props: FormProps): JSX.Element {
  const { address, offer } = props;
  const { game } = address;
  const { mode, games, check, by, from } = settingsOf(game);
  const set = (parts: Partial<Settings>): void => changeSettings(game, parts);
  return (
    <section
      ref={usePlace('form', undefined)}
      class="form parchment scrolls"
      aria-label="What to run"
    >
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
      <VariantFields {...props} />
      <Seats {...props} />
      {from === undefined && <OptionList {...props} />}
      <StartPosition {...props} />
    </section>
  );
}
