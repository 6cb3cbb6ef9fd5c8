import type { JSX } from 'preact';
import { signed } from 'turnwright';
import { Badge, Estimate, Icon, Meter } from 'turnwright/kit';
import type { Combatant, RaceView, Strike, Throw } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { sideName, termsText } from '../lines/words.ts';
import { classAt, ODDS_ASSUME } from '../lookup.ts';
import { Die } from './Die.tsx';
import { Hearts } from './Players.tsx';

type Struck = readonly (Combatant & Partial<Strike>)[];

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
    <span class="rolled">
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

/** The last dice stay on show only while they are of these sides, with these bonuses. */
function withLastDice(sides: readonly Combatant[], struck: Struck): Struck {
  const summary = (each: Struck): string =>
    each.map(({ seat, enemy, attack, defense }) => [seat, enemy, attack, defense]).join();
  return summary(sides) === summary(struck)
    ? sides.map((side, place) => ({ ...struck[place], ...side }))
    : sides;
}

/** The last dice thrown; between rounds, with the sides as they now stand and the odds. */
export function Combat({
  controller,
  struck,
}: {
  controller: Controller;
  struck: Struck;
}): JSX.Element {
  const view = controller.view.value;
  const combat = controller.client.isAnimating.value ? undefined : view.combat;
  const sides = combat
    ? withLastDice(combat.sides, struck)
    : struck.map((side) => ({ ...side, hp: side.hp - (side.hitsTaken ?? 0) }));
  return (
    <>
      <ul class="combatants">
        {sides.map((side, place) => (
          <Side key={place} view={view} side={side} />
        ))}
      </ul>
      {combat && view.prompt && (
        <p class="odds">
          {classAt(view, view.prompt.seat).name}'s chance{' '}
          {combat.hasPendingDice ? 'before this roll' : 'of winning'}:{' '}
          <Estimate assumes={ODDS_ASSUME}>
            <b>{combat.estimate.winPercent}%</b>
          </Estimate>
          <Meter
            label="Chance of winning"
            tone="health"
            value={combat.estimate.winPercent}
            max={100}
          />
        </p>
      )}
    </>
  );
}
