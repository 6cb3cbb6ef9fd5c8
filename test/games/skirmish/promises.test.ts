import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { botPrompts } from './bot-games.ts';

const GAMES = 210;

/** What a close did, read from the state that it left. */
function closeAsPlayed({ match, view, play }, close) {
  const { unit } = view.turn;
  const { state, match: after, events } = play([close]);
  const next = after.over ? undefined : state.turn.unit;
  const falls = state.unit.hp[unit] === 0;
  const { bracedStatus } = state.content.rules;
  const owners = ({ beacon, field }) => `${beacon.owner} ${field.flagTaken}`;
  // A turn that follows at once has already added to the bank, and ended the brace.
  const isUntouched = next !== unit && !falls;
  const promised = view.turn.closes[close];
  const braced = state.statuses.left[bracedStatus.index][unit] !== 0;
  return {
    bank: next === unit ? (events[0].bank ?? 0) : state.unit.bank[unit],
    gains: isUntouched ? (braced ? bracedStatus.id : undefined) : promised.gains,
    claims: owners(state) !== owners(match.state),
    falls,
    winner: after.over ? (after.winners[0] ?? -1) : undefined,
    next:
      next === undefined ? next : { unit: next, tick: state.field.tick, budget: state.turn.budget },
  };
}

function checkCertainties(prompt, compare) {
  const { match, view, play, seat, observer } = prompt;
  const { turn, glossary, units, limits } = view;
  const actor = units.find(({ id }) => id === turn.unit);
  compare('budget', turn.budget, limits.ready + actor.bank);
  for (const close of ['wait', 'end']) {
    const promised = turn.closes[close];
    const kinds = [
      promised.claims && 'claim',
      promised.falls && 'fall',
      promised.winner !== undefined && 'result',
      promised.next?.unit === turn.unit && 'again next',
    ];
    compare(kinds.find(Boolean) ?? close, promised, closeAsPlayed(prompt, close));
  }

  const legal = match.legal().map((command) => match.write(command));
  const square = (tile) => `${tile % view.width},${Math.floor(tile / view.width)}`;
  const offered = [
    ...turn.moves.map((tile) => `move ${square(tile)}`),
    ...turn.abilities.flatMap(({ aims }) =>
      aims.flatMap(({ commands }) => (commands.length === 1 ? commands : [])),
    ),
  ];
  compare('lit squares', [...offered, 'wait', 'end'].sort(), legal.sort());
  for (const { id, aims, whyNot } of turn.abilities) {
    compare('reason', whyNot === undefined, aims.length > 0);
    if (aims.length === 0) continue;
    const { commands } = aims[match.state.match.commands % aims.length];
    const { state, events } = play(commands);
    if (events.some(({ type }) => type === 'turnBegan' || type === 'decided')) continue;
    const walk = events.reduce((sum, { type, cost }) => sum + (type === 'moved' ? cost : 0), 0);
    compare('cost', glossary.abilities[id].cost + walk, turn.remaining - state.turn.remaining);
  }

  // A preview holds a whole view, so one prompt in a few has to do.
  if (match.state.match.commands % 8 !== 0 || offered.length === 0) return;
  const played = play([offered.at(-1)]);
  const preview = observer.preview(seat, [offered.at(-1)]);
  compare('preview', preview.events, played.events);
  compare(
    'previewed HP',
    preview.view.units.map(({ hp }) => hp),
    units.map(({ id }) => played.state.unit.hp[id]),
  );
}

/** Follows each closed turn's estimate of who could strike the unit, until its next turn. */
class ThreatWatch {
  counts = { calledSafe: 0, struckAsWarned: 0, struckUnwarned: 0 };
  watched = new Map();

  constructor(compare) {
    this.compare = compare;
  }

  /** `last` is the prompt at which the command behind these events was given. */
  follow(last, events) {
    const { turn, units } = last.view;
    const sideOf = (id) => units.find((unit) => unit.id === id).side;
    const close = { waited: 'wait', endedTurn: 'end' }[events[0].type];
    if (close) {
      const { strikers } = turn.estimates.after[close];
      if (strikers.length === 0) this.counts.calledSafe++;
      this.watched.set(turn.unit, { strikers, coming: last.coming[close], holds: true });
    }
    for (const event of events) {
      const isShoved = event.type === 'moved' && /pu/.test(event.gait);
      const isStruck = event.type === 'hit' || event.cause === 'collision' || isShoved;
      const watch = this.watched.get(event.unit);
      if (watch && isStruck && sideOf(event.unit) !== sideOf(turn.unit))
        this.judge(watch, turn.unit);
      if (isShoved || event.type === 'turnBegan') this.watched.delete(event.unit);
      const upsets =
        event.type === 'ctQueued' ||
        event.cause === 'cleanse' ||
        (isShoved && sideOf(event.unit) !== sideOf(turn.unit));
      for (const each of this.watched.values()) {
        const isUnforeseen =
          event.type === 'turnBegan' && each.coming.shift() !== `${event.unit} ${event.tick}`;
        if (upsets || isUnforeseen) each.holds = false;
      }
    }
  }

  judge({ strikers, holds }, striker) {
    const wasWarned = strikers.includes(striker);
    this.counts[wasWarned ? 'struckAsWarned' : 'struckUnwarned']++;
    if (holds) this.compare('threat', wasWarned, true);
  }
}

/** The turns that follow the close if everybody Waits, as far as the view looks. */
function comingTurns({ view, play }, close) {
  const waits = (view.turn.estimates.after[close].again?.turns ?? 1) - 1;
  return play([close, ...Array(waits).fill('wait')]).events.filter(
    ({ type }) => type === 'turnBegan',
  );
}

test(`over ${GAMES} bot games, what is certain is so, and so is an estimate while its premise holds`, () => {
  const met = {};
  let prompt = null;
  const compare = (kind, promised, real) => {
    met[kind] = (met[kind] ?? 0) + 1;
    try {
      deepStrictEqual(promised, real);
    } catch {
      expect(promised, `${kind}, ${prompt.seed}, tick ${prompt.view.tick}`).toEqual(real);
    }
  };
  const threats = new ThreatWatch(compare);
  let last = null;
  for (prompt of botPrompts(GAMES)) {
    if (last?.seed === prompt.seed) threats.follow(last, prompt.events);
    else threats.watched.clear();
    const { turn, units } = prompt.view;
    last = turn && { ...prompt, coming: {} };
    if (turn === undefined) continue;
    checkCertainties(prompt, compare);
    for (const close of ['wait', 'end']) {
      const coming = comingTurns(prompt, close);
      const { again } = turn.estimates.after[close];
      if (again)
        compare('again', [turn.unit, again.budget], [coming.at(-1).unit, coming.at(-1).budget]);
      last.coming[close] = coming.map(({ unit, tick }) => `${unit} ${tick}`);
    }
    const { again, strikers } = turn.estimates.after.wait;
    const { tile, side } = units.find(({ id }) => id === turn.unit);
    const pips = turn.estimates.threats.filter(
      ({ unit, turns, tiles }) =>
        turns > 0 && tiles.includes(tile) && units.find(({ id }) => id === unit).side !== side,
    );
    if (again) compare('pips', pips.map(({ unit }) => unit).sort(), strikers.toSorted());
  }
  expect(Object.keys(met).sort()).toEqual(
    ['budget', 'wait', 'end', 'claim', 'fall', 'result', 'again next', 'lit squares', 'reason']
      .concat(['cost', 'preview', 'previewed HP', 'again', 'pips', 'threat'])
      .sort(),
  );
  const { calledSafe, struckAsWarned, struckUnwarned } = threats.counts;
  expect(calledSafe).toBeGreaterThan(GAMES);
  expect(struckUnwarned).toBeLessThan(struckAsWarned / 20);
}, 300_000);
