import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { plural } from '../../../engine/util/words.ts';
import { Button, LinkButton } from '../../../kit/widgets/Button.tsx';
import { Icon } from '../../../kit/widgets/Icon.tsx';
import { GAME_CARDS } from '../../../project/screens.ts';
import { isBranch, isFromFile, linkTo } from '../../../session/address.ts';
import { useRenderFault } from '../../Guarded.tsx';
import { warn } from '../../notices.tsx';
import { exportStored, type StoredGame } from '../../stored.ts';
import { Seed } from '../Seed.tsx';
import { dateText, lineUpText } from '../words.ts';
import { type Preview, usePreview } from './use-preview.ts';

/** Each mark that a game may bear, and what it means. */
const MARKS = {
  Watched: 'Only bots play it.',
  Branched: 'It was taken up from a position in another game.',
  Imported: 'It came from a file.',
  Modified: 'Its rules are not the standard ones.',
  Edited: "It was changed in the designer's overlay.",
  'Seen through': "The designer's overlay, which shows everything, was opened on it.",
};

function marksOf(
  { address, hasHuman }: StoredGame,
  preview: Preview | undefined,
): [string, string][] {
  const { tampering = [], isModified = false } = preview ?? {};
  const applies: Record<string, boolean> = {
    Watched: !hasHuman,
    Branched: isBranch(address) || tampering.includes('rewound'),
    Imported: isFromFile(address),
    Modified: isModified,
    Edited: tampering.includes('edited'),
    'Seen through': tampering.includes('seen through'),
  };
  return Object.entries(MARKS).filter(([mark]) => applies[mark]);
}

/** What a game's screen cannot draw or put into words must not take the list down with it. */
function OrElse(props: {
  instead: ComponentChildren;
  children: ComponentChildren;
}): ComponentChildren {
  const [fault] = useRenderFault();
  return fault === undefined ? props.children : props.instead;
}

function Picture({ game, preview }: { game: string; preview: Preview }): JSX.Element {
  const { Thumbnail } = preview.screen;
  const usual = <img src={GAME_CARDS.get(game)?.picture} alt="" />;
  return <OrElse instead={usual}>{Thumbnail ? <Thumbnail view={preview.view} /> : usual}</OrElse>;
}

function Caption({ preview, error }: { preview?: Preview; error?: string }): JSX.Element {
  const caption = preview?.screen.caption?.(preview.view);
  return (
    <>
      <p>
        {error === undefined ? caption?.setting : <b class="harm">This game cannot be read.</b>}
      </p>
      <p>{error ?? <b>{caption?.standing}</b>}</p>
    </>
  );
}

interface Props {
  game: StoredGame;
  isDeleted: boolean;
  /** Deletes it, or brings it back. */
  onToggle(): void;
}

export function SavedGame({ game, isDeleted, onToggle }: Props): JSX.Element {
  const { id, address, isOver, commands, savedAt } = game;
  const row = useRef<HTMLLIElement>(null);
  const { value: preview, error } = usePreview(game, row, isDeleted);
  return (
    <li
      ref={row}
      class={isDeleted ? 'deleted' : undefined}
      aria-busy={!(preview ?? error) && !isDeleted}
    >
      <div class="picture" data-game={address.game} aria-hidden="true">
        {preview && <Picture game={address.game} preview={preview} />}
        {error !== undefined && <Icon name="hazard-sign" />}
      </div>
      <div class="about">
        <header>
          <h2>{GAME_CARDS.get(address.game)?.title ?? address.game}</h2>
          {preview && <span>{lineUpText(preview.players, preview.isCooperative)}</span>}
          {marksOf(game, preview).map(([mark, meaning]) => (
            <span key={mark} class="mark" data-tip={meaning}>
              {mark}
            </span>
          ))}
        </header>
        <OrElse instead={<Caption />}>
          <Caption preview={preview} error={error} />
        </OrElse>
        <small>
          {isOver ? 'Finished' : 'Unfinished'} · {plural(commands, 'move')} · {dateText(savedAt)} ·
          seed <Seed seed={address.seed} />
        </small>
      </div>
      <div class="buttons">
        {isDeleted ? (
          <b role="status">Deleted</b>
        ) : (
          <>
            <LinkButton
              kind={isOver || error ? undefined : 'main'}
              icon={isOver ? 'film-projector' : 'play-button'}
              href={linkTo(isOver ? 'replay' : 'play', address)}
            >
              {error ? 'Open' : isOver ? 'Replay' : 'Resume'}
            </LinkButton>
            <Button icon="save" label="Export" onPress={() => exportStored(id).catch(warn)} />
          </>
        )}
        <Button
          key="toggle"
          icon={isDeleted ? 'anticlockwise-rotation' : 'trash-can'}
          label={isDeleted ? undefined : 'Delete'}
          onPress={onToggle}
        >
          {isDeleted && 'Undo'}
        </Button>
      </div>
    </li>
  );
}
