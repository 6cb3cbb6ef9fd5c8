import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isOffered, type OptionSpec, withOption } from '../../engine/options.ts';
import { Button, FileButton, LinkButton } from '../../kit/widgets/Button.tsx';
import { Panel, playerName } from '../../kit/widgets/Panel.tsx';
import { GAME_CARDS, loadScreen } from '../../project/screens.ts';
import { type Address, addressOf, keyOf, linkTo, randomWord } from '../../session/address.ts';
import { Guarded } from '../Guarded.tsx';
import { NEEDS_FILE, needsFile } from '../long-address.ts';
import { clearNotice, warn } from '../notices.tsx';
import { goTo, redirect } from '../router.ts';
import { simulation } from '../simulation.ts';
import { useLoaded } from '../use-loaded.ts';
import { ChangesBadge } from './Changes.tsx';
import { Choices, OptionField } from './OptionField.tsx';
import { TroublePage } from './TroublePage.tsx';

type Section = 'match' | 'sides' | 'rules';

function sectionOf(name: string, spec: OptionSpec): Section {
  if (spec.sets !== undefined || name === 'preset') return 'rules';
  return spec.isAboutSides ? 'sides' : 'match';
}

function Unusable({ game, message }: { game: string; message: string }): JSX.Element {
  return (
    <TroublePage title="This set-up cannot be used" message={message}>
      {GAME_CARDS.has(game) && (
        <LinkButton icon="gears" href={linkTo('setup', addressOf(game))}>
          Set it up afresh
        </LinkButton>
      )}
    </TroublePage>
  );
}

export function SetupPage({ address }: { address: Address }): JSX.Element | null {
  const { value, error } = useLoaded(keyOf(address), () =>
    Promise.all([loadScreen(address.game), simulation().setupForm(address), keyOf(address)]),
  );
  /** The last opening position that could be set up stays in the picture, so that typing does not flicker. */
  const view = useRef<unknown>(undefined);
  if (value === undefined) return error ? <Unusable game={address.game} message={error} /> : null;
  const [screen, offer, offeredFor] = value;
  const { seatNames = offer.seatNames, Thumbnail } = screen;
  const { specs, players: offered, seats, kinds, changes, readsBoards, notes, problems } = offer;
  view.current = offer.view ?? view.current;
  const problem = error ?? offer.problem;
  const card = GAME_CARDS.get(address.game);
  const isSolo = seats.max === 1;
  // The offer lags behind a click, so the address has the last word where it can.
  const players =
    address.players.length >= Math.max(isSolo ? 1 : 2, seats.min) ? address.players : offered;
  const change = (parts: Partial<Address>): void =>
    redirect(linkTo('setup', { ...address, ...parts }));
  const given = offeredFor === keyOf(address) ? offer.given : address.options;

  const fields = (section: Section): JSX.Element[] =>
    Object.entries(specs)
      .filter(([name, spec]) => sectionOf(name, spec) === section)
      .filter(([name]) => name in given || isOffered(specs, given, name))
      .map(([name, spec]) => (
        <OptionField
          key={name}
          spec={spec}
          value={given[name] || spec.default}
          note={notes[name]}
          problem={problems[name]}
          onChange={(chosen) => change({ options: withOption(specs, given, name, chosen) })}
        />
      ));

  const addChanges = (file: File): void => {
    clearNotice();
    simulation().setupWithFile(address, file).then(change, warn);
  };

  return (
    <main class={isSolo ? 'setup solo' : 'setup'}>
      <header class="bar">
        <LinkButton kind="quiet" icon="house" label="Home" href="#/" />
        <h1>{card?.title}: set-up</h1>
        <ChangesBadge changes={changes} />
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button
          kind="main"
          icon="play-button"
          whyNot={problem}
          onPress={() => goTo(linkTo('play', { ...address, players }))}
        >
          Start
        </Button>
      </header>
      <Panel title="The match" icon="meeple">
        <div class={problem ? 'opening stale' : 'opening'}>
          {Thumbnail && view.current ? (
            <Guarded part="thumbnail">
              <Thumbnail view={view.current} />
            </Guarded>
          ) : (
            <img src={card?.picture} alt="" />
          )}
        </div>
        {fields('match')}
      </Panel>
      <Panel title={isSolo ? 'The player' : 'The sides'} icon="laurels-trophy">
        {players.map((player, seat) => (
          <Choices
            key={seatNames[seat]}
            isInline={!isSolo}
            spec={{
              label: `${seatNames[seat]} is played by`,
              choices: kinds.map((id) => ({ id, label: playerName(id) })),
            }}
            value={player}
            onChange={(kind) => change({ players: players.with(seat, kind) })}
          />
        ))}
        {seats.min < seats.max && (
          <div class="buttons">
            <Button
              icon="meeple"
              whyNot={players.length >= seats.max ? `At most ${seats.max} can play.` : undefined}
              repeats
              onPress={() => change({ players: [...players, players[players.length - 1]] })}
            >
              Add a seat
            </Button>
            <Button
              icon="cancel"
              whyNot={players.length <= seats.min ? `At least ${seats.min} must play.` : undefined}
              repeats
              onPress={() => change({ players: players.slice(0, -1) })}
            >
              Remove a seat
            </Button>
          </div>
        )}
        {fields('sides')}
      </Panel>
      <Panel title={fields('rules').length > 0 ? 'The rules' : 'The seed'} icon="scales">
        {fields('rules')}
        <div class="seed">
          <label class="field">
            Seed
            <input
              value={address.seed}
              spellcheck={false}
              onChange={(event) =>
                change({ seed: event.currentTarget.value.trim() || randomWord() })
              }
            />
          </label>
          <Button
            icon="perspective-dice-six-faces-random"
            label="New seed"
            onPress={() => change({ seed: randomWord() })}
          />
        </div>
        <div class="buttons">
          <FileButton onFile={addChanges}>
            {readsBoards ? 'Load changes or a board' : 'Load changes'}
          </FileButton>
          {address.sets.length > 0 && (
            <Button onPress={() => change({ sets: [] })}>Drop the changes</Button>
          )}
          <Button
            icon="anticlockwise-rotation"
            whyNot={Object.keys(given).length === 0 ? 'Every option is at its default.' : undefined}
            onPress={() => change({ options: {} })}
          >
            Reset the options
          </Button>
        </div>
        {changes.length > 0 && <p class="note">With modified rules, the game is not scored.</p>}
        {needsFile(address) && <p class="note">{NEEDS_FILE}</p>}
      </Panel>
    </main>
  );
}
