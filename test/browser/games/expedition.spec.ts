import { cli, expect, test } from '../support/app.ts';

const STARTING_CARDS = [
  'hike',
  'shortcut',
  'road-talk',
  'sword-arm',
  'raise-shield',
  'sling',
  'fair-words',
  'poultice',
  'kindle',
  'forage',
];

/** The Marshal alone, with a deck of exactly these cards. */
function holding(deck, ...sets) {
  const all = [
    ...STARTING_CARDS.map((id) => `cards.${id}.copies=0`),
    `heroes.marshal.cards=[${deck}]`,
    ...sets,
  ];
  return `play/expedition?seed=a&players=human&heroes=marshal&${all.map((set) => `set=${encodeURIComponent(set)}`).join('&')}`;
}

const phase = (page) => page.locator('.track [aria-current]');
const card = (page, id) => page.locator(`.held[data-card=${id}]`).first();

/** The middle of what is showing of a card in the fan, or of anything else. */
async function clickOn(page, selector) {
  const point = await page.waitForFunction((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    return box && [box.x + Math.min(box.width / 2, 24), box.y + box.height / 2];
  }, selector);
  await page.mouse.click(...(await point.jsonValue()));
}

/** Asks for the hint, and clicks whatever it marks until that has given a command. */
async function followHint(page) {
  const until = (check, given) =>
    page.waitForFunction(check, given).then((found) => found.jsonValue());
  await clickOn(page, '.bar [aria-keyshortcuts=H]');
  const [hint, at] = await until(() => {
    const { dataset } = document.querySelector('.prompt');
    return dataset.hint && [dataset.hint, dataset.at];
  });
  let target = /^(step|reveal|toll) /.test(hint) ? '.pin' : '.hinted';
  for (let clicks = 0; target !== 'done'; clicks++) {
    expect(clicks, hint).toBeLessThan(4);
    await clickOn(page, target);
    target = await until(
      ([before, wanted, last]) => {
        const { dataset } = document.querySelector('.prompt');
        if (dataset.at !== before)
          return (dataset.ready === 'true' || document.querySelector('dialog')) && 'done';
        const colours = { ember: 1, leaf: 2, tide: 3 };
        const answer = wanted.startsWith('star')
          ? `.proposal button:nth-of-type(${colours[wanted.slice(5)]})`
          : '.proposal button:nth-last-of-type(2)';
        return [answer, '.way.hinted'].find(
          (each) => each !== last && document.querySelector(each),
        );
      },
      [at, hint, target],
    );
  }
}

test.describe('without motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('a solo game is played to its end by clicks', async ({ app, page }) => {
    await app.openMatch('play/expedition?seed=clicks-8&players=human&heroes=marshal');
    await app.ready();
    while (!(await app.ending.isVisible())) await followHint(page);
    await expect(app.ending).toContainText('The city falls');
    const hash = await page.getByTestId('hash').textContent();
    await page.keyboard.press('Escape');
    expect(cli('replay', await app.exportSave())).toMatchObject({
      verified: true,
      over: true,
      hash,
    });
  });
});

test('cards glow or say why not, points are not lost unwarned, and undo goes back', async ({
  app,
  page,
}) => {
  await app.openMatch(holding('hike,raise-shield,forage'));
  await app.ready();
  await expect(page.locator('.tip')).toContainText('First turn, 1 of 3');
  await expect(page.locator('.held.glows')).toHaveText([/Hike/]);
  await expect(card(page, 'raise-shield')).toContainText(/Only in a fight.*Sideways: Move 1/);
  await card(page, 'hike').click();
  await expect(page.locator('.way-kind')).toHaveText(['Basic', 'Powered', 'Sideways']);
  await app.act(() => page.getByRole('button', { name: /Basic/ }).click());
  await page.getByRole('button', { name: /^End move/ }).click();
  await expect(page.locator('.proposal')).toContainText('You will lose 2 Move.');
  await page.keyboard.press('Enter');
  await expect(page.locator('.proposal')).toBeHidden();
  await expect(phase(page)).toHaveText('Movement');
  await page.keyboard.press('n');
  await expect(page.locator('.proposal')).toBeVisible();
  await app.act(() => page.keyboard.press('y'));
  await expect(phase(page)).toHaveText('Action');
  await expect(page.locator('.held.glows')).toHaveText([/Forage/]);
  await app.act(() => page.getByRole('button', { name: 'Undo' }).click());
  await expect(phase(page)).toHaveText('Movement');
  await expect(page.locator('[data-point=move] b')).toHaveText('2');
});

test('by keys alone: a suggested payment, a reveal, a warned assault, a fight, a level and the end', async ({
  app,
  page,
}) => {
  const keeps = ['a', 'b', 'c', 'd', 'e'].map(
    (tile) => `tiles.${tile}={sites: [keep, keep, keep, keep, keep, keep], roamers: []}`,
  );
  await app.openMatch(
    holding(
      'pilgrims-boots,old-kings-axe,heavy-blow,longbow',
      'cards.pilgrims-boots.basic.0.0.amount=12',
      'terrain.lake.weight=0',
      'terrain.peak.weight=0',
      ...keeps,
    ),
  );
  await app.ready();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const pickUp = async (id) => press(await card(page, id).getAttribute('aria-keyshortcuts'));
  await press('ArrowRight', 'ArrowRight', 'Enter');
  await expect(page.locator('.proposal')).toContainText("Play Pilgrim's Boots");
  await expect(page.locator('.held.suggested')).toHaveText([/Pilgrim's Boots/]);
  await press('Enter');
  await expect(app.log).toContainText('Reveals a tile');
  await app.ready();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await press('ArrowRight', 'Enter');
  await expect(page.locator('.proposal')).toContainText(
    /forces an assault.*2 wounds.*1 reputation/,
  );
  await app.act(() => press('y'));
  await expect(page.locator('.combat')).toContainText('2 wounds to come');
  await app.act(() => press('e'));
  await press('e');
  await expect(page.locator('.proposal')).toContainText('Your hand could block');
  await app.act(() => press('y'));
  await expect(page.locator('.held[data-card=wound]')).toHaveCount(2);
  await pickUp('old-kings-axe');
  await expect(page.locator('.ways')).toBeVisible();
  await app.act(() => press('1'));
  await expect(page.locator('.combat [data-point=attack] b')).toHaveText('5');
  await pickUp('heavy-blow');
  await expect(page.locator('.ways')).toBeVisible();
  await app.act(() => press('1'));
  await app.act(() => press('a'));
  await expect(page.locator('.picks')).toContainText('Level 2: take an advanced action');
  await app.act(() => press('s'));
  await app.act(() => press('a'));
  await expect(page.locator('.skill')).toHaveCount(1);
  // Closing every prompt, and agreeing to every warning, until time is up.
  await expect(async () => {
    await press('e', 'y');
    await expect(app.ending).toContainText('Time is up', { timeout: 30 });
  }).toPass({ intervals: [0], timeout: 120_000 });
});

test('what cannot be done says why, by mouse and by key', async ({ app, page }) => {
  await app.openMatch(holding('hike,kindle'));
  await app.ready();
  const says = (reason) => expect(page.locator('.notices')).toContainText(reason);
  const dice = page.locator('.mana-die:not(.star)');
  await app.act(() => dice.first().click());
  await page.locator('.mana-die:not(.taken)').first().click({ force: true });
  await says('You may take one die a turn.');
  for (const [key, reason] of [
    ['r', 'Only as the whole turn'],
    ['x', 'nothing here to explore'],
    ['b', 'nothing here to burn'],
    ['9', 'Nothing has that number'],
    ['Enter', 'Point at a hex'],
  ]) {
    await page.keyboard.press(key);
    await says(reason);
  }
});

test('a double click on a way, a colour, a crystal or a discard is one command', async ({
  app,
  page,
}) => {
  await app.openMatch(
    holding(
      'bottled-dawn,bottled-dawn,hike,hike,hike,hike',
      'rules.handLimit=6',
      'rules.playAfterAction=true',
    ),
  );
  await app.ready();
  const once = async (target) => {
    const before = await app.at();
    await app.act(() => target.dblclick());
    // A reason is given only after whatever the second click might have sent.
    await page.keyboard.press('y');
    await expect(page.locator('.notices')).toContainText('no warning');
    await app.ready();
    expect(await app.at()).toBe(before + 1);
  };
  await card(page, 'bottled-dawn').click();
  await once(page.locator('.way').first());
  await once(page.locator('.pick').first());
  await once(page.locator('.pick').first());
  await card(page, 'bottled-dawn').click();
  await page.locator('.way').nth(1).click();
  await once(page.locator('.proposal button').first());
  await once(page.locator('.mana-crystal').first());
  await app.act(() => page.keyboard.press('e'));
  await once(card(page, 'hike'));
});

test('a hero who is out of sight has a button that leads back', async ({ app, page }) => {
  await app.openMatch(holding('hike'));
  await app.ready();
  const signpost = page.locator('.signpost');
  await expect(signpost).toHaveCount(0);
  await page.locator('.stage canvas').hover({ position: { x: 5, y: 5 } });
  await expect(async () => {
    await page.mouse.wheel(0, -600);
    await expect(signpost).toHaveText('Marshal', { timeout: 200 });
  }).toPass();
  await signpost.click();
  await expect(signpost).toHaveCount(0);
});

test('no number is covered in a hand of ten', async ({ app, page }) => {
  await app.openMatch(
    holding(
      'turn-the-blade,far-thunder,deer-paths,abbots-cup,stand-fast,second-wind,safe-conduct,road-talk',
      'rules.handLimit=10',
      'cards.shortcut.copies=1',
      'cards.kindle.copies=1',
    ),
  );
  await app.ready();
  const cut = () =>
    page
      .locator('.held .deed')
      .evaluateAll((cards) =>
        cards
          .filter(
            (each) =>
              each.scrollWidth > each.clientWidth + 1 ||
              each.scrollHeight > each.clientHeight + 1 ||
              each.offsetWidth > each.closest('.fan-place').offsetWidth + 1,
          )
          .map((each) => each.textContent),
      );
  await expect(page.locator('.held')).toHaveCount(10);
  await expect.poll(cut).toEqual([]);
});

test('two people share the screen with two bots', async ({ app, page }) => {
  await app.openMatch(
    'play/expedition?seed=a&players=human,normal,human,easy&heroes=seer,envoy,ranger,marshal',
  );
  await app.ready();
  await expect(app.prompt).toContainText('Seer: move');
  await app.act(() => page.getByRole('button', { name: 'Rest' }).click());
  await expect(phase(page)).toHaveText('Resting');
  await app.act(() => page.locator('.held').last().click());
  await app.act(() => page.getByRole('button', { name: 'Finish resting' }).click());
  await page.getByRole('button', { name: 'Draw up' }).click();
  await expect(app.prompt).toContainText('Ranger: move');
  await expect(page.locator('.player.prompted h2')).toHaveText('Ranger');
});
