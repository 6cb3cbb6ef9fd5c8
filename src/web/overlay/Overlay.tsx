import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../kit/widgets/Button.tsx';
import { ScrollArea } from '../../kit/widgets/ScrollArea.tsx';
import { warn } from '../notices.tsx';
import type { LocalClient } from '../play/local-client.ts';
import { arrivingChanges, isOverlayOpen } from '../play/overlay-switch.ts';
import { useLoaded } from '../use-loaded.ts';
import { clicksPick, OverlayClient, TABS, tab } from './client.ts';
import { NameLists } from './fields.tsx';
import { keepFocusInOverlay } from './focus.ts';
import type { TabProps } from './parts.tsx';
import { ChangeTab } from './tabs/ChangeTab.tsx';
import { ContentTab } from './tabs/ContentTab.tsx';
import { CostTab } from './tabs/CostTab.tsx';
import { EventsTab } from './tabs/EventsTab.tsx';
import { InspectTab } from './tabs/InspectTab.tsx';
import { KeepTab } from './tabs/KeepTab.tsx';
import { LayersTab } from './tabs/LayersTab.tsx';
import { WhyTab } from './tabs/WhyTab.tsx';
import { useBoard } from './use-board.ts';
import './overlay.css';

const BODIES: Record<(typeof TABS)[number], FunctionComponent<TabProps>> = {
  Inspect: InspectTab,
  Layers: LayersTab,
  Why: WhyTab,
  Events: EventsTab,
  Change: ChangeTab,
  Content: ContentTab,
  Keep: KeepTab,
  Cost: CostTab,
};

keepFocusInOverlay();

function close(): void {
  isOverlayOpen.value = false;
}

function Controls({ overlay }: TabProps): JSX.Element {
  const seeAs = (value: string): unknown => overlay.seeAs(value === '' ? undefined : Number(value));
  const setPicks = (picks: boolean): void => {
    clicksPick.value = picks;
  };
  return (
    <div class="row">
      <label>
        <input
          type="checkbox"
          checked={clicksPick.value}
          onChange={(event) => setPicks(event.currentTarget.checked)}
        />{' '}
        Clicks on the board inspect
      </label>
      <select aria-label="See as" onChange={(event) => seeAs(event.currentTarget.value)}>
        <option value="">See all in the tabs</option>
        {overlay.seatNames.map((name, seat) => (
          <option key={seat} value={seat}>
            See as {name.replace(/^The /, 'the ')}
          </option>
        ))}
        <option value={-1}>See as a spectator</option>
      </select>
    </div>
  );
}

function Tools({ overlay }: TabProps): JSX.Element {
  const { client, draft } = overlay;
  const Body = BODIES[tab.value];
  const arriving = arrivingChanges.value;
  const refusal = overlay.refusal.value;
  const show = (name: (typeof TABS)[number]): void => {
    tab.value = name;
    overlay.refusal.value = undefined;
  };
  useBoard(overlay);
  useEffect(() => void draft.sync().catch(warn), [client.info.value.revision]);
  useEffect(() => {
    if (arriving === undefined) return;
    arrivingChanges.value = undefined;
    show('Content');
    draft.applyChanges(arriving).catch(warn);
  }, [arriving]);
  useEffect(() => () => void overlay.seeAs(undefined), []);
  return (
    <>
      <Controls overlay={overlay} />
      <nav aria-label="Tools">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab.value}
            onClick={() => show(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <ScrollArea key={tab.value} class="body">
        <Body overlay={overlay} />
      </ScrollArea>
      {/* Below, so that no field moves from under the pointer. */}
      {refusal && (
        <p class="refusal" role="alert">
          Refused: {refusal.text}
        </p>
      )}
      {useMemo(
        () => (
          <NameLists overlay={overlay} />
        ),
        [overlay],
      )}
    </>
  );
}

function Opened({ client }: { client: LocalClient }): JSX.Element {
  const { value: overlay, error } = useLoaded('', async () => {
    const service = await client.overlay();
    const made = new OverlayClient(client, service, await service.inspectAll());
    await made.draft.sync();
    return made;
  });
  return overlay ? <Tools overlay={overlay} /> : <p class="hint">{error ?? 'Opening…'}</p>;
}

/** One overlay for every game. It is fetched when it is first opened. */
export function Overlay({ client }: { client: LocalClient }): JSX.Element {
  // A slip of the finger must not cost a player their score.
  const [isAsking, setAsking] = useState(
    client.screen.keepsScores && client.scoredAs && !client.snapshot.peek().ending,
  );
  return (
    <aside class="overlay" aria-label="Designer's overlay">
      <header class="row">
        <h2>Designer's overlay</h2>
        <Button
          kind="quiet"
          icon="cancel"
          label="Close the overlay"
          shortcut="F2"
          onPress={close}
        />
      </header>
      {isAsking ? (
        <div class="body">
          <p>
            The overlay shows everything, so this game will be marked and stay out of the scores.
            {arrivingChanges.value && ' The changes in the file are made only if you look inside.'}
          </p>
          <p class="buttons">
            <Button icon="all-seeing-eye" onPress={() => setAsking(false)}>
              Look inside
            </Button>
            <Button kind="main" onPress={close}>
              Play on
            </Button>
          </p>
        </div>
      ) : (
        <Opened client={client} />
      )}
    </aside>
  );
}
