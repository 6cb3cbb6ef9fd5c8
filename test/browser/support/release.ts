import { readFileSync } from 'node:fs';

const FOLDER = 'test/fixtures/release-0.1.0';
/** All that the app of 0.1.0 left in a browser, after three games and a visit to the Lab. */
export const OLD = JSON.parse(readFileSync(`${FOLDER}/browser-storage.json`, 'utf8'));
export const BATTLE = 'skirmish?seed=kept&players=human,human&set=classes.archer.hp=31&match=one';

/** A tab that fills the storage, and then holds the database open as one of 0.1.0 would. */
export async function oldTab(context, storage = OLD) {
  const page = await context.newPage();
  await page.goto('./licences.txt');
  await page.evaluate(async ({ version, matches, localStorage: settings }) => {
    Object.assign(localStorage, settings);
    const request = indexedDB.open('turnwright', version);
    request.onupgradeneeded = () => request.result.createObjectStore('matches');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    window.write = (records) => {
      const write = request.result.transaction('matches', 'readwrite');
      for (const [key, value] of Object.entries(records))
        write.objectStore('matches').put(value, key);
      return new Promise((resolve) => write.addEventListener('complete', () => resolve()));
    };
    await window.write(matches);
  }, storage);
  return page;
}
