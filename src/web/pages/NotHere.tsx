// For an address that names something which only another browser has.
import type { ComponentChildren, JSX } from 'preact';
import { FileButton, LinkButton } from '../../kit/widgets/Button.tsx';
import { Panel } from '../../kit/widgets/Panel.tsx';
import { GAME_CARDS } from '../../project/screens.ts';
import { type Address, isBranch, isFromFile, linkTo } from '../../session/address.ts';
import { openFile } from '../files.ts';
import { Seed } from './Seed.tsx';

interface Props {
  address: Address;
  title: string;
  message: string;
  children: ComponentChildren;
}

function NotHere({ address, title, message, children }: Props): JSX.Element {
  const card = GAME_CARDS.get(address.game);
  return (
    <main class="centred">
      <Panel title={title} icon="open-folder" class="trouble">
        <img src={card?.picture} alt="" />
        <p>
          <b>{card?.title}</b>, seed <Seed seed={address.seed} />
        </p>
        <p role="alert">{message}</p>
        <div class="buttons">
          {children}
          <LinkButton icon="house" href="#/">
            Home
          </LinkButton>
        </div>
      </Panel>
    </main>
  );
}

function whatIsMissing(address: Address): string {
  if (isFromFile(address))
    return 'It came from a save or a scenario, which a link cannot carry. Ask for that file';
  const moves = isBranch(address) ? 'the position that it was branched from' : 'the moves';
  return `A link carries the set-up, but not ${moves}. Ask for its exported save`;
}

/** A replay, a branch or an imported game. */
export function MatchNotHere({ address }: { address: Address }): JSX.Element {
  const fresh = { ...address, match: '' };
  return (
    <NotHere
      address={address}
      title="This game is not here"
      message={`It is not saved in this browser. ${whatIsMissing(address)}, or play the same set-up from its start.`}
    >
      <LinkButton kind="main" icon="play-button" href={linkTo('play', fresh)}>
        Play this set-up
      </LinkButton>
      <LinkButton icon="gears" href={linkTo('setup', fresh)}>
        Look at it first
      </LinkButton>
      <FileButton onFile={openFile}>Open its file</FileButton>
    </NotHere>
  );
}

/** See `long-address.ts`. */
export function ChangesNotHere({ address }: { address: Address }): JSX.Element {
  return (
    <NotHere
      address={address}
      title="This link needs a file"
      message="Its board or its changes to the rules are too large for a link, and are not in this browser. Ask for their file, or for an exported save of the game."
    >
      <FileButton onFile={openFile}>Open the file</FileButton>
      <LinkButton icon="gears" href={linkTo('setup', { ...address, sets: [], match: '' })}>
        Set up without it
      </LinkButton>
    </NotHere>
  );
}
