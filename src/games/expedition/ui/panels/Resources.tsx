// What the active hero can draw on besides cards: dice, crystals, mana and skills.
import type { JSX } from 'preact';
import { pressProps } from '../../../../kit/widgets/Button.tsx';
import { Icon } from '../../../../kit/widgets/Icon.tsx';
import { capitalize } from '../../../../kit/words.ts';
import type { FaceName } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { FACE_ICONS } from '../lookup.ts';
import { Mana } from './DeedCard.tsx';

function Source({
  controller,
  kind,
  face,
  isTaken,
}: {
  controller: Controller;
  kind: 'die' | 'crystal';
  face: FaceName;
  isTaken?: boolean;
}): JSX.Element {
  const { view, legal } = controller.client.snapshot.value;
  const isWild = face === 'star' && !view.isNight;
  const commands = isTaken
    ? []
    : legal.filter((text) => (isWild ? text.startsWith('star ') : text === `${kind} ${face}`));
  const answers = commands.map((command) => ({
    label: capitalize(command.split(' ')[1]),
    commands: [command],
  }));
  const onPress = (): void =>
    isWild
      ? controller.propose({ title: 'By day a star is any colour', answers })
      : controller.submit(commands);
  const name = `${capitalize(face)} ${kind}${isTaken ? ', taken' : ''}`;
  return (
    <button
      type="button"
      class={`mana-${kind} ${face} ${isTaken ? 'taken' : ''} ${answers.some((each) => controller.isHinted(each)) ? 'hinted' : ''}`}
      aria-label={name}
      title={name}
      data-command={commands[0]}
      {...pressProps({
        onPress,
        whyNot: commands.length === 0 ? 'That cannot be done now.' : undefined,
      })}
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
            isTaken={isTaken}
          />
        ))}
      </div>
      <h3>Crystals</h3>
      <div>
        {crystals.map((face, place) => (
          <Source key={`${place} ${face}`} controller={controller} kind="crystal" face={face} />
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
            const looks = `${isReady ? '' : 'spent'} ${choice && !choice.refusal ? 'glows' : ''} ${choice && controller.isHinted(choice) ? 'hinted' : ''}`;
            return (
              <button
                key={id}
                type="button"
                class={`skill ${looks}`}
                title={`${name}: ${text}`}
                data-command={choice?.commands[0]}
                {...pressProps({ onPress: () => choice && controller.take(choice) })}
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
