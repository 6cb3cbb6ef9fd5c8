import { expect, test } from './support.ts';

test('a card of Summit Race is dragged to another place', async ({ app }) => {
  const { mouse } = app.page;
  const pointAt = async (selector) => {
    const { x, y, width, height } = await (await app.page.waitForSelector(selector)).boundingBox();
    await mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  };
  await app.open(
    'play/race?seed=c&players=human,human&classes=guardian,hunter&set=classes.hunter.startsWith=[wooden-shield]',
  );
  await app.ready();
  await pointAt('.inventory .hands .card');
  await mouse.down();
  await pointAt('.backpack .slot');
  await app.act(() => mouse.up());
  expect(await app.text('.inventory .backpack')).toContain('Wooden Shield');
});
