import { expect, test } from 'vitest';
import { Point } from '../../../src/games/expedition/content/enums.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { woundsOwned } from '../../../src/games/expedition/rules/cards/piles.ts';
import { promptsOf } from '../../../src/package/testing.ts';
import { countIn } from '../../../src/systems/slots.ts';
import { begin } from '../../../src/testing/play.ts';

const GAMES = 200;
const PARTIES = [['normal'], ['easy'], ['random'], ['hard'], ['normal', 'random'], ['easy']];
const VARIANTS = [
  [],
  ['heroes.marshal.cards=[deer-paths, mirror-shield, thick-fog, bottled-dawn, abbots-cup]'],
  ['rules.mostWounds=3', 'rules.armour=1', 'rules.handLimit=4'],
  ['rules.playAfterAction=true', 'rules.playWhileResting=true', 'rules.mostReputation=1'],
  ['heroes.marshal.cards=[road-talk, road-talk, far-thunder, second-wind]'],
];

function* games() {
  for (let game = 0; game < GAMES; game++) {
    const seats = game % 20 === 19 ? 2 + (game % 3) : 1;
    const turnsPerRound = game % 8 === 0 ? '6' : '2';
    const { match } = begin(expedition, {
      seed: `promise-${game}`,
      seats,
      options: { heroes: 'marshal', turnsPerRound, difficulty: game % 2 ? 'easy' : 'normal' },
      sets: VARIANTS[game % VARIANTS.length],
    });
    yield promptsOf(match, PARTIES[game % PARTIES.length]);
  }
}

const numberIn = (text, pattern) => Number(pattern.exec(text ?? '')?.[1] ?? 0);
const ofType = (events, type) => events.filter((event) => event.type === type);
const total = (events, type, field) =>
  ofType(events, type).reduce((sum, event) => sum + event[field], 0);
const commandsOf = ({ payment, commands }) => payment?.commands ?? commands;
const isOffered = ({ refusal, payment }) => !refusal || payment;

/** Lets the enemies strike, and reads the harm from the piles. */
function damageAfter({ match, seat, play }, commands) {
  const closing = { ranged: ['next', 'next'], block: ['next'] }[play(commands).state.fight.step];
  const { state, events } = play([...commands, ...closing]);
  const wounds = woundsOwned(state, seat) - woundsOwned(match.state, seat);
  const knocksOut = ofType(events, 'KnockedOut').length > 0;
  return { wounds, venom: total(events, 'Wounded', 'venom'), knocksOut };
}

function checkStakes(at, choice, same) {
  const { match, seat, play } = at;
  const text = `${choice.warning} ${choice.note}`;
  const { state, events } = play(commandsOf(choice));
  const reputation = ({ hero, heroes }) => hero.reputation[heroes[seat]];
  same(
    'reputation',
    numberIn(text, /costs (\d+) reputation/),
    reputation(match.state) - reputation(state),
  );
  same('lost Move', numberIn(text, /lose (\d+) Move/), total(events, 'PhaseEntered', 'lostMove'));
  same(
    'lost Influence',
    numberIn(text, /(\d+) Influence\./),
    total(events, 'PhaseEntered', 'lostInfluence'),
  );
  if (state.fight.step === 'none' || choice.commands[0] === 'burn') return;
  const { wounds, venom, knocksOut } = damageAfter(at, commandsOf(choice));
  same('wounds at stake', numberIn(text, /take (\d+) wound/), wounds);
  same('venom at stake', numberIn(text, /(\d+) of them by venom/), venom);
  same('knock-out at stake', text.includes('knocked out'), knocksOut);
}

function checkRoute(at, route, same) {
  const { state, events } = at.play(commandsOf(route));
  const enemies = ofType(events, 'EnemyEngaged').map(({ enemy }) => enemy);
  const spent = route.fight
    ? total(events, 'Stepped', 'cost')
    : state.turn.movePointsSpentThisPhase - at.view.moveSpent;
  const isEased = state.turn.pavedTo + state.turn.eased > 0;
  same(isEased ? 'cost of an eased route' : 'cost of a route', route.cost, spent);
  same('enemies of a route', route.fight?.enemies.join() ?? '', enemies.join());
  if (route.fight) checkStakes(at, route, same);
  if (!route.toll || !isOffered(route.toll)) return;
  const paid = total(at.play(commandsOf(route.toll)).events, 'TollPaid', 'toll');
  same('toll', numberIn(route.toll.label, /(\d+)/), paid);
  checkStakes(at, route.toll, same);
}

function checkFight(at, same) {
  const { step, damage, foes } = at.view.fight;
  if (step !== 'attack') {
    const truth = damageAfter(at, []);
    for (const name of Object.keys(truth)) same(`${name} to come`, damage[name], truth[name]);
    const [{ label }] = at.view.prompt.buttons;
    if (step === 'block') same('wounds on the button', numberIn(label, /(\d+)/), truth.wounds);
  }
  for (const [place, { choice, standing, has, needs }] of foes.entries()) {
    if (standing === 'defeated' || (standing === 'blocked' && step === 'block')) continue;
    same('points against an enemy', has >= needs, !choice.refusal);
    if (!isOffered(choice)) continue;
    const { events } = at.play(commandsOf(choice));
    const felled = ofType(events, step === 'block' ? 'EnemyBlocked' : 'EnemyDefeated');
    same(
      'enemy paid for',
      true,
      felled.some(({ enemy }) => enemy === foes[place].enemy),
    );
  }
}

function checkPlay({ play }, { commands, label, note, warning = '' }, same) {
  const { events } = play(commands);
  const [, effect, printed] = /^(Heal|Draw) (\d+)/.exec(label) ?? [];
  if (effect === undefined) return;
  const got =
    effect === 'Heal' ? total(events, 'Healed', 'amount') : total(events, 'CardsDrawn', 'count');
  const promised = /lost|nothing/.test(warning) ? 0 : numberIn(note, /(\d+)/) || Number(printed);
  same(`${effect} of a card`, promised, got);
}

function checkPrompt(at, same) {
  const { kind, buttons, routes, picks, hand, skills, dice, crystals } = at.view.prompt;
  if (kind === 'fight') checkFight(at, same);
  for (const route of routes.filter(isOffered)) checkRoute(at, route, same);
  for (const way of hand.flatMap(({ ways }) => ways).filter(isOffered)) checkPlay(at, way, same);
  for (const { commands } of [...skills, ...dice.flat(), ...crystals].filter(isOffered))
    at.play(commands);
  if (kind === 'movement' || kind === 'action')
    for (const button of buttons.filter(isOffered)) checkStakes(at, button, same);
  for (const pick of picks.filter(isOffered)) {
    const { events } = at.play(commandsOf(pick));
    if (kind === 'interaction')
      same('price', numberIn(pick.label, /for (\d+)/), total(events, 'Bought', 'price'));
  }
  if (kind === 'tidy') {
    const { state, events } = at.play(buttons[0].commands);
    const held = (each) => countIn(each, each.hands[at.seat]);
    if (ofType(events, 'RoundOpened').length === 0)
      same('cards drawn', numberIn(buttons[0].label, /(\d+)/), held(state) - held(at.match.state));
  }
  if (kind === 'interaction' && buttons[0].warning)
    same(
      'Influence left',
      numberIn(buttons[0].warning, /(\d+)/),
      at.match.state.points[Point.influence],
    );
}

test('at every prompt, whatever is offered can be played, and comes to what the screen says', () => {
  // Only comparisons with something at stake are counted.
  const met = {};
  for (const prompts of games()) {
    for (const at of prompts) {
      checkPrompt(at, (kind, promised, truth) => {
        if (promised !== truth) {
          const { seed, state } = at.match;
          expect(promised, `${kind}, in ${seed} after ${state.match.commands} commands`).toBe(
            truth,
          );
        }
        met[kind] = (met[kind] ?? 0) + Number(Boolean(truth));
      });
    }
  }
  expect(Object.keys(met)).toHaveLength(21);
  expect(Object.keys(met).filter((kind) => met[kind] < 10)).toEqual([]);
}, 600_000);
