import type { JSX } from 'preact';
import type { Snapshot } from '../../engine/snapshot.ts';
import { capitalize } from '../../engine/util/words.ts';
import { useKeys } from '../../kit/input/keys.ts';
import { SPEEDS, type Speed, sound, speed } from '../../kit/settings.ts';
import { Button, LinkButton, press } from '../../kit/widgets/Button.tsx';
import { Menu } from '../../kit/widgets/Menu.tsx';
import { GAME_CARDS } from '../../project/screens.ts';
import { downloadSave } from '../files.ts';
import { warn } from '../notices.tsx';
import { ChangesBadge } from '../pages/Changes.tsx';
import { verdictOf } from './EndScreen.tsx';
import type { LocalClient } from './local-client.ts';
import { isOverlayOpen, OVERLAY_KEYS } from './overlay-switch.ts';
import { Playback } from './Playback.tsx';

const DEFAULT_AID_KEYS = { undo: 'u', hint: 'h' };

interface Props {
  client: LocalClient;
  hasTimeBar: boolean;
  onHelp(): void;
  onResult(): void;
}

export function exportSave(client: LocalClient): void {
  client.controls.exportSave().then((text) => downloadSave(client.address, text), warn);
}

function promptOf(client: LocalClient): string {
  const snapshot = client.snapshot.value;
  const { view, ending } = snapshot;
  if (ending !== undefined) return verdictOf(client, ending.winners);
  const hint = client.hint.value;
  if (hint !== undefined) return `Hint: ${client.screen.describe(hint, view)}`;
  // While a move is shown everybody is to watch, so nobody is asked to take the screen.
  const isWatched = client.isAnimating.value && snapshot.cards === 'covered';
  return client.screen.prompt(isWatched ? { ...snapshot, cards: undefined } : snapshot);
}

function whyNoUndo({ canUndo, at }: Snapshot): string | undefined {
  if (canUndo) return undefined;
  return at === 0
    ? 'Nothing has been played yet.'
    : 'A move cannot be undone once dice are rolled, something hidden is seen, or another seat has acted.';
}

function UndoAndHint({ client }: { client: LocalClient }): JSX.Element {
  const snapshot = client.snapshot.value;
  const hinted = client.hint.value;
  const undo = { onPress: () => client.undo(), whyNot: whyNoUndo(snapshot) };
  const hint = {
    onPress: () => (hinted === undefined ? client.askForHint() : client.submit([hinted])),
    whyNot:
      snapshot.cards === 'covered'
        ? 'Show your cards first, since a hint could give one away.'
        : client.whyNot.value,
  };
  const keys = client.screen.aidKeys ?? DEFAULT_AID_KEYS;
  const isCaseSensitive = client.screen.aidKeys !== undefined;
  const shown = (key: string): string => (isCaseSensitive ? key : key.toUpperCase());
  useKeys(
    { [keys.hint]: () => press(hint), ...(keys.undo && { [keys.undo]: () => press(undo) }) },
    { isCaseSensitive, keepsFocus: true },
  );
  return (
    <>
      {keys.undo && (
        <Button icon="anticlockwise-rotation" shortcut={shown(keys.undo)} {...undo}>
          Undo
        </Button>
      )}
      <Button
        icon="light-bulb"
        kind={hinted === undefined ? undefined : 'main'}
        shortcut={shown(keys.hint)}
        {...hint}
      >
        {hinted === undefined ? 'Hint' : 'Do it'}
      </Button>
    </>
  );
}

/** In hot-seat, a person's secrets are on the screen only when they ask. */
function CardCover({ client }: { client: LocalClient }): JSX.Element {
  const { cards, currentSeat } = client.snapshot.value;
  const isCovered = cards === 'covered';
  const toggle = (): void => client.setCards(isCovered ? 'uncovered' : 'covered');
  useKeys({ v: toggle }, { keepsFocus: true });
  return (
    <Button icon="all-seeing-eye" shortcut="V" onPress={toggle}>
      {client.nameOf(currentSeat)}: {isCovered ? 'Show' : 'Hide'} my cards
    </Button>
  );
}

function SpeedSetting(): JSX.Element {
  const choose = (name: string): void => {
    speed.value = name as Speed;
  };
  return (
    <Menu label="Speed" value={speed.value} onChoose={choose}>
      {Object.keys(SPEEDS).map((name) => (
        <option key={name} value={name}>
          {capitalize(name)}
        </option>
      ))}
    </Menu>
  );
}

export function TopBar({ client, hasTimeBar, onHelp, onResult }: Props): JSX.Element {
  const { currentSeat, ending, at, cards } = client.snapshot.value;
  const isMuted = sound.value === 'off';
  const toggleSound = (): void => {
    sound.value = isMuted ? 'on' : 'off';
  };
  const { changes, tampering } = client.info.value;
  const toggleOverlay = (): void => {
    isOverlayOpen.value = !isOverlayOpen.value;
  };
  useKeys(
    {
      '?': onHelp,
      m: toggleSound,
      ...Object.fromEntries(OVERLAY_KEYS.map((key) => [key, toggleOverlay])),
    },
    { keepsFocus: true },
  );
  return (
    <header class="bar">
      <LinkButton kind="quiet" icon="house" label="Home" href="#/" />
      <h1>{GAME_CARDS.get(client.address.game)?.title}</h1>
      <ChangesBadge changes={changes} />
      {tampering.length > 0 && (
        <span class="tampered" data-tip="This game stays out of the scores">
          {capitalize(tampering.join(', '))}
        </span>
      )}
      <p
        class={`prompt seat-${currentSeat}`}
        role="status"
        data-at={at}
        data-ready={client.canAct.value && !client.isSending.value}
        data-hint={client.hint.value}
      >
        {promptOf(client)}
      </p>
      {ending && (
        <Button icon="laurels-trophy" onPress={onResult}>
          Result
        </Button>
      )}
      {cards && <CardCover client={client} />}
      {client.hasHuman && !client.isReplay ? (
        <UndoAndHint client={client} />
      ) : (
        !hasTimeBar && <Playback client={client} />
      )}
      <SpeedSetting />
      <Button
        kind="quiet"
        icon={isMuted ? 'speaker-off' : 'speaker'}
        label={isMuted ? 'Unmute' : 'Mute'}
        shortcut="M"
        onPress={toggleSound}
      />
      <Button kind="quiet" icon="save" label="Export the game" onPress={() => exportSave(client)} />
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
