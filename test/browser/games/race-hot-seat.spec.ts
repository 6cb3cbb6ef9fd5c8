import { expect, test } from '../support/app.ts';
import { addressWith, button, main, playUntil, TREASURES } from '../support/race.ts';

/** Both find this card on their first turn, and then come to a Chance tile. */
const bothFinding = (card) =>
  addressWith(
    'human,human',
    ...TREASURES.map((id) => `treasures.${id}.copies=${id === card ? 50 : 0}`),
    // Every move is one step.
    'rules.movementDie=2',
    'rules.movementFloor=1',
    'treasures.robe={move: -9, copies: 2}',
    ...['porter', 'hunter'].map((id) => `classes.${id}.startsWith=[robe]`),
    'board.nodes.1={type: treasure, tier: 1}',
  );

for (const [card, name] of [
  ['luck-charm', 'Luck Charm'],
  ['beer', 'Beer'],
]) {
  test(`a ${name} is in the page only on request, and the pause is the same whatever it is`, async ({
    app,
    page,
  }) => {
    const isHidden = async () => !(await page.locator('.play').innerHTML()).includes(name);
    const reacts = page.locator('.choices button', { hasText: /(Porter|Hunter) reacts/ });
    await app.openMatch(bothFinding(card));
    await playUntil(app, /arrange your items/);
    await app.ready();
    await page.keyboard.press('Enter');
    await expect(page.getByText('Show your cards first: press V, or')).toBeVisible();
    expect(await isHidden()).toBe(true);
    await page.locator('.overflow .card').click();
    await expect(page.locator('.showcase')).toContainText(name);
    await playUntil(app, /Anyone react/, async () => {
      await app.ready();
      const mustLook = (await main(page).getAttribute('aria-disabled')) !== null;
      await (mustLook ? button(page, /Show \w+'s cards/) : main(page)).click({ timeout: 500 });
    });
    await expect(reacts).toHaveCount(2);
    await expect(main(page)).toContainText('Nobody reacts');
    const [first] = (await reacts.first().textContent()).split(' ');
    await reacts.last().click();
    await expect(button(page, `Show ${first}'s cards`)).toBeVisible();
    await expect(page.locator('.advice')).toContainText('press V');
    expect(await isHidden()).toBe(true);
    await app.act(() => button(page, `${first} lets it stand`).click());
    await page.keyboard.press('v');
    await expect(page.locator('.inventory')).toContainText(name);
    await expect(button(page, 'Play Luck Charm')).toHaveCount(Number(card === 'luck-charm'));
  });
}

test('in a duel between people, neither can fight on for the other', async ({ app, page }) => {
  await app.openMatch(addressWith('human,human'));
  await app.ready();
  await app.act(() => button(page, 'Duel').click());
  await expect(button(page, 'Fight on')).toHaveAccessibleDescription(/each is asked every round/);
  const first = await app.prompt.textContent();
  await app.act(() => page.keyboard.press('Enter'));
  await expect(app.prompt).toContainText('fight or retreat');
  await expect(app.prompt).not.toHaveText(first);
});

test('a trade is made by keyboard', async ({ app, page }) => {
  await app.openMatch(
    addressWith(
      'human,human',
      'classes.porter.startsWith=[dagger]',
      'classes.hunter.startsWith=[robe]',
    ),
  );
  await app.ready();
  await app.act(() => page.keyboard.press('3'));
  for (const card of ['.inventory .card', '.spread .card'])
    await app.act(() => page.locator(card).press('Space'));
  await app.act(() => main(page).press('Enter'));
  await expect(page.locator('.advice')).toContainText(
    /\w+ gives (Robe|Dagger)\. \w+ gives (Robe|Dagger)\./,
  );
  await app.act(() => page.keyboard.press('1'));
  await expect(page.getByRole('group', { name: 'Backpack' })).toContainText(/Robe|Dagger/);
});
