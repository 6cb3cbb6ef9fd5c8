import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HUMAN } from '../../../engine/snapshot.ts';
import type { Scalar } from '../../../engine/state/domain.ts';
import { playerName } from '../../../kit/widgets/Panel.tsx';
import type { ShortcutForm } from '../../../session/overlay/shortcuts.ts';
import { warn } from '../../notices.tsx';
import { picked, useDesk } from '../client.ts';
import { Act, nameOf, Section, type TabProps, ValueInput } from '../parts.tsx';
import { playOutInLab } from '../to-lab.ts';

type Param = ShortcutForm['params'][number];

function isTile({ range }: Param): boolean {
  return range.kind === 'name' && range.list === 'tiles';
}

function Tool({ bench, form: { label, params } }: TabProps & { form: ShortcutForm }): JSX.Element {
  const [chosen, setChosen] = useState<Record<string, Scalar>>({});
  const usual = (param: Param): Scalar => {
    const { among, range } = param;
    if (among) return (among.find(({ key }) => key === picked.value) ?? among[0])?.key ?? null;
    return range.kind === 'name' && !isTile(param)
      ? bench.catalogue.lists[range.list][0]
      : param.usual;
  };
  const values = Object.fromEntries(
    params.map((param) => [param.name, chosen[param.name] ?? usual(param)]),
  );
  const tiles = params.filter(isTile).map(({ name }) => name);
  const run = (given: Record<string, Scalar>): void => {
    bench.change(bench.desk.shortcut(label, given));
    setChosen(Object.fromEntries(Object.entries(chosen).filter(([name]) => !tiles.includes(name))));
  };
  const awaited = tiles.find((name) => values[name] === null) ?? tiles.at(-1);
  useLayoutEffect(() => {
    if (awaited === undefined) return undefined;
    bench.aim.value = (tile) => {
      const clicked = { [awaited]: bench.catalogue.lists.tiles[tile] };
      if (awaited === tiles.at(-1)) run({ ...values, ...clicked });
      else setChosen({ ...chosen, ...clicked });
    };
    return () => {
      bench.aim.value = undefined;
    };
  }, [JSON.stringify(values)]);
  return (
    <fieldset class="tool">
      <legend>{label}</legend>
      {params.map(({ name, range, among }) => {
        const set = (value: Scalar): void => setChosen({ ...chosen, [name]: value });
        return (
          <div key={name} class="row">
            <span>{name}</span>
            {among ? (
              <select
                aria-label={name}
                value={String(values[name])}
                onChange={(event) => set(event.currentTarget.value)}
              >
                {among.map((link) => (
                  <option key={link.key} value={link.key}>
                    {nameOf(link)}
                  </option>
                ))}
              </select>
            ) : (
              <ValueInput
                key={values[name]}
                bench={bench}
                label={name}
                range={range}
                value={values[name]}
                onChange={set}
              />
            )}
          </div>
        );
      })}
      <div class="row">
        <span class="hint">{awaited && `Click the board for "${awaited}".`}</span>
        <Act onPress={() => run(values)}>Do it</Act>
      </div>
    </fieldset>
  );
}

function Rolls({ bench, waiting }: TabProps & { waiting: readonly number[] }): JSX.Element {
  const [typed, setTyped] = useState('');
  const force = async (): Promise<void> => {
    if (await bench.change(bench.desk.forceRolls(typed))) setTyped('');
  };
  const clear = (): unknown =>
    bench.change(
      bench.desk.edit({ note: 'Drop the forced rolls', fields: { script: [[0, waiting.length]] } }),
    );
  return (
    <Section title="Force the next rolls">
      <div class="row">
        <input
          class="wide"
          aria-label="Next rolls"
          placeholder="Such as 6 6 1; any die takes the next one"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && force()}
        />
        <Act onPress={force}>Force</Act>
      </div>
      {waiting.length > 0 && (
        <div class="row">
          <span>Waiting: {waiting.join(', ')}</span>
          <Act onPress={clear}>Drop them</Act>
        </div>
      )}
    </Section>
  );
}

export function ChangeTab({ bench }: TabProps): JSX.Element | null {
  const [open, setOpen] = useState('');
  const forms = useDesk(bench, '', (desk) => desk.forms());
  if (forms === undefined) return null;
  const { players, screen } = bench.client;
  const form = forms.shortcuts.find(({ label }) => label === open);
  return (
    <>
      <Section title="Shortcuts">
        <p class="links">
          {forms.shortcuts.map(({ label }) => (
            <button
              key={label}
              type="button"
              class="act"
              aria-pressed={label === open}
              onClick={() => setOpen(label === open ? '' : label)}
            >
              {label}
            </button>
          ))}
        </p>
        {form && <Tool key={form.label} bench={bench} form={form} />}
      </Section>
      <Rolls bench={bench} waiting={forms.forcedRolls} />
      <Section title="What usually happens from here?">
        <Act onPress={() => playOutInLab(bench).catch(warn)}>Play this position out in the Lab</Act>
      </Section>
      <Section title="Seats">
        {players.map((player, seat) => (
          <label key={screen.seatNames[seat]} class="row">
            <span>{screen.seatNames[seat]} is played by</span>
            <select
              value={player}
              onChange={(event) =>
                bench.change(bench.desk.seat(players.with(seat, event.currentTarget.value)))
              }
            >
              {[HUMAN, ...bench.catalogue.bots].map((kind) => (
                <option key={kind} value={kind}>
                  {playerName(kind)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </Section>
      <p class="hint">
        Any single field can be changed under Inspect. To take an edit back, step back and branch.
      </p>
    </>
  );
}
