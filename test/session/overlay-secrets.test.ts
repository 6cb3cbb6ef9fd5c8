import { expect, test } from 'vitest';
import { MatchObserver } from '../../src/engine/observer.ts';
import { gamesWith } from '../support/games.ts';
import { open, piecesOf } from './overlays.ts';

/** All that the overlay works out from the position, rather than reads from its fields. */
function deductions(overlay) {
  const labels = overlay.inspectAll().layers.map(({ label }) => label);
  const keys = ['', ...piecesOf(overlay).map(({ key }) => key)];
  return {
    marks: keys.map((key) => overlay.marks(labels, key)),
    breakdowns: keys.map((key) => overlay.inspect(key)?.breakdowns),
    forecast: overlay.overview().forecast,
  };
}

test.each(gamesWith('workshop'))(
  'seen as a seat in %s, layers and numbers are the same whatever is hidden',
  async (id) => {
    const { overlay, match } = await open(id, 60);
    overlay.inspectAll();
    overlay.seeAs(0);
    const seen = deductions(overlay);
    expect(seen.marks[0].layers.flat().length).toBeGreaterThan(0);
    const observer = new MatchObserver(match);
    observer.dice.seed('another deal');
    match.copy(observer.sampleWorld());
    expect(deductions(overlay)).toEqual(seen);
  },
);

test('seen as the hero, no layer marks ground that is unexplored', async () => {
  const { overlay, match } = await open('delve', 5);
  const labels = overlay.inspectAll().layers.map(({ label }) => label);
  const unexplored = () =>
    overlay
      .marks(
        labels.filter((label) => !['Tile ids', 'Light'].includes(label)),
        '',
      )
      .layers.flat()
      .filter(({ tile }) => match.state.known[tile] === 0);
  expect(unexplored()).not.toEqual([]);
  overlay.seeAs(0);
  expect(unexplored()).toEqual([]);
});

test("another seat's commands are hidden, both those that it can give and what it named", async () => {
  const { overlay, match, history } = await open('race', 200);
  const other = (match.seat + 1) % history.setup.seats;
  overlay.seeAs(other);
  expect([overlay.commandGroups(), overlay.complete(''), overlay.explain('normal')]).toEqual([
    [],
    [],
    undefined,
  ]);
  const texts = overlay
    .entries(undefined)
    .flatMap(({ seat, text }) => (seat === other ? [] : text));
  expect(texts.filter((text) => text.endsWith(' …'))).not.toEqual([]);
  expect(texts.filter((text) => !/^\S+( …)?$/.test(text))).toEqual([]);
  overlay.seeAs(match.seat);
  expect(overlay.commandGroups()).not.toEqual([]);
});
