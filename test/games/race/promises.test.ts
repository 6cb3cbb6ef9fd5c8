// Whatever the view states as certain is what the rules then do.
import { expect, test } from 'vitest';
import { promptsOfRaces } from './helpers.ts';

const first = (events, type) => events.find((event) => event.type === type);
const playerAt = (view, seat) => view.players.find((player) => player.seat === seat);

/** Where a move stops, with every Ambush on the way letting it pass. */
function landingOf(play, command) {
  for (const commands = [command]; ; commands.push('pass')) {
    const { events, state } = play(commands);
    const { reason, stoppedOn } = events.filter(({ type }) => type === 'Moved')[commands.length - 1]
      .result;
    if (reason !== 'ambush' || state.move.left === 0) return stoppedOn;
  }
}

function* combatPromises({ view, seat, play }) {
  const { combat, prompt } = view;
  if (!/^(attack|fight)/.test(prompt.choices[0].verb)) return;
  const { events, state } = play([prompt.choices[0].command]);
  const added = ({ total, die }) => total - die;
  for (const [place, strike] of first(events, 'DiceRolled')?.sides.entries() ?? []) {
    const shown = [combat.sides[place], ...(strike.enemy ? [] : [playerAt(view, strike.seat)])];
    for (const [index, { attack, defense }] of shown.entries()) {
      const kind = `${index === 0 ? 'side' : 'panel'} in a ${combat.sides[1].enemy ? 'fight' : 'duel'}`;
      yield [`Attack of a ${kind}`, attack, added(strike.attackThrow)];
      if (strike.defenseThrow) yield [`Defense of a ${kind}`, defense, added(strike.defenseThrow)];
    }
  }
  const isDown = state.player.isDown[state.players[seat]] === 1;
  const isHit = first(events, 'DiceRolled')?.sides.some(
    (side) => side.seat === seat && side.hitsTaken,
  );
  if (!combat.couldFall) yield ['a safe round', false, isDown];
  if (combat.estimate.winPercent === 100) yield ['odds of 100%', false, isHit === true];
}

function* promisesAt(prompt) {
  const { view, seat, play, match } = prompt;
  const { choices, arranging } = view.prompt;
  const me = playerAt(view, seat);
  const open = choices.filter(({ whyNot }) => whyNot === undefined).map(({ command }) => command);
  const legal = match.legal().map((command) => match.write(command));
  yield ['the open choices', open.sort().join(), legal.sort().join()];
  for (const { command, verb, landing, healing, whyNot } of choices) {
    if (whyNot !== undefined) yield ['a reason', whyNot, match.read(command).message];
    if (landing !== undefined) yield [`the landing of ${verb}`, landing, landingOf(play, command)];
    if (healing !== undefined)
      yield [
        'healing',
        healing,
        play([command]).state.player.hp[match.state.players[seat]] - me.hp,
      ];
    const rolled = verb === 'roll' && !whyNot && first(play([command]).events, 'MovementRolled');
    if (rolled) {
      const steps = Math.max(match.state.content.rules.movementFloor, rolled.roll + me.move);
      yield ['the Move bonus', steps, rolled.result];
    }
  }
  if (arranging?.putBack.length === 0) {
    const moves = play(arranging.bestFit).events.filter(
      ({ type, actionType }) => type === 'ItemStowed' || /quipped/.test(actionType),
    );
    const named = arranging.bestFitText.split(' to ').length - 1;
    yield ['the moves of Best fit', named, moves.length];
  } else if (arranging) yield ['Put back', 0, play(arranging.putBack).state.turn.drafted];
  if (view.prompt.kind === 'combat') yield* combatPromises(prompt);
}

test('at every prompt of 200 games, each certain number is what playing the command gives', () => {
  const counts = {};
  const broken = [];
  for (const prompt of promptsOfRaces(200)) {
    for (const [kind, promised, actual] of promisesAt(prompt)) {
      counts[kind] = (counts[kind] ?? 0) + 1;
      const { seed, state } = prompt.match;
      if (promised !== actual)
        broken.push({ kind, promised, actual, seed, at: state.match.commands });
    }
  }
  expect(broken.slice(0, 3)).toEqual([]);
  expect(Object.keys(counts).sort()).toEqual(
    [
      ...['Attack', 'Defense'].flatMap((stat) =>
        ['side in a fight', 'side in a duel', 'panel in a fight', 'panel in a duel'].map(
          (kind) => `${stat} of a ${kind}`,
        ),
      ),
      ...['branch', 'retreat', 'blink', 'play'].map((verb) => `the landing of ${verb}`),
      'a safe round',
      'odds of 100%',
      'the open choices',
      'a reason',
      'healing',
      'the Move bonus',
      'the moves of Best fit',
      'Put back',
    ].sort(),
  );
}, 300_000);
