import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge, Icon } from '../../../../kit/widgets/Icon.tsx';
import { Meter } from '../../../../kit/widgets/Meter.tsx';
import { Panel } from '../../../../kit/widgets/Panel.tsx';
import { ScrollArea } from '../../../../kit/widgets/ScrollArea.tsx';
import { plural, signed } from '../../../../kit/words.ts';
import type { Combatant, Described, RaceView, Strike, Throw } from '../../view.ts';
import type { Controller, SpotlightEvent } from '../controller.ts';
import { classAt, playerAt } from '../lookup.ts';
import { sideName, termsText } from '../narration.ts';
import { Die } from './Die.tsx';
import { OwnedItem } from './Inventory.tsx';
import { faceDown } from './ItemCard.tsx';
import { Hearts } from './Players.tsx';

function Rolled({
  tone,
  bonus,
  thrown,
}: {
  tone: 'attack' | 'defense';
  bonus: number;
  thrown?: Throw;
}): JSX.Element {
  return (
    <span class="rolled" title={thrown && termsText(thrown.modifiers)}>
      {thrown ? (
        <Die value={thrown.die} tone={tone} />
      ) : (
        <Icon name={tone === 'attack' ? 'crossed-swords' : 'round-shield'} />
      )}
      {signed(bonus)}
      {thrown && <b>= {thrown.total}</b>}
    </span>
  );
}

function Side({ view, side }: { view: RaceView; side: Combatant & Partial<Strike> }): JSX.Element {
  const {
    seat,
    enemy,
    hp,
    maxHp,
    attack,
    defense,
    attackThrow,
    defenseThrow,
    hitsTaken = 0,
  } = side;
  const modifiers =
    seat === undefined
      ? []
      : [...(attackThrow?.modifiers ?? []), ...(defenseThrow?.modifiers ?? [])];
  return (
    <li class={hitsTaken > 0 ? 'hit' : ''}>
      {seat === undefined ? (
        <span class="foe">
          <Icon name={view.glossary.enemies[enemy ?? ''].icon} />
        </span>
      ) : (
        <Badge seat={seat} icon={classAt(view, seat).icon} />
      )}
      <b>
        {sideName(view, side)}
        {hitsTaken > 0 && <em> −{hitsTaken}</em>}
      </b>
      <Hearts hp={Math.max(0, hp)} max={maxHp} />
      <Rolled tone="attack" bonus={attack} thrown={attackThrow} />
      <Rolled tone="defense" bonus={defense} thrown={defenseThrow} />
      {modifiers.length > 0 && <small>{termsText(modifiers)}</small>}
    </li>
  );
}

/** The last dice thrown; between rounds, with the sides as they now stand and the odds. */
function Combat({
  controller,
  shown,
}: {
  controller: Controller;
  shown: SpotlightEvent | undefined;
}): JSX.Element {
  const view = controller.view.value;
  const combat = controller.client.isAnimating.value ? undefined : view.combat;
  const struck: readonly (Combatant & Partial<Strike>)[] =
    shown && 'sides' in shown ? shown.sides : [];
  const isSameLineUp = combat === undefined || combat.sides.length === struck.length;
  const sides = isSameLineUp
    ? struck.map((side, place) => ({
        ...side,
        hp: combat?.sides[place].hp ?? side.hp - (side.hitsTaken ?? 0),
      }))
    : combat.sides;
  const odds =
    combat && Math.round(100 * (controller.seesHidden.value ? combat.odds : combat.publicOdds));
  return (
    <>
      <ul class="combatants">
        {sides.map((side, place) => (
          <Side key={place} view={view} side={side} />
        ))}
      </ul>
      {odds !== undefined && (
        <p class="odds">
          {sideName(view, sides[0])}'s chance of winning: <b>{odds}%</b>
          <Meter label="Chance of winning" tone="health" value={odds} max={100} />
        </p>
      )}
    </>
  );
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
        {cards}
      </div>,
    ];
  }
  if (shown?.type === 'CombatBegan' || shown?.type === 'DiceRolled' || (isStill && combat)) {
    const sides = shown && 'sides' in shown ? shown.sides : combat?.sides;
    return [
      sides?.[1].enemy ? 'Fight' : 'Duel',
      'crossed-swords',
      <Combat key="combat" controller={controller} shown={shown} />,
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
      const face = shown.itemId ? glossary.treasures[shown.itemId] : faceDown(shown.tier);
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
