import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton, LinkButton } from '../../kit/widgets/Button.tsx';
import { GAME_CARDS, SITE } from '../../project/screens.ts';
import type { GameCard } from '../../project/site.ts';
import { ALL_BOTS, addressOf, dailySeed, linkTo } from '../../session/address.ts';
import { openFile } from '../files.ts';
import { checkPersistence, isPersistent, listStored, type StoredGame } from '../stored.ts';
import { useLoaded } from '../use-loaded.ts';

function Game({
  id,
  card,
  unfinished,
}: {
  id: string;
  card: GameCard;
  /** Newest first. */
  unfinished: readonly StoredGame[];
}): JSX.Element {
  const latest = unfinished.at(0);
  const daily = unfinished.find(({ address }) => address.seed === dailySeed())?.address;
  return (
    <article class="game parchment">
      <img src={card.picture} alt="" />
      <div>
        {(GAME_CARDS.size > 1 || card.title !== SITE.title) && <h2>{card.title}</h2>}
        {card.kind && <p class="kind">{card.kind}</p>}
        {card.blurb && <p>{card.blurb}</p>}
        <div class="buttons start">
          {latest && (
            <LinkButton kind="main" icon="play-button" href={linkTo('play', latest.address)}>
              Continue
            </LinkButton>
          )}
          <LinkButton
            kind={latest ? undefined : 'main'}
            icon="meeple"
            href={linkTo('play', addressOf(id))}
          >
            {latest ? 'New game' : 'Play'}
          </LinkButton>
        </div>
        <div class="buttons">
          {card.hasDailySeed && (
            <LinkButton
              icon="cycle"
              href={linkTo('play', daily ?? addressOf(id, { seed: dailySeed() }))}
            >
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

export function HomePage(): JSX.Element {
  const labels = useLoaded('', listStored).value ?? [];
  useEffect(() => void checkPersistence('persisted'), []);
  const unfinished = labels.filter(({ isOver, hasHuman }) => hasHuman && !isOver);
  return (
    <main class="home">
      <header>
        <h1>{SITE.title}</h1>
        {SITE.blurb && <p>{SITE.blurb}</p>}
      </header>
      <div class="games">
        {[...GAME_CARDS].map(([id, card]) => (
          <Game
            key={id}
            id={id}
            card={card}
            unfinished={unfinished.filter(({ address }) => address.game === id)}
          />
        ))}
      </div>
      <div class="buttons">
        {labels.length > 0 && (
          <LinkButton icon="save" href="#/saved">
            Saved games ({labels.length})
          </LinkButton>
        )}
        <LinkButton icon="laurels-trophy" href="#/scores">
          Scores
        </LinkButton>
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
    </main>
  );
}
