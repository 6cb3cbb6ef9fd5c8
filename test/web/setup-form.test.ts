import { expect, test } from 'vitest';
import { addressFrom, keyOf, routeOf } from '../../src/session/address.ts';
import { setupForm } from '../../src/worker/setup-form.ts';

const formOf = (key) => setupForm(addressFrom(key));

test("Skirmish's notes have the battle's own numbers, at any size", async () => {
  const five = await formOf('skirmish?seed=a&objective=beacons&map=ford&units=5');
  expect(five.notes).toMatchObject({
    objective: expect.stringContaining('first to 125'),
    duskAfterTick: expect.stringContaining('tick 150.'),
  });
  const duskAtFord = async (tick) =>
    (await formOf(`skirmish?seed=a&objective=ford&duskAfterTick=${tick}`)).notes.duskAfterTick;
  expect(await duskAtFord(42)).toBe('This battle ends before dusk.');
  expect(await duskAtFord(41)).toContain('after tick 41.');
  for (const objective of ['beacons', 'ford', 'random']) {
    for (const size of ['units=1', 'units=9', 'map=generated&width=30', 'blue=archer']) {
      const { notes, view } = await formOf(`skirmish?seed=b&objective=${objective}&${size}`);
      const [blue, red] = [0, 1].map(
        (seat) => view.units.filter(({ side }) => side === seat).length,
      );
      expect(notes.objective).toContain(view.objective.text);
      expect(notes.units.match(/\d+/g)).toEqual([`${blue}`, `${red}`]);
    }
  }
});

test("Expedition's notes follow the difficulty, the party and the content", async () => {
  const { notes, view } = await formOf(
    'expedition?seed=a&difficulty=hard&turnsPerRound=4&players=human,human&set=rules.city.guardsByHeroes.1=1',
  );
  expect(view.turns).toBe(3);
  expect(notes.turnsPerRound).toBe('On Hard, a round has 3 turns.');
  expect(notes.difficulty).toMatch(/3 turns a round.* 1 guard /);
});

test('what is left to the seed is named', async () => {
  expect((await formOf('delve?seed=a')).notes.light).toMatch(
    /^This seed gives: (Torch|Lantern)\.$/,
  );
  expect((await formOf('race?seed=a&classes=porter')).notes.classes).toMatch(/gives: Porter, \w/);
});

test('a bad value is named by its label, and the other choices stand', async () => {
  const form = await formOf('delve?seed=a&AMULETDEPTH=99&light=Torch&wanderers=2');
  expect(form.problem).toMatch(
    /^Depth of the Amulet: It must be a whole number from 1 to \d+, not "99"$/,
  );
  expect(form.given).toEqual({ amuletDepth: '99', light: 'torch', wanderers: '2' });
  expect(form.changes).toMatchObject([{ path: 'rules.wanderers.perLevel', to: 2 }]);
});

test.each([
  '#/play/race?seed=a&clases=porter&fbclid=IwAR0_x-y',
  '#/play/race?utm_source=mail&UTM_Medium=x&seed=a&gclid=1&clases=porter',
  '#/play/race?seed=a&clases=porter?fbclid=1&utm_campaign=2',
])('%s loses its tracking, and its slip is still named', async (link) => {
  const { address } = routeOf(link);
  expect(keyOf(address)).toBe('race?seed=a&clases=porter');
  expect((await setupForm(address)).problem).toContain('did you mean "classes"?');
});
