import type { JSX } from 'preact';
import { signed } from 'turnwright';
import { Badge, Icon, Meter, Panel, PlayerPanel, pressProps } from 'turnwright/kit';
import type { HeroView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { heroAt } from '../lookup.ts';
import { Mana } from './DeedCard.tsx';

function Stat({
  icon,
  name,
  note,
  children,
}: {
  icon: string;
  name: string;
  note?: string;
  children: string | number;
}): JSX.Element {
  return (
    <span class="stat" data-tip={note ? `${name}: ${note}` : name}>
      <Icon name={icon} />
      <small>{name}</small> <b>{children}</b>
    </span>
  );
}

function HeroPanel({ controller, hero }: { controller: Controller; hero: HeroView }): JSX.Element {
  const view = controller.view.value;
  const { seat, fame, level, levelFrom, levelTo } = hero;
  const { name, icon } = heroAt(view, seat);
  const names = (ids: readonly string[]): string =>
    ids.map((id) => view.glossary.cards[id].name).join(', ');
  const span = Math.max(1, (levelTo ?? fame) - levelFrom);
  return (
    <PlayerPanel
      seat={seat}
      name={name}
      player={controller.client.players[seat]}
      isPrompted={seat === view.active}
    >
      <div class="hero-level">
        <Badge seat={seat} icon={icon} />
        <span>
          <b>Level {level}</b>
          <small>
            {hero.hasTurnedIn
              ? 'turned in'
              : `${fame}${levelTo === undefined ? '' : ` of ${levelTo}`} fame`}
          </small>
          <Meter
            label="Fame towards the next level"
            value={Math.min(span, fame - levelFrom)}
            max={span}
            tone="gold"
          />
        </span>
      </div>
      <div class="hero-stats">
        <Stat icon="breastplate" name="Armour">
          {hero.armour}
        </Stat>
        <Stat icon="card-draw" name="Deck">
          {hero.deck}
        </Stat>
        <Stat
          icon="poker-hand"
          name="Hand"
          note={names(hero.hand)}
        >{`${hero.hand.length}/${hero.handLimit}`}</Stat>
        <Stat icon="card-burn" name="Discards" note={names(hero.discards)}>
          {hero.discards.length}
        </Stat>
        <Stat
          icon="thumb-up"
          name="Repute"
          note={view.glossary.terms.find((term) => term.name === 'Reputation')?.text}
        >
          {hero.reputation === 0 ? 0 : signed(hero.reputation)}
        </Stat>
        <Stat icon="bleeding-wound" name="Wounds">
          {hero.wounds}
        </Stat>
      </div>
      {seat !== view.active && hero.crystals.length + hero.skills.length > 0 && (
        <div class="hero-extras">
          <Mana faces={hero.crystals} />
          {hero.skills.map(({ id }) => (
            <span
              key={id}
              data-tip={`${view.glossary.skills[id].name}: ${view.glossary.skills[id].text}`}
            >
              <Icon name={view.glossary.skills[id].icon} />
            </span>
          ))}
        </div>
      )}
    </PlayerPanel>
  );
}

function Offers({ controller }: { controller: Controller }): JSX.Element {
  const { offers, glossary } = controller.view.value;
  return (
    <Panel title="On offer" icon="card-pick" class="offers">
      <div>
        {offers.map((id, place) => {
          const { name, icon, colour, type, text } = glossary.cards[id];
          const inspect = (isHighlighted: boolean): void => {
            controller.inspectedCard.value = isHighlighted ? id : undefined;
          };
          return (
            <button
              key={place}
              type="button"
              class={`offer ${colour} ${type}`}
              aria-label={`${name}: ${text}`}
              {...pressProps({ onPress: () => inspect(true), onHighlight: inspect })}
            >
              <Icon name={icon} />
              <span>{name}</span>
              <small>{type}</small>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}

export function Players({ controller }: { controller: Controller }): JSX.Element {
  const { heroes } = controller.view.value;
  return (
    <div class={`side left party scrolls of-${heroes.length}`}>
      {heroes.map((hero) => (
        <HeroPanel key={hero.seat} controller={controller} hero={hero} />
      ))}
      <Offers controller={controller} />
    </div>
  );
}
