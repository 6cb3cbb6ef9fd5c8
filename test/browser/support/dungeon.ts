import { readFileSync } from 'node:fs';

export async function enter(app, dungeon) {
  await app.open('');
  await app.openFile('dungeon.save.json', dungeon.save());
  await app.ready();
}

/** The point of the page over the tile so many across and down from the hero. */
export async function beside(page, across, down) {
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  return [x + width / 2 + (across * height) / 13, y + height / 2 + (down * height) / 13];
}

export const logOf = async (app) => JSON.parse(readFileSync(await app.exportSave(), 'utf8')).log;
