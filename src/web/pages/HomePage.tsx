import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAME_CARDS, type GameCard } from '../../games/screens.ts';
import { Button, FileButton, LinkButton } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { ALL_BOTS, addressOf, dailySeed, linkTo } from '../../session/address.ts';
import { matchStore } from '../../storage/indexed-db.ts';
import { openFile } from '../files.ts';
import { warn } from '../notices.tsx';
import {
  checkPersistence,
  exportStored,
  isPersistent,
  listStored,
  type StoredGame,
} from '../stored.ts';
import { useLoaded } from '../use-loaded.ts';

function Game({
  id,
  card,
  unfinished,
}: {
  id: string;
  card: GameCard;
  unfinished?: StoredGame;
}): JSX.Element {
  return (
    <article class="game parchment">
      <img src={card.picture} alt="" />
      <div>
        <h2>{card.title}</h2>
        <p class="kind">{card.kind}</p>
        <p>{card.blurb}</p>
        <div class="buttons">
          {unfinished && (
            <LinkButton kind="main" icon="play-button" href={linkTo('play', unfinished.address)}>
              Continue
            </LinkButton>
          )}
          <LinkButton
            kind={unfinished ? undefined : 'main'}
            icon="meeple"
            href={linkTo('play', addressOf(id))}
          >
            Play
          </LinkButton>
          {card.hasDailySeed && (
            <LinkButton icon="cycle" href={linkTo('play', addressOf(id, { seed: dailySeed() }))}>
              Daily
            </LinkButton>
          )}
          <LinkButton icon="gears" href={linkTo('setup', addressOf(id))}>
            Set up
          </LinkButton>
          <LinkButton
            icon="all-seeing-eye"
            href={linkTo('play', addressOf(id, { players: [ALL_BOTS] }))}
          >
            Watch bots
          </LinkButton>
        </div>
      </div>
    </article>
  );
}

function SavedGame({ label, onDelete }: { label: StoredGame; onDelete(): void }): JSX.Element {
  const { id, address, isOver, commands, savedAt } = label;
  const [isSure, setSure] = useState(false);
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li>
      <span>
        <b>{GAME_CARDS.get(address.game)?.title}</b>, seed {address.seed}
        <small>
          {isOver ? 'Finished' : 'Unfinished'} · {commands} moves · {when}
        </small>
      </span>
      <LinkButton
        icon={isOver ? 'film-projector' : 'play-button'}
        href={linkTo(isOver ? 'replay' : 'play', address)}
      >
        {isOver ? 'Replay' : 'Resume'}
      </LinkButton>
      <Button icon="save" label="Export" onPress={() => exportStored(id).catch(warn)} />
      {isSure ? (
        <Button icon="trash-can" onPress={onDelete}>
          Delete for good
        </Button>
      ) : (
        <Button icon="trash-can" label="Delete" onPress={() => setSure(true)} />
      )}
    </li>
  );
}

export function HomePage(): JSX.Element {
  const [deletions, setDeletions] = useState(0);
  const [isListOpen, setListOpen] = useState(false);
  const labels = useLoaded(String(deletions), listStored).value ?? [];
  useEffect(() => void checkPersistence('persisted'), []);
  const unfinished = labels.filter(({ isOver, hasHuman }) => hasHuman && !isOver);
  const remove = ({ id }: StoredGame): void => {
    matchStore.remove(id).then(() => setDeletions(deletions + 1), warn);
  };
  return (
    <main class="home">
      <header>
        <h1>Turnwright</h1>
        <p>Turn-based games that play fair: the same seed, the same game, every time.</p>
      </header>
      <div class="games">
        {[...GAME_CARDS].map(([id, card]) => (
          <Game
            key={id}
            id={id}
            card={card}
            unfinished={unfinished.find(({ address }) => address.game === id)}
          />
        ))}
      </div>
      <div class="buttons">
        {labels.length > 0 && (
          <Button icon="save" onPress={() => setListOpen(true)}>
            Saved games ({labels.length})
          </Button>
        )}
        <FileButton onFile={openFile}>Open a save or scenario</FileButton>
        <LinkButton icon="scales" href={linkTo('lab', addressOf([...GAME_CARDS.keys()][0]))}>
          The Lab
        </LinkButton>
      </div>
      <footer>
        {labels.length > 0 && isPersistent.value === false && (
          <p>
            This browser may clear saved games if it runs short of space. Export any that you want
            to keep.
          </p>
        )}
        Icons by Lorc, Delapouite and the other artists of{' '}
        <a href="https://game-icons.net">game-icons.net</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
        {import.meta.env.PROD && (
          <>
            {' '}
            <a href="licences.txt">Licences</a>
          </>
        )}
      </footer>
      {isListOpen && (
        <Dialog title="Saved games" icon="save" onClose={() => setListOpen(false)}>
          <ul class="saved">
            {labels.map((label) => (
              <SavedGame key={label.id} label={label} onDelete={() => remove(label)} />
            ))}
          </ul>
        </Dialog>
      )}
    </main>
  );
}
