// The development server loads the page again when a file is saved. This takes the match up where it was.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../engine/util/words.ts';
import { notify } from '../../kit/remark.ts';
import { storedSetting } from '../../kit/settings.ts';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { type Address, keyOf, linkTo } from '../../session/address.ts';
import type { Reload } from '../../worker/service.ts';
import { warn } from '../notices.tsx';
import { picked, shownLayers, tab } from '../overlay/client.ts';
import { isOverlayOpen } from '../play/overlay-switch.ts';
import { goTo } from '../router.ts';
import { simulation } from '../simulation.ts';
import { useLoaded } from '../use-loaded.ts';
import { StoredExport } from './StoredExport.tsx';
import { TroublePage } from './TroublePage.tsx';

const EDITED_AT = document.querySelector<HTMLMetaElement>('meta[name=edited-at]')?.content;

const ofThisTab = (name: string) => storedSetting<string>(name, '{}', () => true, 'sessionStorage');
/** The match that was last open, and when the files that it ran on had last been edited. */
const lastOpen = ofThisTab('last-open');
const lastOverlay = ofThisTab('last-overlay');
const OVERLAY = { isOverlayOpen, tab, picked, shownLayers };

addEventListener('pagehide', () => {
  lastOverlay.value = JSON.stringify(OVERLAY);
});

let overlayToRestore = JSON.parse(lastOverlay.peek());

/** Undefined if nothing has been edited since this match was open here. */
async function reload(address: Address): Promise<Reload | undefined> {
  const { key, editedAt } = JSON.parse(lastOpen.peek());
  if (key !== keyOf(address) || editedAt === EDITED_AT) return undefined;
  for (const [name, setting] of Object.entries(OVERLAY))
    setting.value = overlayToRestore[name] ?? setting.peek();
  overlayToRestore = {};
  const reloaded = await simulation().reloadMatch(address);
  const { replayed, refusal } = reloaded;
  if (refusal === undefined)
    notify(
      `Reloaded with your changes${replayed ? `, and replayed ${plural(replayed, 'command')}` : ''}.`,
    );
  return reloaded;
}

function Stopped(props: { address: Address; reload: Reload; onKeep(): void }): JSX.Element {
  const {
    address,
    reload: { replayed, refusal, branch, hasPosition },
  } = props;
  const place = branch ? `at command ${replayed + 1}` : 'in the set-up';
  const restart = (): void => {
    simulation()
      .restartMatch(address)
      .then((again) => goTo(linkTo('play', again)), warn);
  };
  return (
    <TroublePage
      title="This match does not replay with your changes"
      message={`It stops ${place}: ${refusal}\nThe match is kept as it was, and comes back if you undo the change.`}
    >
      {branch && replayed > 0 && (
        <LinkButton icon="play-button" href={linkTo('play', branch)}>
          Go on from command {replayed}
        </LinkButton>
      )}
      <Button icon="cycle" onPress={restart}>
        Start again
      </Button>
      {hasPosition && (
        <Button icon="next-button" onPress={props.onKeep}>
          Keep the position
        </Button>
      )}
      <StoredExport address={address} label="Export it" />
    </TroublePage>
  );
}

export function ReloadedPage({
  address,
  children,
}: {
  address: Address;
  children: ComponentChildren;
}): ComponentChildren {
  const { value, error } = useLoaded('', async () => ({ reload: await reload(address) }));
  const [keepsPosition, setKeepsPosition] = useState(false);
  const opens = value !== undefined && (value.reload?.refusal === undefined || keepsPosition);
  useEffect(() => {
    if (opens) lastOpen.value = JSON.stringify({ key: keyOf(address), editedAt: EDITED_AT });
  }, [opens]);
  if (opens) return children;
  if (error !== undefined)
    return <TroublePage title="The rules cannot be loaded" message={error} />;
  return (
    value?.reload && (
      <Stopped address={address} reload={value.reload} onKeep={() => setKeepsPosition(true)} />
    )
  );
}
