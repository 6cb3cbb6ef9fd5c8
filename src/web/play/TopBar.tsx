import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { GAME_CARDS } from '../../games/screens.ts';
import { useKeys } from '../../kit/keys.ts';
import { SPEEDS, type Speed, sound, speed } from '../../kit/settings.ts';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { capital } from '../../kit/words.ts';
import { downloadSave } from '../files.ts';
import { warn } from '../notices.tsx';
import { ChangesBadge } from '../pages/Changes.tsx';
import { verdictOf } from './EndScreen.tsx';
import type { LiveTable } from './live-table.ts';
import { isOverlayOpen } from './overlay-switch.ts';
import { Playback } from './Playback.tsx';

const USUAL_AID_KEYS = { undo: 'u', hint: 'h' };

interface Props {
  table: LiveTable;
  hasTimeBar: boolean;
  onHelp(): void;
  onResult(): void;
}

export function exportSave(table: LiveTable): void {
  table.session.exportSave().then((text) => downloadSave(table.address, text), warn);
}

function promptOf(table: LiveTable): string {
  const { view, seat, legal, ending } = table.snapshot.value;
  if (ending !== undefined) return verdictOf(table, ending.winners);
  const hint = table.hint.value;
  if (hint !== undefined) return `Hint: ${table.screen.describe(hint, view)}`;
  return table.screen.prompt(view, seat, legal.length > 0);
}

function Aids({ table }: { table: LiveTable }): JSX.Element {
  const canAct = table.canAct.value;
  const hint = table.hint.value;
  const onHint = (): void => (hint === undefined ? table.askForHint() : table.submit([hint]));
  const { undo, hint: hintKey } = table.screen.aidKeys ?? USUAL_AID_KEYS;
  const isCaseSensitive = table.screen.aidKeys !== undefined;
  const shown = (key: string): string => (isCaseSensitive ? key : key.toUpperCase());
  useKeys({ [hintKey]: onHint, ...(undo && { [undo]: () => table.undo() }) }, { isCaseSensitive });
  return (
    <>
      {undo && (
        <Button
          icon="anticlockwise-rotation"
          shortcut={shown(undo)}
          disabled={!table.snapshot.value.canUndo}
          onPress={() => table.undo()}
        >
          Undo
        </Button>
      )}
      <Button
        icon="light-bulb"
        kind={hint === undefined ? undefined : 'main'}
        shortcut={shown(hintKey)}
        disabled={!canAct}
        onPress={onHint}
      >
        {hint === undefined ? 'Hint' : 'Do it'}
      </Button>
    </>
  );
}

function SpeedSetting(): JSX.Element {
  const isByMouse = useRef(false);
  const onChange = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    speed.value = select.value as Speed;
    // Or the keys meant for the game would go on changing the speed.
    if (isByMouse.current) select.blur();
  };
  return (
    <select
      aria-label="Speed"
      title="Speed"
      value={speed.value}
      onChange={onChange}
      onPointerDown={() => {
        isByMouse.current = true;
      }}
      onBlur={() => {
        isByMouse.current = false;
      }}
    >
      {Object.keys(SPEEDS).map((name) => (
        <option key={name} value={name}>
          {capital(name)}
        </option>
      ))}
    </select>
  );
}

export function TopBar({ table, hasTimeBar, onHelp, onResult }: Props): JSX.Element {
  const { seat, ending, at } = table.snapshot.value;
  const isMuted = sound.value === 'off';
  const toggleSound = (): void => {
    sound.value = isMuted ? 'on' : 'off';
  };
  const { changes, tampering } = table.facts.value;
  const toggleOverlay = (): void => {
    isOverlayOpen.value = !isOverlayOpen.value;
  };
  useKeys({ '?': onHelp, m: toggleSound, F2: toggleOverlay, '`': toggleOverlay });
  return (
    <header class="bar">
      <LinkButton kind="quiet" icon="house" label="Home" href="#/" />
      <h1>{GAME_CARDS.get(table.address.game)?.title}</h1>
      <ChangesBadge changes={changes} />
      {tampering.length > 0 && (
        <span class="tampered" title="This game stays out of the scores">
          {capital(tampering.join(', '))}
        </span>
      )}
      <p
        class={`prompt seat-${seat}`}
        role="status"
        data-at={at}
        data-ready={table.canAct.value}
        data-hint={table.hint.value}
      >
        {promptOf(table)}
      </p>
      {ending && (
        <Button icon="laurels-trophy" onPress={onResult}>
          Result
        </Button>
      )}
      {table.hasHuman && !table.isReplay ? (
        <Aids table={table} />
      ) : (
        !hasTimeBar && <Playback table={table} />
      )}
      <SpeedSetting />
      <Button
        kind="quiet"
        icon={isMuted ? 'speaker-off' : 'speaker'}
        label={isMuted ? 'Unmute' : 'Mute'}
        shortcut="M"
        onPress={toggleSound}
      />
      <Button kind="quiet" icon="save" label="Export the game" onPress={() => exportSave(table)} />
      <Button
        kind="quiet"
        icon="gears"
        label="Designer's overlay"
        shortcut="F2"
        onPress={toggleOverlay}
      />
      <Button kind="quiet" icon="open-book" label="Help" shortcut="?" onPress={onHelp} />
    </header>
  );
}
