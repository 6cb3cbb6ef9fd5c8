import type { JSX } from 'preact';
import { capitalize, plural } from 'turnwright';
import { Estimate, Explained, Icon, Panel, ScrollArea } from 'turnwright/kit';
import type { GroundName, Odds } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { groundAt, nearestSeenMonster } from '../lookup.ts';
import { Gauge, Statuses } from './HeroPanel.tsx';
import { ItemIcon } from './Pack.tsx';

const GROUND_TEXTS: Partial<Record<GroundName, string>> = {
  up: 'Stairs up.',
  down: 'Stairs down.',
  shut: 'A closed door. Walk into it to open it.',
  open: 'An open door.',
  broken: 'A broken door.',
  archway: 'An archway.',
  wall: 'A wall.',
  rock: 'Solid rock.',
  unseen: 'You have not seen what is there.',
};

function Fight({ odds }: { odds: Odds }): JSX.Element {
  const { heroHitPercent, fewestBlows, monsterHitPercent, blows, fewestAttacks, estimate } = odds;
  const harm =
    fewestAttacks === 0
      ? ', but does no damage'
      : `${blows.length > 0 ? ` for ${blows.join(', ')}` : ''}, and could kill you in ${plural(fewestAttacks, 'attack')}`;
  return (
    <>
      You hit it {heroHitPercent}% of the time, and kill it in{' '}
      <Estimate assumes="It takes average rolls at the present odds, and counts the misses.">
        {plural(estimate.blowsToKill, 'blow')}
      </Estimate>{' '}
      ({fewestBlows} at best). It hits you {monsterHitPercent}% of the time{harm}.
    </>
  );
}

/** What is under the pointer; or else the nearest monster, or what is underfoot. */
export function Inspector({ controller }: { controller: Controller }): JSX.Element {
  const view = controller.view.value;
  const { monsters, items, traps, hero } = view;
  const cursor = controller.aim.value?.line.at(-1) ?? controller.cursor.tile.value;

  const isTaken = [...monsters, ...items, ...traps].some((each) => each.tile === cursor);
  const nearest = nearestSeenMonster(view, controller.squares);
  const tile = (isTaken ? cursor : (nearest?.tile ?? cursor)) ?? hero.tile;
  const monster = monsters.find((each) => each.tile === tile);
  if (monster !== undefined) {
    return (
      <Panel title={monster.name} icon={monster.icon} aside={monster.mood} class="delve-inspector">
        <Gauge
          icon="hearts"
          label="HP"
          text={`${monster.hp}/${monster.maxHp}`}
          value={monster.hp}
          max={monster.maxHp}
          tone="seat-1"
        />
        <Statuses statuses={monster.statuses} />
        <ScrollArea>
          <p>
            {monster.odds && <Fight odds={monster.odds} />}{' '}
            <Explained text={monster.lore.join(' ')} />
          </p>
        </ScrollArea>
      </Panel>
    );
  }
  const lying = items.filter((each) => each.tile === tile);
  const trap = traps.find((each) => each.tile === tile);
  const steps = tile === cursor ? controller.path.value.length : 0;
  const travel = controller.whyNot.value === undefined ? 'Click a tile to go there. ' : '';
  const plain = lying.length === 0 && !trap ? `${travel}Point at anything to learn about it.` : '';
  return (
    <Panel
      title={tile === hero.tile ? 'Here' : 'There'}
      icon="magnifying-glass"
      aside={steps > 0 ? plural(steps, 'step') : undefined}
      class="delve-inspector"
    >
      <ScrollArea>
        {lying.map((item, place) => (
          <p key={String(place)} class="delve-thing">
            <ItemIcon item={item} />
            <span>
              <b>
                <Explained text={`${capitalize(item.name)}.`} />
              </b>{' '}
              <Explained text={`${item.text} ${item.comparison}`} />
            </span>
          </p>
        ))}
        {trap && (
          <p class="delve-thing">
            <Icon name={trap.icon} />
            <span>
              <b>{trap.name}.</b>{' '}
              {trap.isSpent ? 'It has been sprung, and is harmless.' : trap.text}
            </span>
          </p>
        )}
        <p>{GROUND_TEXTS[groundAt(view, tile)] ?? plain}</p>
      </ScrollArea>
    </Panel>
  );
}
