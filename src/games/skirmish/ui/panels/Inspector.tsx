import type { JSX } from 'preact';
import { plural } from 'turnwright';
import { Explained, Icon, LogEntry, Panel, ScrollArea } from 'turnwright/kit';
import type { AbilityInfo, SkirmishView, UnitView } from '../../view.ts';
import type { Controller, LegalPreview } from '../controller.ts';
import {
  actorOf,
  classOf,
  fullName,
  groundAt,
  SEAT_NAMES,
  sitesOf,
  squaresOf,
  unitAt,
} from '../lookup.ts';
import { narrate } from '../narration.ts';
import { CLOSES } from './CloseButton.tsx';
import { OutlookLines, ReachLine } from './Outlook.tsx';

function AbilityLine({ ability }: { ability: AbilityInfo }): JSX.Element {
  const { icon, name, cost, isCantrip, range, text } = ability;
  return (
    <p class="line">
      <Icon name={icon} />
      <span>
        <b>{name}</b>{' '}
        <small>
          <Explained text={isCantrip ? 'cantrip, free' : `primary, costs ${cost}`} />
          {range && `, range ${range}`}
        </small>
        <br />
        <Explained text={text} />
      </span>
    </p>
  );
}

function Stats({ view, unit }: { view: SkirmishView; unit: UnitView }): JSX.Element {
  const { hp, armour } = classOf(view, unit);
  return (
    <>
      <dl class="stats">
        {Object.entries({
          HP: `${unit.hp}/${hp}`,
          Armour: armour,
          Speed: unit.speed,
          CT: unit.ct,
          Bank: unit.bank,
        }).map(([name, value]) => (
          <div key={name}>
            <dt>
              <Explained text={name} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {unit.statuses.map(({ id, left }) => {
        const { icon, name, text } = view.glossary.statuses[id];
        return (
          <LogEntry
            key={id}
            line={{
              icon,
              text: left > 0 ? `${name}, ${plural(left, 'more tick')}.` : `${name}.`,
              detail: text,
            }}
          />
        );
      })}
    </>
  );
}

function siteText({ objective }: SkirmishView, owner: number): string {
  if (objective.flag >= 0) return 'The flag: Red wins by an End Turn here.';
  if (owner < 0) return 'A beacon: an End Turn here claims it.';
  return `${SEAT_NAMES[owner]}'s beacon: ${SEAT_NAMES[1 - owner]} takes it by an End Turn here.`;
}

function Ground({ view, tile }: { view: SkirmishView; tile: number }): JSX.Element {
  const { name, text } = groundAt(view, tile);
  const site = sitesOf(view).find((each) => each.tile === tile);
  const smoke = view.smoke.find((each) => each.tile === tile);
  const spikes = view.spikes.find((each) => each.tile === tile);
  return (
    <p class="square">
      <b>{name}</b> <small>{squaresOf(view).name(tile)}</small> <Explained text={text} />
      {site && ` ${siteText(view, site.owner)}`}
      {smoke && ` Smoke blocks sight for ${plural(smoke.left, 'more tick')}.`}
      {spikes && ` Spikes: the next unit to enter loses ${spikes.damage} HP.`}
    </p>
  );
}

/** Everything that the previewed command would do, up to the start of the next turn. */
function PreviewLines({
  view,
  preview,
}: {
  view: SkirmishView;
  preview: LegalPreview;
}): JSX.Element {
  const lines = preview.events.flatMap((event) => narrate(event, view) ?? []);
  return (
    <div class="forecast" data-testid="forecast">
      {lines.map((line, place) => (
        <LogEntry
          key={place}
          line={line.isHeading ? { ...line, isHeading: false, text: `Next: ${line.text}` } : line}
        />
      ))}
      <OutlookLines view={view} preview={preview} />
    </div>
  );
}

interface Subject {
  readonly title: string;
  readonly icon: string;
  readonly about?: JSX.Element;
  /** Shown when there is no move's preview to take up the room. */
  readonly more?: JSX.Element;
}

/** What is being pointed at: a close, an ability, a unit or a square. */
function subjectOf(controller: Controller): Subject {
  const view = controller.view.value;
  const { abilities, waitText, endTurnText } = view.glossary;
  const close = controller.client.canAct.value ? controller.highlightedClose.value : undefined;
  if (close !== undefined) {
    const { name, icon } = CLOSES[close];
    return {
      title: name,
      icon,
      about: (
        <p>
          <Explained text={close === 'wait' ? waitText : endTurnText} />
        </p>
      ),
    };
  }
  const ability = controller.ability.value;
  if (ability !== undefined) {
    const info = abilities[ability.id];
    return { title: info.name, icon: info.icon, about: <AbilityLine ability={info} /> };
  }
  const tile = controller.cursor.tile.value;
  const hint = controller.client.hint.value;
  if (hint !== undefined && tile === undefined)
    return {
      title: 'Hint',
      icon: 'light-bulb',
      about: <p>Enter plays it, and Esc puts it away.</p>,
    };
  const unit = tile === undefined ? actorOf(view) : unitAt(view, tile);
  if (unit === undefined) {
    const about =
      tile === undefined ? <p>Point at a unit or a square to learn about it.</p> : undefined;
    return {
      title: controller.legalPreview.value ? 'Move' : view.mapName,
      icon: 'boot-prints',
      about,
    };
  }
  const info = classOf(view, unit);
  return {
    title: fullName(unit),
    icon: info.icon,
    about: <Stats view={view} unit={unit} />,
    more: (
      <>
        <ReachLine view={view} unit={unit} />
        {info.abilities.map((id) => (
          <AbilityLine key={id} ability={abilities[id]} />
        ))}
      </>
    ),
  };
}

/** Explains whatever is being pointed at, and what acting on it would do. */
export function Inspector({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const tile = controller.cursor.tile.value;
  const preview = controller.legalPreview.value;
  const refusal = controller.preview.value?.refused ?? controller.ability.value?.whyNot;
  const { title, icon, about, more } = subjectOf(controller);
  return (
    <Panel title={title} icon={icon} class="inspector">
      <ScrollArea>
        {about}
        {refusal && <p class="refusal">{refusal}</p>}
        {preview && view.turn ? <PreviewLines view={view} preview={preview} /> : more}
        {tile !== undefined && <Ground view={view} tile={tile} />}
      </ScrollArea>
    </Panel>
  );
}
