import { describe, expect, test } from 'vitest';
import { NO_SEAT, withSeat } from '../../../src/engine/state/seat-sets.ts';
import { Point } from '../../../src/games/expedition/content/enums.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { caption } from '../../../src/games/expedition/ui/caption.ts';
import { describe as inWords } from '../../../src/games/expedition/ui/commands.ts';
import { narrate } from '../../../src/games/expedition/ui/narration.ts';
import { proposeChoice, proposeRoute } from '../../../src/games/expedition/ui/proposals.ts';
import { promptsOf } from '../../../src/package/testing.ts';
import { begin } from '../../../src/testing/play.ts';
import { assault, createScene, fighting, hex, NIGHT } from './scene.ts';

const routeTo = (scene, name) => scene.view().prompt.routes.find((each) => each.hex === hex(name));
const button = (scene, verb) =>
  scene.view().prompt.buttons.find(({ commands }) => commands[0].startsWith(verb));

describe('wounds', () => {
  test('the button counts those of venom', () => {
    const scene = fighting('adder-nest');
    scene.play('next');
    expect(button(scene, 'next').label).toBe('Take 4 wounds');
  });

  test('a hero who can take no more is not warned of a knock-out', () => {
    const scene = fighting('lindworm', {
      hand: ['wound'],
      sets: ['rules.mostWounds=1', 'rules.armour=1'],
    });
    scene.play('next');
    expect(button(scene, 'next')).toMatchObject({ label: 'On to Attack', warning: undefined });
  });
});

describe('ways to pay', () => {
  test.each([
    ['shortcut', ['tide', 'tide', 'tide'], [], 3],
    ['shortcut', ['ember', 'ember', 'ember'], ['kindle'], 3],
    ['deer-paths', ['leaf', 'leaf', 'leaf'], [], 2],
  ])('%s eases the marsh that it pays for, with dice of %s and %s', (card, pool, more, cost) => {
    const scene = createScene({ hand: [card, ...more], pool, map: { '1,0': 'marsh' } });
    const route = routeTo(scene, '1,0');
    expect(route.cost).toBe(cost);
    scene.play(...route.payment.commands);
    expect([scene.me.hex, scene.view().moveSpent]).toEqual([hex('1,0'), cost]);
  });

  test.each([
    [['star', 'tide', 'tide'], 'star die'],
    [['star', 'leaf', 'tide'], 'leaf die'],
  ])('with dice of %s, leaf mana is said to come from the %s', (pool, die) => {
    const scene = createScene({ hand: ['hike'], pool, map: { '1,0': 'marsh' } });
    expect(routeTo(scene, '1,0').payment.plays).toEqual([`Hike (Move 4; ${die})`]);
    expect(scene.view().prompt.hand[0].ways[1].source).toBe(`the ${die}`);
  });

  test('a powered spell names its star', () => {
    const scene = fighting('lindworm', { ...NIGHT, hand: ['spring-flood'] });
    expect(scene.view().fight.foes[0].choice.payment).toMatchObject({
      plays: ['Spring Flood (Siege 9; tide crystal and a star)'],
      commands: ['die star', 'crystal tide', 'power spring-flood siege', 'strike 1'],
    });
  });

  test('a card that blocks every enemy is the whole payment, and its loss is warned of', () => {
    const scene = fighting('pale-rider', { hand: ['mirror-shield', 'hike'] });
    scene.play('next');
    expect(scene.view().fight.foes[0].choice).toMatchObject({
      payment: { commands: ['power mirror-shield block-all'] },
      warning: 'Mirror Shield will leave the game.',
    });
  });
});

describe('warnings', () => {
  test('of ending a fight that the hand would win, and Enter does not agree', () => {
    const scene = assault('keep slingers', { hand: ['heavy-blow'] });
    scene.play('next', 'next');
    const { warning, answers } = proposeChoice(button(scene, 'next'));
    expect(warning).toBe(
      'Your hand could defeat Slingers. The assault will fail, and you will fall back.',
    );
    expect(answers.map(({ key }) => key)).toEqual(['Y']);
  });

  test('of a skill that would come to nothing', () => {
    const { skills } = createScene({ skills: ['deep-breath', 'thick-skin'] }).view().prompt;
    expect(skills.map(({ warning }) => warning)).toEqual([
      undefined,
      'You hold no wound, so the healing will be lost.',
    ]);
  });

  test('of crystals for which there is no room', () => {
    const scene = createScene({
      skills: ['prospector'],
      sets: ['rules.mostCrystals=1'],
      crystals: ['ember', 'leaf', 'tide'],
    });
    expect(scene.view().prompt.skills[0].warning).toMatch('no more crystals');
  });

  test('of an assault, with what is at stake', () => {
    const scene = createScene({ map: { '1,0': 'tower hedge-witch' } });
    scene.state.points[Point.move] = 3;
    expect(proposeRoute(scene.view(), routeTo(scene, '1,0')).warning).toBe(
      'The last step forces an assault: Hedge Witch. Unblocked, you take 4 wounds, 2 of them by venom. It costs 1 reputation. You will lose 1 Move.',
    );
  });

  test('of finishing a rest with wounds that it could discard', () => {
    const scene = createScene({ hand: ['hike', 'wound'] });
    scene.play('rest', 'discard hike');
    expect(button(scene, 'confirm').warning).toMatch('1 wound ');
  });
});

describe('reasons', () => {
  const dieRefusal = (scene) => scene.view().prompt.dice[1][0].refusal;

  test('a second die, and a rest after the first', () => {
    const scene = createScene({ hand: ['hike'] });
    scene.play('die ember');
    expect(dieRefusal(scene)).toBe('You may take one die a turn.');
    expect(button(scene, 'rest').refusal).toBe('Only as the whole turn, before anything else.');
  });

  test('a die in a rest, and while a card asks something', () => {
    const [resting, kindling] = [0, 1].map(() => createScene({ hand: ['kindle'] }));
    resting.play('rest');
    kindling.play('play kindle mana');
    expect([resting, kindling].map(dieRefusal)).toEqual([
      'Nothing can be played while you rest.',
      'Make your choice first.',
    ]);
  });

  test('every action keeps its button', () => {
    const scene = createScene({ map: { '0,0': 'monastery' } });
    scene.state.closedTo[hex('0,0')] = withSeat(NO_SEAT, 0);
    expect(['interact', 'explore', 'challenge'].map((verb) => button(scene, verb).refusal)).toEqual(
      [
        'You tried to burn this place, and it is closed to you.',
        'There is nothing here to explore.',
        'A challenge needs a roamer beside you.',
      ],
    );
  });
});

test('two like roamers are told apart by where they stand', () => {
  const scene = createScene({ map: { '1,-1': 'footpads', '-1,0': 'footpads', '0,1': 'tusker' } });
  const challenges = scene.legal().filter((text) => text.startsWith('challenge'));
  expect(challenges.map((text) => inWords(text, scene.view())).sort()).toEqual([
    'Challenge Footpads (NE)',
    'Challenge Footpads (W)',
    'Challenge Tusker',
  ]);
});

test('a step is named by its way, not by coordinates', () => {
  const scene = createScene({ map: { '1,-1': 'marsh' } });
  expect(inWords('step 1,-1', scene.view())).toBe('Step to the marsh (NE)');
});

test.each([
  [['hike', 'wound'], [], 'discard one card and any wounds'],
  [['hike', 'wound'], ['hike'], 'discard any wounds, then finish resting'],
  [['hike', 'wound'], ['hike', 'wound'], 'finish resting'],
  [['wound', 'wound'], [], 'discard one wound'],
  [['wound', 'wound'], ['wound'], 'finish resting'],
])('a rest with %s, after discarding %s, asks to %s', (hand, discards, question) => {
  const scene = createScene({ hand });
  scene.play('rest', ...discards.map((card) => `discard ${card}`));
  expect(scene.view().prompt.question).toBe(question);
});

test('a caption says who plays and how it stands', () => {
  expect(caption(createScene().view())).toEqual({
    setting: 'Marshal, on Normal',
    standing: 'Round 1 of 4, turn 1: the city is not found',
  });
  const scene = assault('city wall-archers', { hand: ['wardens-horn'] });
  expect(caption(scene.view()).standing).toMatch('the city has 1 defender');
  scene.play('power wardens-horn siege', 'strike 1');
  expect(caption(scene.view()).standing).toBe('The city fell in round 1, turn 1');
});

/** What can change between two views, and the words of a line that would account for it. */
const CAUSES = {
  hex: [({ hero }) => hero.hex, /Enters|Falls back/],
  fame: [({ hero }) => hero.fame, /fame/],
  level: [({ hero }) => hero.level, /Reaches level/],
  armour: [({ hero }) => hero.armour, /Reaches.*armour/],
  reputation: [({ hero }) => hero.reputation, /Reputation .* for/],
  crystals: [({ hero }) => hero.crystals, /crystal/],
  wounds: [({ hero }) => hero.wounds, /Takes \d+ wound|Heals/],
  deck: [({ hero }) => hero.deck, /Draws|top of the deck|Wins an artifact|shuffle/],
  skills: [({ hero }) => hero.skills.length, /Learns/],
  mana: [({ mana }) => mana, /mana|powered|Fog|Thunder|Rain|Sleep|Paths|Flood/],
  dice: [({ pool }) => pool.map(({ face }) => face), /dice show|die again/],
  offers: [({ offers }) => offers, /on offer|Gains/],
  influence: [({ points }) => points.influence, /Influence|toll|Takes no action|Draws|turn \d/],
  block: [({ points }) => points.block, /Block|unspent/],
};

test('every command has a line in the log, and every change its cause', () => {
  const seen = new Set();
  for (const [game, bots] of [['normal'], ['random'], ['hard', 'easy'], ['easy']].entries()) {
    const { match } = begin(expedition, { seed: `causes-${game}`, seats: bots.length });
    for (const { seat, view, observer, play } of promptsOf(match, bots)) {
      const command = match.write(observer.commandOf(expedition.bots[bots[seat]]));
      const played = play([command]);
      const after = played.view();
      const log = played.events
        .flatMap((event) => narrate(event, after) ?? [])
        .map(({ text, detail = '' }) => `${text} ${detail}`)
        .join('\n');
      expect(`${inWords(command, view)}\n${log}`).not.toMatch(
        /undefined|NaN|[a-z][A-Z]|\b1 \w+[^s]s\b/,
      );
      if (!/^(next|rest|end-movement|leave|draw-up)$/.test(command))
        expect(log, command).not.toBe('');
      for (const [name, [read, words]] of Object.entries(CAUSES)) {
        const [was, is] = [view, after].map((each) =>
          String(read({ ...each, hero: each.heroes[seat] })),
        );
        if (was === is) continue;
        expect(log, `${name} after ${command}`).toMatch(words);
        seen.add(name);
      }
    }
  }
  expect([...seen].sort()).toEqual(Object.keys(CAUSES).sort());
});
