// What the active hero can draw on besides cards: dice, crystals, mana and skills.
import type { JSX } from 'preact';
import { capitalize } from 'turnwright';
import { Icon, pressProps } from 'turnwright/kit';
import type { Choice, FaceName } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { FACE_ICONS } from '../lookup.ts';
import { proposeColours } from '../proposals.ts';
import { Mana } from './DeedCard.tsx';

/** A star by day has a choice for each colour. */
function Source({
  controller,
  kind,
  face,
  choices = [],
  isTaken,
}: {
  controller: Controller;
  kind: 'die' | 'crystal';
  face: FaceName;
  choices?: readonly Choice[];
  isTaken?: boolean;
}): JSX.Element {
  const name = `${capitalize(face)} ${kind}${isTaken ? ', taken' : ''}`;
  const pressable = controller.pressable(choices[0]);
  if (choices.length > 1) pressable.onPress = () => controller.propose(proposeColours(choices));
  return (
    <button
      type="button"
      class={`mana-${kind} ${face} ${isTaken ? 'taken' : ''} ${choices.some((each) => controller.isHinted(each)) ? 'hinted' : ''}`}
      aria-label={name}
      data-command={choices[0]?.commands[0]}
      {...pressProps(pressable, `${name}: take its mana for this turn`)}
    >
      <Icon name={FACE_ICONS[face]} />
    </button>
  );
}

export function Resources({ controller }: { controller: Controller }): JSX.Element {
  const { pool, mana, heroes, active, glossary, prompt } = controller.view.value;
  const { crystals = [], skills = [] } = heroes[active] ?? {};
  return (
    <section class="resources" aria-label="Mana and skills">
      <h3>Dice</h3>
      <div>
        {pool.map(({ face, isTaken }, die) => (
          <Source
            key={`${die} ${face}`}
            controller={controller}
            kind="die"
            face={face}
            choices={prompt?.dice[die]}
            isTaken={isTaken}
          />
        ))}
      </div>
      <h3>Crystals</h3>
      <div>
        {crystals.map((face, place) => (
          <Source
            key={`${face} ${place - crystals.indexOf(face)}`}
            controller={controller}
            kind="crystal"
            face={face}
            choices={prompt?.crystals.filter(({ subject }) => subject === face)}
          />
        ))}
        {crystals.length === 0 && <small>none</small>}
      </div>
      <h3>Mana</h3>
      <div>{mana.length > 0 ? <Mana faces={mana} /> : <small>none</small>}</div>
      {skills.length > 0 && (
        <div class="skills">
          {skills.map(({ id, isReady }) => {
            const { name, icon, text } = glossary.skills[id];
            const choice = prompt?.skills.find(({ subject }) => subject === id);
            const looks = `${isReady ? '' : 'spent'} ${choice && !choice.refusal && !choice.warning ? 'glows' : ''} ${choice && controller.isHinted(choice) ? 'hinted' : ''}`;
            return (
              <button
                key={id}
                type="button"
                class={`skill ${looks}`}
                data-command={choice?.commands[0]}
                {...pressProps(
                  controller.pressable(choice),
                  `${name}: ${text} ${choice?.note ?? ''}`,
                )}
              >
                <Icon name={icon} /> {text.split(', once')[0]}
                <span class="unseen">{name}</span>
              </button>
            );
          })}
        </div>
      )}
    </section>
  );
}
