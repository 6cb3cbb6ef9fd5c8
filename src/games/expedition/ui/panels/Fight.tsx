import type { JSX } from 'preact';
import { capitalize, plural } from 'turnwright';
import { Explained, Icon, Meter, Panel, pressProps } from 'turnwright/kit';
import type { Damage, EnemyInfo, FightView, FoeView, PointName } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { ROW_KEYS } from '../keys.ts';
import { Points } from './PhaseTrack.tsx';

const STEPS: readonly {
  id: FightView['step'] | 'damage';
  name: string;
  points: readonly PointName[];
}[] = [
  { id: 'ranged', name: 'Ranged and siege', points: ['ranged', 'siege'] },
  { id: 'block', name: 'Block', points: ['block'] },
  { id: 'damage', name: 'Damage', points: [] },
  { id: 'attack', name: 'Attack', points: ['attack'] },
];

/** More enemies than this are shown small. */
const MAX_LARGE_FOES = 5;

export function EnemyStats({ enemy }: { enemy: EnemyInfo }): JSX.Element {
  const stats = [
    ['Armour', 'breastplate', enemy.armour],
    ['Attack', 'broadsword', enemy.attack],
    ['Fame', 'laurels', enemy.fame],
  ] as const;
  return (
    <span class="enemy-stats">
      {stats.map(([name, icon, amount]) => (
        <span key={name} data-tip={name}>
          <Icon name={icon} />
          <span class="unseen">{name}</span>
          {amount}
        </span>
      ))}
    </span>
  );
}

function wanted({ step }: FightView, { isWalled }: FoeView): string {
  return step === 'ranged' ? (isWalled ? 'Siege' : 'Ranged') : capitalize(step);
}

function Foe({
  controller,
  fight,
  place,
}: {
  controller: Controller;
  fight: FightView;
  place: number;
}): JSX.Element {
  const foe = fight.foes[place];
  const { choice, standing, needs, has } = foe;
  const enemy = controller.view.value.glossary.enemies[foe.enemy];
  const isSettled = standing === 'defeated' || (standing === 'blocked' && fight.step === 'block');
  const isOpen = controller.prompt.value?.kind === 'fight' && !isSettled;
  const isReady = isOpen && choice.refusal === undefined;
  const traits = [...(foe.isWalled && fight.step === 'ranged' ? ['walled'] : []), ...enemy.traits];
  return (
    <button
      type="button"
      class={`foe ${standing} ${isReady ? 'glows' : ''} ${isOpen && choice.payment ? 'payable' : ''} ${controller.isHinted(choice) ? 'hinted' : ''}`}
      data-command={choice.commands[0]}
      aria-keyshortcuts={ROW_KEYS[place]}
      {...pressProps(controller.pressable(choice), enemy.text || undefined)}
    >
      <span class="foe-face">
        <Icon name={enemy.icon} />
      </span>
      <b class="foe-name">{enemy.name}</b>
      <EnemyStats enemy={enemy} />
      <small class="foe-traits">
        <Explained text={traits.join(', ')} />
      </small>
      <span class="foe-need">
        {isSettled
          ? capitalize(standing)
          : isReady
            ? `${fight.step === 'block' ? 'Block' : 'Defeat'} it!`
            : `${wanted(fight, foe)} ${has} of ${needs}`}
        {!isSettled && (
          <Meter label={wanted(fight, foe)} value={Math.min(has, needs)} max={needs} tone="gold" />
        )}
      </span>
      {isOpen && place < ROW_KEYS.length && <kbd>{ROW_KEYS[place].toUpperCase()}</kbd>}
    </button>
  );
}

function damageText({ wounds, venom }: Damage): string {
  return `${plural(wounds, 'wound')} to come${venom > 0 ? `, ${venom} by venom` : ''}`;
}

export function Fight({
  controller,
  fight,
}: {
  controller: Controller;
  fight: FightView;
}): JSX.Element {
  const { points } = controller.view.value;
  const now = STEPS.findIndex(({ id }) => id === fight.step);
  const { damage } = fight;
  return (
    <Panel
      title={capitalize(fight.cause)}
      icon="crossed-swords"
      class="combat"
      aside={damage?.knocksOut && <b class="peril">Unblocked, they knock you out</b>}
    >
      <ol class="combat-steps">
        {STEPS.map((step, place) => (
          <li
            key={step.id}
            aria-current={place === now ? 'step' : undefined}
            class={place < now ? 'past' : ''}
          >
            <b>{step.name}</b>
            <span>
              {place >= now &&
                step.points.map((point) => (
                  <Points key={point} point={point} amount={points[point]} />
                ))}
              {place >= now && step.id === 'damage' && damage && (
                <span class={damage.wounds > 0 ? 'peril' : ''}>
                  <Explained text={damageText(damage)} />
                </span>
              )}
              {place < now && 'over'}
            </span>
          </li>
        ))}
      </ol>
      <div class={`foes ${fight.foes.length > MAX_LARGE_FOES ? 'crowd' : ''}`}>
        {fight.foes.map((_, place) => (
          <Foe key={place} controller={controller} fight={fight} place={place} />
        ))}
      </div>
    </Panel>
  );
}
