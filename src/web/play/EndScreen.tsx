import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { HUMAN, peopleIn } from '../../engine/snapshot.ts';
import { listed, plural } from '../../engine/util/words.ts';
import { playSound } from '../../kit/sound.ts';
import { Button, LinkButton } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { isFromFile, linkTo } from '../../session/address.ts';
import { Guarded } from '../Guarded.tsx';
import { lazy } from '../lazy.tsx';
import { warn } from '../notices.tsx';
import { goTo } from '../router.ts';
import { simulation } from '../simulation.ts';
import type { LocalClient } from './local-client.ts';

const Standing = lazy(
  async () => (await import('../pages/scores/Standing.tsx')).Standing,
  () => <p class="standing">Reload the page to see how this game counts in the scores.</p>,
);

/** The result in a word or two: from the player's side if there is just one. */
export function verdictOf(client: LocalClient, winners: readonly number[]): string {
  const { players, isCooperative } = client.info.value;
  if (isCooperative || players.length === 1) return winners.length > 0 ? 'Victory' : 'Defeat';
  if (winners.length === 0) return 'A draw';
  const isSolo = peopleIn(players).length === 1;
  if (isSolo) return winners.includes(players.indexOf(HUMAN)) ? 'Victory' : 'Defeat';
  return `${listed(winners.map((seat) => client.nameOf(seat)))} ${winners.length > 1 ? 'win' : 'wins'}`;
}

interface Props {
  client: LocalClient;
  onClose(): void;
}

export function EndScreen({ client, onClose }: Props): JSX.Element {
  const { address, isReplay } = client;
  const snapshot = client.snapshot.value;
  const { winners = [], hash } = snapshot.ending ?? {};
  const verdict = verdictOf(client, winners);
  const isLoss = verdict === 'Defeat';
  useEffect(() => playSound(isLoss ? 'defeat' : 'victory'), [isLoss]);
  const again = (): void => {
    simulation()
      .restartMatch(address)
      .then((next) => goTo(linkTo('play', next)), warn);
  };
  const watch = (): void => {
    if (isReplay) client.seek(0).then(() => client.resume());
    else goTo(linkTo('replay', address));
  };
  return (
    <Dialog
      title={verdict}
      icon={isLoss ? 'broken-shield' : 'laurels-trophy'}
      class="ending"
      onClose={onClose}
    >
      <Guarded part="summary">
        <client.screen.Summary snapshot={snapshot} />
      </Guarded>
      <Standing client={client} />
      <div class="buttons">
        {!isFromFile(address) && (
          <LinkButton
            kind="main"
            icon="play-button"
            href={linkTo('play', { ...address, seed: '', match: '' })}
          >
            New game
          </LinkButton>
        )}
        <Button kind={isFromFile(address) ? 'main' : undefined} icon="cycle" onPress={again}>
          Same seed again
        </Button>
        <Button icon="film-projector" onPress={watch}>
          Watch the replay
        </Button>
        <LinkButton icon="laurels-trophy" href="#/scores">
          Scores
        </LinkButton>
        <LinkButton icon="house" href="#/">
          Home
        </LinkButton>
      </div>
      <p class="fingerprint">
        Seed <code>{address.seed}</code> · {plural(snapshot.length, 'move')} · hash{' '}
        <code
          data-testid="hash"
          data-tip="A fingerprint of the last position. The same seed and moves always give the same one."
        >
          {hash}
        </code>
      </p>
    </Dialog>
  );
}
