import type { JSX } from 'preact';
import { capitalize } from 'turnwright';
import { Explained, Icon, Meter, Panel } from 'turnwright/kit';
import type { HeroView, StatusView } from '../../view.ts';
import { HERO_ICON } from '../board/pieces.ts';

interface GaugeProps {
  icon: string;
  label: string;
  text: string;
  value: number;
  max: number;
  tone: string;
  isLow?: boolean;
}

export function Gauge({ icon, label, text, isLow, ...meter }: GaugeProps): JSX.Element {
  return (
    <div class={`delve-gauge ${isLow ? 'low' : ''}`}>
      <Icon name={icon} />
      <span>
        <Explained text={label} />
      </span>
      <b>{text}</b>
      <Meter label={label} {...meter} />
    </div>
  );
}

export function Statuses({ statuses }: { statuses: readonly StatusView[] }): JSX.Element {
  return (
    <ul class="delve-statuses">
      {statuses.map(({ name, icon, text, harmful, left }) => (
        <li key={name} class={harmful ? 'bane' : 'boon'} data-tip={text}>
          <Icon name={icon} /> {name} {left > 0 && <b>{left}</b>}
        </li>
      ))}
    </ul>
  );
}

const LOW_SHARE = 0.3;

export function HeroPanel({ hero, turns }: { hero: HeroView; turns: number }): JSX.Element {
  const { hp, maxHp, light, xp, xpSpan } = hero;
  const isEndless = light.maxFuel === 0;
  const facts = [
    [
      'crossed-swords',
      'Damage',
      hero.damage,
      'the dice of your weapon, with its bonus and your strength',
    ],
    ['crosshair', 'To hit', hero.toHit.value, hero.toHit.why],
    ['shield', 'AC', hero.ac.value, hero.ac.why],
    ['biceps', 'Strength', `${hero.strength}/${hero.maxStrength}`, 'now, and when not drained'],
    ['two-coins', 'Gold', hero.gold, 'it adds to your score'],
    [
      'weight',
      'Load',
      `${hero.load}/${hero.maxLoad}`,
      'what you carry, and the most that does not slow you',
    ],
  ] as const;
  return (
    <Panel
      title={`Level ${hero.level}`}
      icon={HERO_ICON}
      aside={`Turn ${turns}`}
      class="delve-hero"
    >
      <Gauge
        icon="hearts"
        label="HP"
        text={`${hp}/${maxHp}`}
        value={hp}
        max={maxHp}
        tone="health"
        isLow={hp < maxHp * LOW_SHARE}
      />
      <Gauge
        icon="meat"
        label={capitalize(hero.hunger)}
        text={`${hero.stomach}`}
        value={hero.stomach}
        max={hero.maxStomach}
        tone="food"
        isLow={hero.hunger !== 'fed'}
      />
      <Gauge
        icon={light.icon}
        label={light.name}
        text={isEndless ? 'endless' : `${light.fuel}`}
        value={isEndless ? 1 : light.fuel}
        max={light.maxFuel || 1}
        tone="gold"
        isLow={light.isLow}
      />
      <Gauge
        icon="upgrade"
        label="XP"
        text={`${xp}/${xpSpan[1]}`}
        value={xp - xpSpan[0]}
        max={xpSpan[1] - xpSpan[0]}
        tone="pale"
      />
      <dl class="delve-facts">
        {facts.map(([icon, name, value, why]) => (
          <div key={name}>
            <dt>
              <Icon name={icon} /> <Explained text={name} />
            </dt>
            <dd data-tip={capitalize(why)}>{value}</dd>
          </div>
        ))}
      </dl>
      <Statuses statuses={hero.statuses} />
    </Panel>
  );
}
