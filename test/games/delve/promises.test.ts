// Each number that the screen states, against what happens on a true copy.

import { expect, test } from 'vitest';
import { eventsInFull, recordEvents } from '../../../src/engine/events.ts';
import { NOBODY } from '../../../src/engine/state/fields.ts';
import delve from '../../../src/games/delve/game.ts';
import { monsterAttacks } from '../../../src/games/delve/rules/combat.ts';
import { loadOf, weaponDice } from '../../../src/games/delve/rules/hero/stats.ts';
import { speciesOf } from '../../../src/games/delve/rules/monsters/species.ts';
import { HERO, Sense, WIDTH } from '../../../src/games/delve/rules/state.ts';
import { itemsUnderfoot } from '../../../src/games/delve/ui/lookup.ts';
import { commandFor, LETTERS, pathTo } from '../../../src/games/delve/view.ts';
import { heroView } from '../../../src/games/delve/views/creatures.ts';
import { promptsOf } from '../../../src/package/testing.ts';
import { DIRECTIONS } from '../../../src/systems/topology/eight-way-grid.ts';
import { gamesOf, TABLES } from './bot-games.ts';

const nameOfTile = (tile) => `${tile % WIDTH},${Math.floor(tile / WIDTH)}`;
const ofType = (events, type) => events.filter((event) => event.type === type);
const highest = ({ count, sides }) => Array(count).fill(sides);
/** The least that a d20 must show, to come up so often. */
const rollFor = (percent) => 21 - percent / 5;
const hasStatus = ({ statuses }, name) => statuses.some((status) => status.name === name);

/** What `act` reports, on a copy whose next rolls are these. */
function rolling({ play }, rolls, act) {
  const { match, state } = play([]);
  state.diceControl.force(rolls);
  return eventsInFull(recordEvents(state, () => act(match)));
}

function checkHeroBlows(prompt, same, { tile, hp, odds }) {
  const { match, view } = prompt;
  const { board } = match.state;
  if (board.distance(view.hero.tile, tile) > 1 || hasStatus(view.hero, 'Confused')) return;
  const command = match.read(`move ${DIRECTIONS[board.direction(view.hero.tile, tile)]}`);
  if (typeof command !== 'number') return;
  const blow = (...rolls) => rolling(prompt, rolls, (copy) => copy.play(command))[0];
  const needed = rollFor(odds.heroHitPercent);
  const best = blow(needed, ...highest(weaponDice(match.state)));
  same('chance to hit', [best.lands, blow(needed - 1).lands], [true, false]);
  same('fewest blows', odds.fewestBlows, Math.ceil(hp / best.damage));
  same('damage', readDamage(view.hero.damage).most, best.damage);
}

function checkMonsterBlows(prompt, same, shown) {
  const { state } = prompt.match;
  const { odds } = shown;
  const monster = state.occupant[shown.tile];
  const { blows, breath } = speciesOf(state, monster);
  const attack = (rolls) =>
    ofType(
      rolling(prompt, rolls, (copy) => {
        copy.state.body.hp[HERO] = 9999;
        monsterAttacks(copy.state, monster);
      }),
      'blow',
    );
  const needed = rollFor(odds.monsterHitPercent);
  const worst = attack(
    blows.length > 0 ? blows.flatMap((blow) => [needed, ...highest(blow)]) : [needed],
  );
  same('chance to be hit', [worst[0].lands, attack([needed - 1])[0].lands], [true, false]);
  const flame =
    breath && !hasStatus(shown, 'Cancelled') ? breath.damage.count * breath.damage.sides : 0;
  const most = Math.max(
    flame,
    worst.reduce((sum, { damage }) => sum + damage, 0),
  );
  same('fewest attacks', odds.fewestAttacks, most && Math.ceil(prompt.view.hero.hp / most));
}

/** Applies the verb alone, so that no monster or timer has its turn. */
function apply(state, text) {
  const [name, word] = text.split(' ');
  const verb = delve.steps.turn.act.verbs.find((each) => each.name === name);
  verb.apply(state, name === 'take' ? Number(word) : LETTERS.indexOf(word));
  return state;
}

function readDamage(text) {
  const [count, sides, bonus = 0] = text.replace('−', '-').match(/-?\d+/g).map(Number);
  return { mean: (count * (sides + 1)) / 2 + bonus, most: count * sides + bonus };
}

function checkItem(prompt, same, item) {
  const { match, view, play } = prompt;
  const { hero, refusals, warnings } = view;
  for (const verb of item.verbs.filter((each) => each !== 'zap')) {
    const command = commandFor(verb, item);
    same('refusal', refusals[command], match.read(command).message);
    if (refusals[command]) continue;
    if (verb === 'refill') {
      const [{ amount, wasted }] = ofType(play([command]).events, 'filled');
      const promised = warnings[command]?.match(/\d+/g) ?? [/\d+/.exec(item.text)[0], 0];
      same(wasted ? 'wasted oil' : 'oil', promised.map(Number), [amount, wasted]);
    }
    // Rations are alike, so the first stands for all.
    if (verb === 'eat' && item === view.pack.find(({ name }) => name === item.name)) {
      const events = rolling(prompt, [1], (copy) => copy.play(copy.read(command)));
      const [{ amount, wasted }] = ofType(events, 'filled');
      const promised = warnings[command]?.match(/\d+/g) ?? [/\d+/.exec(item.text)[0], 0];
      same(wasted ? 'wasted food' : 'food', promised.map(Number), [amount, wasted]);
    }
    if (item.comparison.endsWith('yours.') && (verb === 'wield' || verb === 'wear')) {
      const after = heroView(apply(play([]).state, command));
      const gain =
        hero.ac.value -
        after.ac.value +
        readDamage(after.damage).mean -
        readDamage(hero.damage).mean;
      const sign = /worse|less/.test(item.comparison) ? -1 : 1;
      same('comparison', sign * (/[\d.]{2,}|\d/.exec(item.comparison)?.[0] ?? 0), gain);
    }
  }
}

function checkAims({ match, view, play }, same) {
  const wand = view.pack.find(
    ({ verbs, isKnown, name }) => verbs.includes('zap') && isKnown && !name.endsWith('(0)'),
  );
  for (const { tile, line } of wand ? view.aims : []) {
    const flown = line.slice(0, wand.reach);
    const foe = view.monsters.find((each) => each.tile === flown.at(-1));
    if (foe === undefined || !flown.every((each) => view.inView[each])) continue;
    const [zap] = ofType(play([`zap ${wand.letter} ${nameOfTile(tile)}`]).events, 'zapped');
    const isStoppedUnseen =
      match.state.monster.sense[match.state.occupant[zap.to]] === Sense.none &&
      match.state.occupant[zap.to] !== NOBODY;
    if (!isStoppedUnseen) same('line of a zap', foe.tile, zap.to);
  }
}

function checkTimers({ view: { hero, turns }, play }, same) {
  const timed = hero.statuses.filter(({ left }) => left > 0);
  const { state, events } = play(['wait']);
  if (state.quest.fate !== 'alive' || ofType(events, 'affected').length > 0) return;
  const after = heroView(state);
  const passed = state.quest.turns - turns;
  same('fuel', Math.max(0, hero.light.fuel - passed), after.light.fuel);
  for (const { name, left } of timed)
    same(
      'timer',
      Math.max(0, left - passed),
      after.statuses.find((each) => each.name === name)?.left ?? 0,
    );
}

function checkWay({ match, view, play }, same) {
  const goal = view.items.at(-1)?.tile;
  const [step] = goal === undefined ? [] : pathTo(view, goal);
  if (step === undefined || hasStatus(view.hero, 'Confused')) return;
  const command = delve.drivers.travel(match, [nameOfTile(goal)])();
  const { state, events } = play([match.write(command)]);
  const moved = ofType(events, 'moved').find(({ isHero }) => isHero);
  if (moved === undefined) return;
  same('step of a way', step, moved.to);
  const { statuses } = view.hero;
  const isPlain = statuses.every(({ name }) => name === 'Overloaded');
  if (isPlain && ofType(events, 'affected').length === 0 && state.quest.fate === 'alive')
    same(
      statuses.length > 0 ? 'overloaded step' : 'step',
      1 + statuses.length,
      state.quest.turns - view.turns,
    );
}

function checkPrompt(prompt, same) {
  const { match, view, play } = prompt;
  if (view.reading !== undefined) {
    const wastes = ofType(play(['cancel']).events, 'handled').some(({ how }) => how === 'wasted');
    return same('wasted scroll', 'cancel' in view.warnings, wastes);
  }
  for (const monster of view.monsters) {
    checkHeroBlows(prompt, same, monster);
    checkMonsterBlows(prompt, same, monster);
  }
  for (const item of view.pack) checkItem(prompt, same, item);
  const { state } = play([]);
  for (const { letter, weight } of view.pack)
    same('weight', loadOf(state) - weight, loadOf(apply(state, `drop ${letter}`)));
  for (const [place, { weight }] of itemsUnderfoot(view).entries()) {
    const command = `take ${place + 1}`;
    same('refusal', view.refusals[command], match.read(command).message);
    if (!view.refusals[command])
      same('weight', view.hero.load + weight, loadOf(apply(play([]).state, command)));
  }
  checkAims(prompt, same);
  checkTimers(prompt, same);
  checkWay(prompt, same);
}

test('over 200 bot games, every certain number is what playing the command gives', () => {
  const compared = {};
  let games = 0;
  for (const { seed, bot, match } of gamesOf(TABLES)) {
    const same = (kind, shown, played) => {
      compared[kind] = (compared[kind] ?? 0) + 1;
      if (String(shown) !== String(played))
        expect(shown, `${kind}, in ${seed} after ${match.state.match.commands}`).toEqual(played);
    };
    for (const prompt of promptsOf(match, [bot])) checkPrompt(prompt, same);
    for (const { odds } of delve.view(match.state).monsters)
      same('no odds at the end', odds, undefined);
    games++;
  }
  expect(games).toBeGreaterThanOrEqual(200);
  expect(Object.keys(compared).sort()).toEqual([
    'chance to be hit',
    'chance to hit',
    'comparison',
    'damage',
    'fewest attacks',
    'fewest blows',
    'food',
    'fuel',
    'line of a zap',
    'no odds at the end',
    'oil',
    'overloaded step',
    'refusal',
    'step',
    'step of a way',
    'timer',
    'wasted food',
    'wasted oil',
    'wasted scroll',
    'weight',
  ]);
}, 300_000);
