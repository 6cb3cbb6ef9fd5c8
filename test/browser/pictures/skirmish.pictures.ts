// `npm run pictures` takes the pictures of the README and the home page again.
import { expect, test } from '../support/app.ts';
import { pointAt } from '../support/battlefield.ts';

const SCENE = `game: skirmish
options: {map: ford, objective: beacons, blue: "firecaller,sentinel,archer,mender", red: "breaker,duelist,pikeman,clockwright"}
position:
  field.tick: 24
  units.position.tile: ["2,5", "7,4", "5,4", "6,5", "1,1", "7,5", "3,6", "9,3"]
  units.unit.hp: [32, 41, 38, 20, 34, 48, 38, 29]
  units.ct.meter: [154, 70, 30, 88, 76, 52, 64, 81]
  units[2].statuses.left.braced: -1
  units[3].statuses.left.burning: 4
  units[5].statuses.left.hasted: 9
  beacons.beacon.owner: [0, -1, 1]
  sides.score.points: [12, 9]
commands: ["move 3,5"]
`;

test.use({ viewport: { width: 1600, height: 900 } });

test('Skirmish', async ({ app, page }) => {
  await app.open('');
  await app.openFile('scene.scenario.yaml', SCENE);
  await app.ready();
  const dismiss = page.getByRole('button', { name: 'Dismiss the tip' });
  while (await dismiss.isVisible()) await dismiss.click();
  await page.keyboard.press('2');
  await pointAt(page, '7,5');
  await expect(page.getByTestId('forecast')).toContainText('Blaze');
  await page.waitForTimeout(400);
  await page.screenshot({ path: 'docs/pictures/skirmish.jpg', quality: 88 });
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  const clip = { x: x + width / 2 - 340, y: y + height / 2 - 250, width: 680, height: 500 };
  await page.screenshot({ path: 'assets/pictures/skirmish.jpg', quality: 45, clip });
});
