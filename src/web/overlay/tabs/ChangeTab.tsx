import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { HUMAN } from '../../../engine/snapshot.ts';
import type { Scalar } from '../../../engine/state/domain.ts';
import { capitalize } from '../../../engine/util/words.ts';
import { playerName } from '../../../kit/widgets/Panel.tsx';
import type { ShortcutForm } from '../../../session/overlay/shortcuts.ts';
import { warn } from '../../notices.tsx';
import { picked, useOverlayQuery } from '../client.ts';
import { useLine, ValueInput } from '../fields.tsx';
import { ActionButton, nameOf, Section, type TabProps } from '../parts.tsx';
import { playOutInLab } from '../to-lab.ts';

type Param = ShortcutForm['params'][number];

/** The label of the shortcut on show, and what has been chosen in it. A branch comes back to them. */
const opened = signal({ game: '', label: '', chosen: {} as Record<string, Scalar> });

function isTile({ range }: Param): boolean {
  return range.kind === 'name' && range.list === 'tiles';
}

function ShortcutRow({
  overlay,
  form: { label, params },
}: TabProps & { form: ShortcutForm }): JSX.Element {
  const { chosen } = opened.value;
  const setChosen = (next: typeof chosen): void => {
    opened.value = { ...opened.value, chosen: next };
  };
  const defaultValue = (param: Param): Scalar => {
    const { among, range } = param;
    if (among) return (among.find(({ key }) => key === picked.value) ?? among[0])?.key ?? null;
    return range.kind === 'name' && !isTile(param)
      ? overlay.catalogue.lists[range.list][0]
      : param.default;
  };
  const values = Object.fromEntries(
    params.map((param) => [param.name, chosen[param.name] ?? defaultValue(param)]),
  );
  const tiles = params.filter(isTile).map(({ name }) => name);
  const run = (given: Record<string, Scalar>): void => {
    overlay.change(overlay.service.shortcut(label, given));
    setChosen(Object.fromEntries(Object.entries(chosen).filter(([name]) => !tiles.includes(name))));
  };
  const awaited = tiles.find((name) => values[name] === null) ?? tiles.at(-1);
  useLayoutEffect(() => {
    if (awaited === undefined) return undefined;
    overlay.aim.value = (tile) => {
      const clicked = { [awaited]: overlay.catalogue.lists.tiles[tile] };
      if (awaited === tiles.at(-1)) run({ ...values, ...clicked });
      else setChosen({ ...chosen, ...clicked });
    };
    return () => {
      overlay.aim.value = undefined;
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
                overlay={overlay}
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
        <ActionButton onPress={() => run(values)}>Do it</ActionButton>
      </div>
    </fieldset>
  );
}

function Rolls({ overlay, waiting }: TabProps & { waiting: readonly number[] }): JSX.Element {
  const { typed, setTyped, enter } = useLine(overlay);
  const force = (): unknown => enter((text) => overlay.service.forceRolls(text));
  const clear = (): unknown =>
    overlay.change(
      overlay.service.edit({
        note: 'Drop the forced rolls',
        fields: { script: [[0, waiting.length]] },
      }),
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
        <ActionButton onPress={force}>Force</ActionButton>
      </div>
      {waiting.length > 0 && (
        <div class="row">
          <span>Waiting: {waiting.join(', ')}</span>
          <ActionButton onPress={clear}>Drop them</ActionButton>
        </div>
      )}
    </Section>
  );
}

/** Buttons, since a menu would hand the seat to each bot that the arrow keys passed over. */
function Seats({ overlay }: TabProps): JSX.Element {
  const { players } = overlay.client;
  const { seatNames } = overlay;
  return (
    <Section title="Seats">
      {players.map((player, seat) => (
        <div key={seat}>
          {seatNames[seat]} is played by
          <p class="links">
            {[HUMAN, ...overlay.catalogue.bots].map((kind) => (
              <ActionButton
                key={kind}
                label={`${seatNames[seat]}: ${playerName(kind)}`}
                isChosen={kind === player}
                onPress={() =>
                  kind === player || overlay.change(overlay.service.seat(players.with(seat, kind)))
                }
              >
                {capitalize(kind)}
              </ActionButton>
            ))}
          </p>
        </div>
      ))}
    </Section>
  );
}

export function ChangeTab({ overlay }: TabProps): JSX.Element | null {
  const { game } = overlay.client.address;
  const open = opened.value.game === game && opened.value.label;
  const toggle = (label: string): void => {
    opened.value = { game, label: label === open ? '' : label, chosen: {} };
  };
  const forms = useOverlayQuery(overlay, '', (service) => service.forms());
  if (forms === undefined) return null;
  const { ending } = overlay.client.snapshot.value;
  const form = forms.shortcuts.find(({ label }) => label === open);
  return (
    <>
      <Section title="Shortcuts">
        <p class="links">
          {forms.shortcuts.map(({ label }) => (
            <ActionButton key={label} isChosen={label === open} onPress={() => toggle(label)}>
              {label}
            </ActionButton>
          ))}
        </p>
        {form && <ShortcutRow key={form.label} overlay={overlay} form={form} />}
      </Section>
      <Rolls overlay={overlay} waiting={forms.forcedRolls} />
      <Section title="What usually happens from here?">
        <ActionButton
          whyNot={ending && 'The game is over here. Step back first.'}
          onPress={() => playOutInLab(overlay).catch(warn)}
        >
          Play this position out in the Lab
        </ActionButton>
      </Section>
      <Seats overlay={overlay} />
      <p class="hint">
        Any single field can be changed under Inspect. To take an edit back, step back and branch.
      </p>
    </>
  );
}
