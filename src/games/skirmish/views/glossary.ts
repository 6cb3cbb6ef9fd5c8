import { keyById, memoizeByContent } from '../../../engine/content/tables.ts';
import { signed } from '../../../engine/util/words.ts';
import { CT_CAP, READY } from '../../../systems/ct.ts';
import type { Ability, Content } from '../content/compile.ts';
import { abilityText, statusText, terrainText } from '../content/wording.ts';
import { BANK_CAP } from '../rules/state.ts';
import { WAIT_CT } from '../rules/steps/turn.ts';
import type { AbilityInfo, Glossary } from '../view.ts';

function abilityInfo(ability: Ability): AbilityInfo {
  const { id, name, icon, cost, slot, aim, area, nearest, farthest } = ability;
  const aids = aim === 'ally' || area?.hits === 'allies' || (aim === 'self' && !area);
  return {
    id,
    name,
    icon,
    cost,
    text: abilityText(ability),
    isCantrip: slot === 'cantrip',
    range: aim === 'self' ? '' : nearest === farthest ? `${nearest}` : `${nearest}–${farthest}`,
    radius: area?.radius ?? 0,
    tone: aim === 'empty' ? 'ground' : aids ? 'aid' : 'attack',
  };
}

function ruleTexts({ rules }: Content): Glossary['rules'] {
  return Object.entries({
    'The clock': `Each tick, every unit gains its Speed in CT. At ${READY} it takes a turn; CT above that goes into its bank.`,
    'The budget': `A turn has ${READY} plus the bank, at most ${CT_CAP}, to spend on steps and primaries in any order. One cantrip is free.`,
    Damage: 'Power plus bonuses, less armour and cover, and at least 1. There are no dice.',
    Engaged: `A step away from beside a foe costs ${signed(rules.engagedCost)}.`,
    Pincer: `${signed(rules.pincerDamage)} on a hit at range 1 when an ally also touches the target.`,
    Height: `From high ground to low: ${signed(rules.highGroundDamage)} damage, and ${signed(rules.highGroundReach)} reach for primaries that reach ${rules.highGroundReachFrom} or more.`,
    Pushes: `A unit pushed into a wall, a unit or the edge stays put and loses ${rules.collisionDamage} HP.`,
    Dusk: `At dusk healing fails and everyone loses ${rules.duskDamage} HP a tick.`,
  }).map(([name, text]) => ({ name, text }));
}

function buildGlossary(content: Content): Glossary {
  const { waitCt, endTurnBraces, bracedStatus } = content.rules;
  const headStart =
    waitCt === 'fixed' ? `CT ${WAIT_CT}` : `as much CT as is unspent, up to ${WAIT_CT},`;
  return {
    classes: keyById(
      content.classes.map(({ id, name, icon, role, hp, speed, armour, abilities }) => ({
        id,
        name,
        icon,
        text: role,
        hp,
        speed,
        armour,
        abilities: abilities.map((ability) => ability.id),
      })),
    ),
    abilities: keyById(content.abilities.map(abilityInfo)),
    statuses: keyById(
      content.statuses.map((status) => {
        const { id, name, icon, harmful } = status;
        return { id, name, icon, harmful, text: statusText(status) };
      }),
    ),
    terrain: content.terrain.map((each) => ({
      name: each.name,
      look: each.look,
      text: terrainText(each),
    })),
    rules: ruleTexts(content),
    waitText: `Keep ${headStart} and bank what is left, up to ${BANK_CAP}. The next turn comes soon, so this is usually right.`,
    endTurnText: `Drop to CT 0 with an empty bank, to claim a beacon or the flag${endTurnBraces ? ` and be ${bracedStatus.name}` : ''}.`,
  };
}

export const glossaryOf: (content: Content) => Glossary = memoizeByContent(buildGlossary);
