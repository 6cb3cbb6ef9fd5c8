import { keyById, memoizeByContent, signed } from 'turnwright';
import { CT_READY } from 'turnwright/systems';
import type { Ability, Content } from '../content/compile.ts';
import { abilityText, statusText, terrainText } from '../content/wording.ts';
import { COVER_FROM_RANGE } from '../rules/combat.ts';
import { BANK_CAP } from '../rules/state.ts';
import { WAIT_CT } from '../rules/steps/turn.ts';
import type { AbilityInfo, Glossary, Rule } from '../view.ts';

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

const CT: Rule = {
  name: 'CT',
  text: `Charge time. On each tick of the clock a unit gains its Speed in CT, and at ${CT_READY} it is due a turn.`,
};
const BANK: Rule = {
  name: 'Bank',
  forms: ['banking', 'banked'],
  text: `Points saved for a unit's next turn, at most ${BANK_CAP}: what a Wait left unspent, and any CT over ${CT_READY}. More is wasted.`,
};
const BUDGET: Rule = {
  name: 'Budget',
  text: `${CT_READY} plus the bank, to spend on steps and primaries in any order.`,
};
const PRIMARY: Rule = {
  name: 'Primary',
  forms: ['primaries'],
  text: 'An ability with a cost, used as often as the budget allows.',
};
const CANTRIP: Rule = { name: 'Cantrip', text: 'A free ability. A unit may use one in each turn.' };

function ruleTexts({
  rules,
  statuses,
}: Content): Pick<Glossary, 'turnRules' | 'fightingRules' | 'terms'> {
  const cover = {
    name: 'Cover',
    text: `Taken off a hit from range ${COVER_FROM_RANGE} or more, unless it hits an area.`,
  };
  const pincer = {
    name: 'Pincer',
    text: `${signed(rules.pincerDamage)} on a hit at range 1 when an ally also touches the target.`,
  };
  const engaged = {
    name: 'Engaged',
    text: `A step away from beside a foe costs ${signed(rules.engagedCost)}.`,
  };
  const dusk = {
    name: 'Dusk',
    text: `Late in a battle, healing fails and everyone loses ${rules.duskDamage} HP a tick.`,
  };
  return {
    turnRules: [CT, BUDGET, BANK, PRIMARY, CANTRIP],
    fightingRules: [
      {
        name: 'Damage',
        text: 'Power plus bonuses, less armour and cover, and at least 1. There are no dice.',
      },
      cover,
      pincer,
      engaged,
      {
        name: 'Height',
        text: `From high ground to low: ${signed(rules.highGroundDamage)} damage, and ${signed(rules.highGroundReach)} range for primaries that reach ${rules.highGroundReachFrom} or more.`,
      },
      {
        name: 'Pushes',
        text: `A unit pushed into a wall, a unit or the edge stays put and loses ${rules.collisionDamage} HP.`,
      },
      dusk,
    ],
    terms: [
      ...[CT, BANK, PRIMARY, CANTRIP, cover, pincer, engaged, dusk],
      ...statuses.map((status) => ({ name: status.name, text: statusText(status) })),
    ],
  };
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
    ...ruleTexts(content),
    waitText: `Keep ${headStart} and bank what is left, up to ${BANK_CAP}. The next turn comes soon, so this is usually right.`,
    endTurnText: `Drop to CT 0 with an empty bank, to claim a beacon or the flag${endTurnBraces ? ` and be ${bracedStatus.name}` : ''}.`,
  };
}

export const glossaryOf: (content: Content) => Glossary = memoizeByContent(buildGlossary);
