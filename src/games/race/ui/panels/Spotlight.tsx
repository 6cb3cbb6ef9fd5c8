import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { plural } from 'turnwright';
import { Icon, Panel, ScrollArea } from 'turnwright/kit';
import type { Described, RaceView } from '../../view.ts';
import type { Controller, SpotlightEvent } from '../controller.ts';
import { termsText } from '../lines/words.ts';
import { classAt, playerAt } from '../lookup.ts';
import { Combat } from './Combat.tsx';
import { Die } from './Die.tsx';
import { OwnedItem } from './Inventory.tsx';
import { itemFace } from './ItemCard.tsx';
import { Hearts } from './Players.tsx';

/** In hot-seat the event is the spectator's, so the face is looked for where the find still lies. */
function foundFace(
  view: RaceView,
  { playerId, itemId, tier }: Extract<SpotlightEvent, { type: 'ItemDrawn' }>,
): Described {
  const isInOverflow = view.prompt?.kind === 'arrange' && view.prompt.seat === playerId;
  const found = playerAt(view, playerId).items.findLast(({ slot }) => slot.startsWith('overflow'));
  return itemFace(view, { id: itemId ?? (isInOverflow ? found?.id : undefined), tier });
}

function Showcase({ face, tone }: { face: Described; tone: string }): JSX.Element {
  return (
    <div class={`showcase card ${tone}`}>
      <span class="card-art">
        <Icon name={face.icon} />
      </span>
      <h3>{face.name}</h3>
      <p>{face.text}</p>
    </div>
  );
}

function contentsOf(
  controller: Controller,
  shown: SpotlightEvent | undefined,
): [title: string, icon: string, body: JSX.Element] {
  const view = controller.view.value;
  const { glossary, counterpart, combat } = view;
  const isStill = !controller.client.isAnimating.value;
  if (isStill && counterpart >= 0) {
    const player = playerAt(view, counterpart);
    const cards = player.items.map((item) => (
      <OwnedItem key={item.slot} controller={controller} player={player} item={item} />
    ));
    return [
      `${classAt(view, counterpart).name}'s items`,
      'backpack',
      <div key="items" class="spread">
        {cards.length > 0 ? cards : <p>None.</p>}
      </div>,
    ];
  }
  if (shown?.type === 'CombatBegan' || shown?.type === 'DiceRolled' || (isStill && combat)) {
    const struck = shown && 'sides' in shown ? shown.sides : [];
    const sides = isStill && combat ? combat.sides : struck;
    return [
      sides[1].enemy ? 'Fight' : 'Duel',
      'crossed-swords',
      <Combat key="combat" controller={controller} struck={struck} />,
    ];
  }
  const name = shown ? classAt(view, 'actorId' in shown ? shown.actorId : shown.playerId).name : '';
  switch (shown?.type) {
    case 'MovementRolled':
      return [
        `${name} rolls`,
        'footsteps',
        <div key="roll" class="spotlight-row">
          <Die value={shown.roll} sides={glossary.movementDie} />
          {shown.modifiers.map((term) => (
            <span key={term.label}>{termsText([term])}</span>
          ))}
          <b>{plural(shown.result, 'tile')}</b>
        </div>,
      ];
    case 'ChanceRevealed':
      return [
        `${name} draws`,
        'uncertainty',
        <Showcase key="chance" face={glossary.chances[shown.cardId]} tone="chance" />,
      ];
    case 'ItemDrawn': {
      const face = foundFace(view, shown);
      return [
        `${name} finds`,
        'locked-chest',
        <Showcase key="item" face={face} tone={`tier-${shown.tier}`} />,
      ];
    }
    case 'Slept':
      return [
        `${name} sleeps`,
        'night-sleep',
        <div key="sleep" class="spotlight-row">
          <Icon name="night-sleep" />
          <Hearts hp={shown.hp} max={glossary.maxHp} />
        </div>,
      ];
    default:
      return ['To the summit', 'crown', <p key="goal">{glossary.rules[0].text}</p>];
  }
}

/** The dice, the card or the combat that everybody is looking at. */
export function Spotlight({ controller }: { controller: Controller }): JSX.Element {
  const shown = controller.spotlight.value;
  // A new key for each event makes its dice tumble and its card turn over.
  const key = useMemo(() => Symbol(shown?.type), [shown]);
  const [title, icon, body] = contentsOf(controller, shown);
  return (
    <Panel
      title={title}
      icon={icon}
      aside={`Round ${controller.view.value.round}`}
      class="spotlight"
    >
      <ScrollArea key={key}>{body}</ScrollArea>
    </Panel>
  );
}
