// Each mistake is refused as the game's module loads, in a sentence that names its place.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkGame } from '../../src/engine/checks/game.ts';
import { RulesError } from '../../src/engine/errors.ts';
import nim from '../examples/nim/src/game.ts';
import { dealing, marking, spoilt } from './sample.ts';

const { flag, grid, int, member, oneOf, open, step } = tw;
const pass = { name: 'pass', apply: sys.endTurn };

function expectRefusal(load, message) {
  expect(load).toThrow(message);
  expect(load).toThrow(RulesError);
}

// biome-ignore format: one mistake to a line.
test.each([
  ['declared.record', {}, 'declare() has an unknown key "record"; did you mean "records"?'],
  ['defined.verbs.0.params', [], 'The check of "mark" takes 1 argument after the state, but the verb has 0 parameters'],
  ['defined.verbs.0.apply', (_state, _from, _to) => {}, 'The apply of "mark" takes 2 arguments after the state'],
  ['defined.looks', { 'coins.-1': { label: 'None' } }, /expected one of coins, .* or \d+ others/],
  ['declared.records.pot', int(0, 9), 'records.pot must be a group of fields'],
  ['declared.records.pot.coins', 5, 'records.pot.coins must be a field, such as int(0, 9)'],
  ['declared.records.pot.coins', flag, 'did you forget to call it?'],
  ['declared.records.pot.coins', { ...int(0, 9), inital: 3 }, 'did you mean "initial"?'],
  ['declared.records.pot.coins', { ...int(0, 9), initial: 10 }, 'coins.initial must be a whole number from 0 to 9'],
  ['declared.records.pot.mood', oneOf(), 'records.pot.mood.words must be a list'],
  ['declared.records.pot.mood', oneOf('up', 'Up'), 'has "Up" twice'],
  ['declared.records.pot.mood', oneOf(['up', 'down']), 'words[0] must be some text, not a list'],
  ['declared.records.pot.kind', member('suits'), 'pot.kind names an unknown table "suits"'],
  ['declared.records.pot.kind', member('rules'), 'names content.rules, which is no table'],
  ['declared.records.pot.who', tw.entity('unit'), 'unknown pool "unit"; did you mean "units"?'],
  ['declared.records.pot.each', tw.perMember('seats', flag()), 'unknown key "per"'],
  ['declared.records.my pot', {}, 'A name in records must be a name of letters, digits'],
  ['declared.records.constructor', {}, 'which JavaScript has taken'],
  ['declared.records.marks', {}, '"marks" names both a record and a grid'],
  ['declared.records.match', {}, '"match" names both a part of the engine and a record'],
  ['declared.records.turn', {}, '"turn" is declared by one of the game\'s systems'],
  ['declared.records.play', {}, 'has a step called "play"'],
  ['declared.pools.dice', { size: 5 }, '"dice" names both a part of the engine and a pool'],
  ['declared.pools.units.size', undefined, 'pools.units.size is missing'],
  ['declared.pools.units.size', 1.5, 'pools.units.size must be a whole number'],
  ['declared.pools.units.size', 'seat', 'unknown size "seat"; did you mean "seats"?'],
  ['declared.pools.units.size', () => -1, 'The size of pools.units must be a whole number'],
  ['declared.pools.units.isSingle', true, 'its size must be 1'],
  ['declared.pools.units.components', ['unit', 'unti'], 'pools.units has an unknown component "unti"'],
  ['declared.pools.units.components', [], 'No pool has components.unit'],
  ['declared.pools.units.systems', [sys.scoreSystem()], "move it to declare's systems"],
  ['declared.pools.units.systems', [sys.behaviourSystem('everyone')], 'needs positionSystem beside it'],
  ['declared.pools.units.systems', [sys.slotsSystem.item('everyone')], 'Slots need both containers and items'],
  ['declared.pools.units.systems', [sys.statusSystem('everyone')], 'unknown table "statuses"'],
  ['declared.systems', [sys.turnSystem], 'systems[0] must be a system, such as turnSystem(), not a function'],
  ['declared.systems', [sys.turnSystem(), sys.dieSystem()], "move it to a pool's systems"],
  ['declared.systems', [sys.turnSystem(), sys.turnSystem()], 'has the turns system twice'],
  ['declared.systems', [], "add turnSystem() to the declaration's systems"],
  ['declared.board', undefined, 'needs tiles; give the declaration a board'],
  ['declared.board', [3, 3], 'board must be a board, such as new SquareGrid(8, 8), not a list'],
  ['declared.board', () => 9, 'What the function board returns must be a board'],
  ['declared.grids.marks', flag(), 'grids.marks must be a grid, such as'],
  ['declared.grids.marks', grid('tile', flag()), 'marks names an unknown table "tile"; did you mean "tiles"?'],
  ['declared.grids.marks', grid(0, flag()), 'grids.marks.over must be a whole number from 1 to 262144'],
  ['declared.grids.marks', grid('tiles', tw.seat(), 'everybody'), 'expected one of everyone, nobody, owner'],
  ['declared.grids.marks', grid('tiles', tw.seat(), 'owner'), 'needs one place for each seat'],
  ['declared.grids.marks', grid('tiles', tw.seat()), 'depends on marks, which nobody may see; declare it in open'],
  ['declared.grids.bids', grid(2, flag(), 'owner'), "With 3 seats: bids is seen by its 'owner'"],
  ['declared.pages', { count: 2, of: ['mark'] }, 'did you mean "marks"?'],
  ['declared.dice', 'luck', 'dice must be a list'],
  ['declared.seatDice', ['luck'], 'has "luck" twice'],
  ['declared.seatNames', ['White', ''], 'seatNames[1] must be a name'],
  ['declared.seatNames', ['White', 'white'], 'seatNames has "white" twice'],
  ['declared.seatNames', ['Green', 'Black'], 'With 3 seats: turn.seat has the name in seats "green" twice'],
  ['declared.content.rules.goal', () => 3, 'content.rules.goal must hold one kind of plain data'],
  ['declared.content.foes', { 'Big Ogre': { hp: 1 } }, 'an id is up to 40 lower-case letters'],
  ['declared.steps', { round: step(['ask']) }, 'verbs or steps, not both'],
  ['defined.setup', () => {}, 'defineGame() has an unknown key "setup"; did you mean "setUp"?'],
  ['defined.declaration', {}, 'declaration must be what declare({ … }) returns'],
  ['defined.id', 'My Game', 'id must be small letters, digits and dashes'],
  ['defined.seats', undefined, 'seats is missing'],
  ['defined.seats', 17, 'seats must be a whole number from 1 to 16, not 17'],
  ['defined.seats', [2, 4], 'seats must be a number, or a range such as { min: 2, max: 4 }'],
  ['defined.seats', { min: 4, max: 2 }, 'min must be the lower'],
  ['defined.seats.default', 4, 'seats.default must be a whole number from 2 to 3'],
  ['defined.verbs', undefined, 'The game has nothing to do'],
  ['defined.verbs', [], 'verbs must be a list, such as [play, pass], not an empty list'],
  ['defined.verbs', [pass, { ...pass }], 'two verbs that are typed "pass"'],
  ['defined.verbs.0.name', undefined, 'verbs[0].name is missing'],
  ['defined.verbs.0.name', 'end turn', 'The verb "end turn" cannot be typed'],
  ['defined.verbs.0.apply', undefined, 'verbs.mark.apply is missing; it must be a function'],
  ['defined.verbs.0.apply', async () => {}, 'take out the async'],
  ['defined.verbs.0.param', [], 'did you mean "params"?'],
  ['defined.verbs.0.params', [tw.tile], 'verbs.mark.params[0] must be a field'],
  ['defined.verbs.0.params', [member('card')], 'A parameter of "mark" names an unknown table "card"'],
  ['defined.verbs.0.params', [tw.among(tw.tile(), () => {})], 'What among lists for parameter 1 of "mark"'],
  ['defined.verbs.0.params', [tw.among(tw.tile(), () => [0], { aks: 'Where?' })], 'unknown key "aks"'],
  ['defined.verbs.0.check', () => true, "A verb's check returns true; it must return a sentence"],
  ['defined.verbs.0.check', () => 'No.', 'seat 0 has no legal command at play.turn; call endMatch'],
  ['defined.verbs.0.check', ({ mark }) => mark[0], 'state.mark, which neither the declaration nor its systems have'],
  ['defined.setUp', ({ dice }) => dice.lucky.roll(6), 'unknown stream "lucky"; did you mean "luck"?'],
  ['defined.setUp', ({ pot }) => { pot.coins = 10; }, 'pot.coins is 10, outside 0 to 9'],
  ['defined.setUp', ({ pot }) => { pot.coins = Math.random(); }, 'The rules call Math.random'],
  ['defined.setUp', ({ turn }) => { turn.seat = 2; }, 'With 2 seats: play.turn prompts no seat: it asks for 2'],
  ['defined.bots.first', () => 0, 'bots.first must be a bot, such as { choose'],
  ['defined.score', 3, 'score must be a function'],
  ['defined.secrets', { hand: () => true }, 'secrets.hand must be a secret'],
  ['defined.measures.stallLimit', 100, 'measures.stallLimit must be a function'],
  ['defined.measures.stallLimit', () => {}, 'What measures.stallLimit returns'],
  ['defined.content', { data: {}, schema: z.object({}), compile: () => ({}) }, 'Both declare and defineGame'],
  ['defined.view', ({ pot }) => ({ pot }), 'A view must be plain data, and "pot" is not'],
  ['defined.looks.coin', {}, 'looks has an unknown name "coin"; did you mean "coins"?'],
  ['defined.looks.coins.color', 'red', 'did you mean "colour"?'],
  ['defined.looks.coins.outOf', 'rules.gaol', 'looks.coins.outOf is "rules.gaol", which is neither'],
  ['defined.help', 'Play.', 'help must be a list'],
  ['defined.help', ['Get {rules.gaol}.'], 'help has {rules.gaol}, but the content has no such value'],
])('a game of verbs with %s spoilt (%#)', (path, value, message) => {
  expectRefusal(() => spoilt(marking, { [path]: value }), message);
});

// biome-ignore format: one mistake to a line.
test.each([
  ['declared.steps.round', ['deal'], "steps.round must be a step, such as step(['deal', 'play'])"],
  ['declared.steps.round', step([]), 'steps.round.stages must be a list'],
  ['declared.steps.round', step(['deal', 'deal']), 'has "deal" twice'],
  ['declared.steps.round', step(['deal', '']), 'steps.round.stages[1] must be a name'],
  ['declared.steps.round.nesting', 0, 'steps.round.nesting must be a whole number'],
  ['declared.content', undefined, 'deckSystem needs a table "cards" in the content'],
  ['declared.content.cards.low.copies', -1, 'cards.low.copies'],
  ['declared.content.cards.low.copies', 1.5, 'cards.low.copies'],
  ['declared.systems', [sys.deckSystem('cards', { deck: 'deck', hands: 'hand', played: 'row' })], 'state.turn, which neither'],
  ['defined.steps', undefined, 'steps.round is missing'],
  ['defined.steps.rounds', {}, 'unknown step "rounds"; did you mean "round"?'],
  ['defined.steps.round.setle', () => 'ask', 'steps.round has an unknown stage "setle"; did you mean "settle"?'],
  ['defined.steps.round.settle', undefined, 'steps.round.settle is missing; it must be a function'],
  ['defined.steps.round.deal', () => {}, 'round.deal returns nothing; return the name of the next stage (deal, ask, settle)'],
  ['defined.steps.round.deal', () => 'asks', 'unknown stage "asks"; did you mean "ask"?'],
  ['defined.steps.round.ask.seat', undefined, 'steps.round.ask.seat is missing'],
  ['defined.steps.round.ask.seat', 0, 'steps.round.ask.seat must be a function, such as whoseTurn'],
  ['defined.steps.round.ask.verbs', undefined, 'steps.round.ask.verbs is missing'],
  ['defined.steps.round.ask.pass', pass, 'must be one of its verbs'],
  ['defined.steps.round.ask.verbs.0.params', [sys.cardIn('hand')], 'cardIn names an unknown zone of deckSystem "hand"; did you mean "hands"?'],
  ['defined.steps.round.ask', sys.together([pass], 'settle'), 'needs togetherSystem()'],
])('a game of steps with %s spoilt (%#)', (path, value, message) => {
  expectRefusal(() => spoilt(dealing, { [path]: value }), message);
});

// biome-ignore format: one mistake to a line.
test.each([
  [() => tw.declare(), 'declare() is missing'],
  [() => tw.defineGame([]), 'defineGame() must be an object'],
  [() => int(5), 'int(5, undefined) needs whole numbers'],
  [() => open(int(0, 1)), 'must be a group of fields'],
  [() => open({ hp: 3 }), 'fields.hp must be a field'],
  [() => grid('tiles'), 'In grid("tiles", …), the cell is missing'],
  [() => step(['ask'], {}, { nestin: 2 }), 'did you mean "nesting"?'],
  [() => tw.among(tw.seat(), [0, 1]), 'The second argument of among must be a function'],
  [() => sys.positionSystem(), "as in positionSystem('everyone')"],
  [() => sys.dieSystem('six'), "The number of a die's sides must be a whole number"],
  [() => sys.deckSystem('cards'), "deckSystem's zones is missing"],
  [() => sys.deckSystem('cards', { deck: 'deck', hands: 'hands' }), 'did you mean "hand"?'],
  [() => sys.deckSystem('cards', { hands: 'hand' }), "must be a 'deck'"],
  [() => new sys.SquareGrid(8), 'The height of a board is missing'],
  [() => new sys.EightWayGrid(513, 512), 'A board has at most 262144 tiles'],
  [() => new sys.HexGrid(3), 'such as hexesWithin(3)'],
  [() => new sys.HexGrid([[0, 0], [0, 0]]), 'has the hex 0,0 twice'],
  [() => new sys.Graph({ york: { to: [] } }), 'places.york.at is missing'],
  [() => new sys.Graph({ york: { at: [0, 0], to: ['yrok'] } }), 'unknown place "yrok"'],
  [() => checkGame({ ...nim, view: undefined }), 'game.view is missing'],
  [() => checkGame({ ...nim, setup() {} }), 'did you mean "setUp"?'],
])('a call with a wrong argument (%#)', expectRefusal);

test('content that fails its own schema is refused', () => {
  const schema = z.object({ rules: z.object({ goal: z.int().max(2) }) });
  const content = { data: { rules: { goal: 3 } }, schema, compile: (data) => data };
  const changes = { 'declared.content': undefined, 'defined.content': content };
  expectRefusal(() => spoilt(marking, changes), /content or options are wrong: .*rules.goal/s);
});
