import type { JSX } from 'preact';
import { pressProps } from '../../../kit/widgets/Button.tsx';
import { Badge, Icon } from '../../../kit/widgets/Icon.tsx';
import { Meter } from '../../../kit/widgets/Meter.tsx';
import { Panel, PlayerPanel } from '../../../kit/widgets/Panel.tsx';
import { signed } from '../../../kit/words.ts';
import type { HeroView } from '../view.ts';
import { Mana } from './DeedCard.tsx';
import type { Guide } from './guide.ts';
import { heroAt } from './lookup.ts';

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
    <span class="stat" title={note ? `${name}: ${note}` : name}>
      <Icon name={icon} />
      <small>{name}</small> <b>{children}</b>
    </span>
  );
}

function HeroPanel({ guide, hero }: { guide: Guide; hero: HeroView }): JSX.Element {
  const view = guide.view.value;
  const { seat, fame, level, levelFrom, levelTo } = hero;
  const { name, icon } = heroAt(view, seat);
  const names = (ids: readonly string[]): string =>
    ids.map((id) => view.glossary.cards[id].name).join(', ');
  const span = Math.max(1, (levelTo ?? fame) - levelFrom);
  return (
    <PlayerPanel
      seat={seat}
      name={name}
      player={guide.client.players[seat]}
      isPrompted={seat === view.active}
    >
      <div class="renown">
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
        <Stat icon="thumb-up" name="Repute">
          {hero.reputation === 0 ? 0 : signed(hero.reputation)}
        </Stat>
        <Stat icon="bleeding-wound" name="Wounds">
          {hero.wounds}
        </Stat>
      </div>
      {seat !== view.active && hero.crystals.length + hero.skills.length > 0 && (
        <div class="keepsakes">
          <Mana faces={hero.crystals} />
          {hero.skills.map(({ id }) => (
            <span
              key={id}
              title={`${view.glossary.skills[id].name}: ${view.glossary.skills[id].text}`}
            >
              <Icon name={view.glossary.skills[id].icon} />
            </span>
          ))}
        </div>
      )}
    </PlayerPanel>
  );
}

function Offers({ guide }: { guide: Guide }): JSX.Element {
  const { offers, glossary } = guide.view.value;
  return (
    <Panel title="On offer" icon="card-pick" class="offers">
      <div>
        {offers.map((id, place) => {
          const { name, icon, colour, type, text } = glossary.cards[id];
          const study = (isAttended: boolean): void => {
            guide.studied.value = isAttended ? id : undefined;
          };
          return (
            <button
              key={place}
              type="button"
              class={`offer ${colour} ${type}`}
              aria-label={`${name}: ${text}`}
              {...pressProps({ onPress: () => study(true), onAttend: study })}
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

export function Heroes({ guide }: { guide: Guide }): JSX.Element {
  const { heroes } = guide.view.value;
  return (
    <div class={`side left party scrolls of-${heroes.length}`}>
      {heroes.map((hero) => (
        <HeroPanel key={hero.seat} guide={guide} hero={hero} />
      ))}
      <Offers guide={guide} />
    </div>
  );
}
