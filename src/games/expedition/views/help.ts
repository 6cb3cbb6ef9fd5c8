// The rules and the jargon in words, with the numbers in force.
import { plural, signed } from 'turnwright';
import type { Content } from '../content/compile.ts';
import { effectsPhrase } from '../content/wording.ts';
import type { Glossary } from '../view.ts';

export function levelGains({ levels }: Content): string[] {
  return levels
    .slice(1)
    .map((level, index) =>
      [
        effectsPhrase(level.gains.effects),
        level.armour === levels[index].armour ? '' : `armour ${level.armour}`,
        level.handLimit === levels[index].handLimit ? '' : `hand limit ${level.handLimit}`,
      ]
        .filter(Boolean)
        .join(', '),
    );
}

/** Levels that bring the same are named together. */
function levelsText(content: Content): string {
  const gains = levelGains(content);
  const fameFor = (gain: string): number[] =>
    content.levels.filter((_, index) => gains[index - 1] === gain).map(({ fame }) => fame);
  return [...new Set(gains)]
    .map((gain) => `At ${fameFor(gain).join(', ')} fame: ${gain}.`)
    .join(' ');
}

function scoreText({ rules: { score }, sites }: Content): string {
  const taken = sites.flatMap((site) =>
    site.score > 0 ? `${site.name.toLowerCase()} ${site.score}, ` : [],
  );
  return `Your fame, and for each: ${taken.join('')}spell ${score.spell}, artifact ${score.artifact}, advanced action ${score.advanced}, ${plural(score.crystalsPerPoint, 'crystal')} 1, wound ${signed(score.wound)}. A win adds ${score.win}, and ${score.turnAhead} for each turn left.`;
}

function reputationText({ rules: { mostReputation, roamerReputation } }: Content): string {
  return `It runs from ${signed(-mostReputation)} to ${signed(mostReputation)}, and is added to your Influence when you interact. A defeated roamer gives ${signed(roamerReputation)}; attacking a site can cost some.`;
}

const TRAITS = {
  Quick: 'It takes twice the Block.',
  Savage: 'Unblocked, its attack counts twice.',
  Venom: 'As many wounds again go to your discards.',
  Walled: 'Before it strikes, only Siege counts against it.',
};

export function termsOf(content: Content): Glossary['terms'] {
  const texts = {
    ...TRAITS,
    Reputation: reputationText(content),
    Roamer: 'An enemy in the open. Challenge it from a hex beside it.',
    Toll: 'Influence equal to a roamer’s fame, which buys off its ambush.',
    Assault: 'The fight that you start by stepping into a hostile site. If it fails you fall back.',
    Sideways:
      'Any card but a wound can be turned sideways for a little Move, Influence, Block or Attack.',
    Siege: 'Points that strike before the enemy does, like Ranged, and that pass walls.',
    'Knocked out':
      'A fight that puts a hand limit of wounds in your hand discards all your other cards.',
    Artifact: 'A card that needs no mana. Powered, it leaves the game.',
  };
  return [
    ...Object.entries(texts).map(([name, text]) => ({ name, text })),
    {
      name: 'Ambush',
      forms: ['ambushed', 'ambushes'],
      text: 'A roamer attacks whoever steps between two hexes that both touch it, unless its toll is paid.',
    },
    {
      name: 'Turn in',
      forms: ['turns in', 'turned in'],
      text: 'With an empty deck, a hero may give up the rest of the round.',
    },
  ];
}

export function helpOf(content: Content): Glossary['help'] {
  const { rules } = content;
  const entries = (...rows: string[][]): Glossary['help']['turns'] =>
    rows.map(([icon, name, text]) => ({ icon, name, text }));
  return {
    turns: entries(
      [
        'medieval-gate',
        'The goal',
        `Reveal tiles until you find the city, and defeat all its defenders within ${plural(rules.rounds.length, 'round')}. Decks are shuffled only as a round opens; once yours is empty you may turn in.`,
      ],
      [
        'boot-prints',
        'A turn',
        'Move, then take one action. Move and Influence are lost when movement ends. Or rest all turn: discard one card and any wounds.',
      ],
      [
        'card-play',
        'Cards',
        'Play one for its basic effect, power it with mana of its colour, or turn it sideways for 1 Move, Influence, Block or Attack. A spell always takes mana, and is powered by a star, at night. A powered artifact leaves the game.',
      ],
      [
        'crystal-growth',
        'Mana',
        `Take one die a turn; by day a star is any colour. Crystals keep, up to ${rules.mostCrystals} of each colour.`,
      ],
    ),
    fights: entries(
      [
        'treasure-map',
        'The map',
        `A reveal costs ${rules.revealCost} Move and gives ${rules.revealFame} fame. Stepping between two hexes that both touch a roamer sets off its ambush, unless you pay a toll: its fame in Influence.`,
      ],
      [
        'crossed-swords',
        'Fights',
        'Match an enemy’s armour with Ranged or Siege to defeat it before it strikes. Match its attack with Block, or take that attack divided by your armour in wounds. Then match its armour with Attack. With a hand limit of new wounds you are knocked out, and discard the rest.',
      ],
      [
        'snake',
        'Enemies',
        Object.entries(TRAITS)
          .map(([name, text]) => `${name}: ${text[0].toLowerCase()}${text.slice(1)}`)
          .join(' '),
      ],
      ['thumb-up', 'Reputation', reputationText(content)],
      ['laurels', 'Levels', levelsText(content)],
      ['flying-flag', 'Score', scoreText(content)],
    ),
  };
}
