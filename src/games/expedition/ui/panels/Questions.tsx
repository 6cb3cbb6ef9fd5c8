// What is laid over the map to be answered: picks, wares and proposals.
import type { JSX } from 'preact';
import { capitalize } from 'turnwright';
import { Button, Explained, Icon, Panel, pressProps } from 'turnwright/kit';
import type { Choice, ExpeditionView, PromptView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { ROW_KEYS } from '../keys.ts';
import { faceIcon, hexAt } from '../lookup.ts';
import { DeedCard } from './DeedCard.tsx';
import { Points } from './PhaseTrack.tsx';

const WARE_ICONS: Readonly<Record<string, string>> = {
  heal: 'health-potion',
  crystal: 'crystal-growth',
  advanced: 'card-draw',
  spell: 'spell-book',
};

function PickFace({
  view,
  prompt,
  pick,
}: {
  view: ExpeditionView;
  prompt: PromptView;
  pick: Choice;
}): JSX.Element {
  const { subject = '', label, refusal, payment } = pick;
  if (prompt.kind === 'offer') return <DeedCard card={view.glossary.cards[subject]} />;
  const isColour = prompt.kind === 'mana' || prompt.kind === 'crystal';
  const icon = isColour ? faceIcon(subject) : (pick.icon ?? WARE_ICONS[subject] ?? 'shiny-purse');
  const note =
    prompt.kind === 'skill'
      ? view.glossary.skills[subject].text
      : payment
        ? 'Your hand can pay.'
        : refusal;
  return (
    <span class={`token-pick ${isColour ? subject : ''}`}>
      <Icon name={icon} />
      <b>{label}</b>
      {note && <small>{note}</small>}
    </span>
  );
}

function heading(
  view: ExpeditionView,
  prompt: PromptView,
): { title: string; icon: string; aside?: JSX.Element | string } {
  const hero = view.heroes[view.active];
  if (prompt.kind === 'interaction') {
    const { name, icon } = view.glossary.sites[hexAt(view, hero.hex)?.site ?? ''];
    return {
      title: name,
      icon,
      aside: <Points point="influence" amount={view.points.influence} />,
    };
  }
  const aside = prompt.kind === 'offer' ? 'It goes on top of your deck' : undefined;
  const title = prompt.isLevelUp
    ? `Level ${hero.level}: ${prompt.question}`
    : capitalize(prompt.question);
  return { title, icon: prompt.isLevelUp ? 'laurels' : 'card-pick', aside };
}

export function Picks({ controller }: { controller: Controller }): JSX.Element | null {
  const view = controller.view.value;
  const { prompt } = view;
  if (prompt === undefined || prompt.picks.length === 0) return null;
  return (
    <Panel {...heading(view, prompt)} class="picks">
      <div class="pick-row">
        {prompt.picks.map((pick, place) => (
          <button
            key={pick.commands[0]}
            type="button"
            class={`pick ${controller.isHinted(pick) ? 'hinted' : ''}`}
            data-command={pick.commands[0]}
            aria-keyshortcuts={ROW_KEYS[place]}
            {...pressProps(controller.pressable(pick))}
          >
            <PickFace view={view} prompt={prompt} pick={pick} />
            <kbd>{ROW_KEYS[place]?.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
    </Panel>
  );
}

export function Proposed({ controller }: { controller: Controller }): JSX.Element | null {
  const proposal = controller.proposal.value;
  if (proposal === undefined) return null;
  const { title, plays, warning, answers } = proposal;
  const hasDefault = answers.some(({ key }) => key === 'Enter');
  return (
    <section class="proposal parchment" role="alert" aria-label={title}>
      <div>
        <h2>{title}</h2>
        {plays && <p>{plays}</p>}
        {warning && (
          <p class="peril">
            <Icon name="hazard-sign" /> <Explained text={warning} />
          </p>
        )}
      </div>
      <div class="answers">
        {answers.map(({ key, choice }) => (
          <Button
            key={choice.label}
            kind={key === 'Enter' ? 'main' : undefined}
            shortcut={key}
            {...controller.pressable(choice)}
          >
            {choice.label}
          </Button>
        ))}
        <Button
          kind={hasDefault ? undefined : 'main'}
          shortcut={hasDefault ? 'Esc' : 'Enter'}
          onPress={() => controller.cancel()}
        >
          Back
        </Button>
      </div>
    </section>
  );
}

export function Won({ controller }: { controller: Controller }): JSX.Element | null {
  const id = controller.won.value;
  if (id === undefined) return null;
  const close = (
    <Button
      kind="quiet"
      icon="cancel"
      label="Close"
      shortcut="Esc"
      onPress={() => controller.cancel()}
    />
  );
  return (
    <Panel title="Won" icon="jeweled-chalice" class="won" aside={close}>
      <DeedCard card={controller.view.value.glossary.cards[id]} />
    </Panel>
  );
}
