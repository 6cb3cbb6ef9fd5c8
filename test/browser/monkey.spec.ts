// Random clicks, double clicks, keys, held keys and reloads. Set MONKEY_SEED to any word for other
// presses, and MONKEY_PRESSES for more of them.
import { Dice } from '../../src/engine/dice.ts';
import { eventsFor } from '../../src/engine/events.ts';
import { saveText, writeSave } from '../../src/engine/history/save.ts';
import { NONE } from '../../src/engine/state/fields.ts';
import { treasureOf } from '../../src/games/race/rules/cards.ts';
import { loadGame } from '../../src/project/rules.ts';
import { seatsToConnect } from '../../src/session/hot-seat.ts';
import { hasSeen } from '../../src/systems/cards.ts';
import { begin, playOut } from '../../src/testing/play.ts';
import { load } from '../support/saves.ts';
import { expect, test } from './support/app.ts';
import { Monkey } from './support/monkey.ts';
import { Overlay } from './support/overlay.ts';
import { tapRoom } from './support/wiretap.ts';

const SEED = process.env.MONKEY_SEED ?? 'monkey';
const PRESSES = Number(process.env.MONKEY_PRESSES ?? 120);

/** Each begins after some commands by bots, so that there is more to press. */
const TABLES = [
  { id: 'skirmish', players: ['human', 'human'], after: 12 },
  { id: 'race', players: ['human', 'human', 'human', 'easy'], after: 110 },
  { id: 'delve', players: ['human'], after: 400 },
  { id: 'expedition', players: ['human', 'human', 'easy'], after: 60 },
];
/** What Summit Race answers by itself for the person being asked: see its `Controller`. */
const ROUTINE_ANSWER = /^(pass|attack|stow|discard)\b/;

/** The commands among the page's calls. An order such as "explore" is one, however long it runs. */
function commandsIn(calls, id) {
  return calls.filter(({ method, words: [, what], isInEvent }) => {
    if (method === 'drive') return what !== undefined;
    if (method !== 'submit') return method === 'undo';
    return isInEvent || id !== 'race' || !ROUTINE_ANSWER.test(what[0]);
  });
}

/** Works out from the match's own log which of Summit Race's cards the screen may not name. */
class Secrets {
  count = 0;
  seenAs = undefined;
  uncoveredFor = undefined;

  constructor(game, app) {
    Object.assign(this, { game, app, page: app.page });
  }

  /** Gives every Treasure a name that no other text can hold by chance. */
  static renamings(game) {
    const { treasures } = begin(game).match.state.content;
    return treasures.map(({ id, index }) => `treasures.${id}.name=Q${index}Z`);
  }

  /** Those that the page names, after these calls, which were made while `asked` was being asked. */
  async onShow(calls, asked) {
    for (const { method, words } of calls) {
      if (method === 'connect') [this.seenAs, this.uncoveredFor] = words;
      if (method === 'setCards') this.uncoveredFor = words[1] === 'uncovered' ? asked : undefined;
    }
    const save = await this.page.evaluate(() => tap.exportSave());
    const { history, players } = load(this.game, JSON.parse(save));
    history.seek(await this.app.at());
    if (history.match.seat !== this.uncoveredFor) this.uncoveredFor = undefined;
    const [own] = seatsToConnect(players);
    const hidden = hiddenNames(history, this.seenAs ?? this.uncoveredFor ?? own);
    this.count += hidden.length;
    // Not the overlay, which is there to show everything, nor the lists of all cards and of changes.
    const parts = this.page.locator('.prompt, .screen, .commands, .notices, .tooltip');
    const html = await parts.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML).join());
    return hidden.filter((name) => html.includes(name));
  }
}

/** The Treasures that somebody has seen, and that the viewer has neither seen nor been told of. */
function hiddenNames(history, viewer) {
  const { state } = history.match;
  const seenBy = (seat) =>
    [...state.treasures]
      .filter((card) => hasSeen(state, card, seat))
      .map((card) => treasureOf(state, card));
  const told = history.recent(history.at).flatMap((recorded) => eventsFor(recorded, NONE));
  const known = JSON.stringify([seenBy(viewer).map(({ id }) => id), told]);
  return [...state.players.keys()]
    .flatMap(seenBy)
    .filter(({ id }) => !known.includes(`"${id}"`))
    .map(({ name }) => name);
}

for (const { id, players, after } of TABLES) {
  for (const overlay of ['shut', 'open']) {
    test(`a monkey does no harm to ${id}, with the overlay ${overlay}`, async ({ app, page }) => {
      test.setTimeout(PRESSES * 5000);
      const game = await loadGame(id);
      const seed = `${SEED} ${id} ${overlay}`;
      const secrets = id === 'race' ? new Secrets(game, app) : undefined;
      const sets = secrets && Secrets.renamings(game);
      const history = playOut(begin(game, { seed, sets, seats: players.length }), 'normal', after);
      const monkey = new Monkey(app, new Dice().seed(seed));
      const takeCalls = () => page.evaluate(() => tap.calls.splice(0));
      const isPlaying = async () =>
        page.url().includes('#/play/') && !(await app.ending.isVisible());
      await page.addInitScript(tapRoom);
      let commandCount = 0;
      for (let presses = 0; presses < PRESSES; presses++) {
        if (!(await isPlaying())) {
          await app.open('');
          await app.openFile('monkey.save.json', saveText(writeSave(history, players)));
          await app.ready();
        }
        if (overlay === 'open' && (await page.locator('.overlay, dialog').count()) === 0)
          await new Overlay(app).open();
        await monkey.settle();
        const asked = Number(/seat-(-?\d)/.exec(await app.prompt.getAttribute('class'))[1]);
        const press = `press ${presses}, ${await monkey.press()}`;
        await monkey.settle();
        const calls = await takeCalls();
        const commands = commandsIn(calls, id);
        expect(commands.length, `${press}: ${JSON.stringify(commands)}`).toBeLessThan(2);
        commandCount += commands.length;
        await expect(page.locator('.unsaved, .fault, .trouble'), press).toHaveCount(0);
        if (secrets && (await isPlaying()))
          expect(await secrets.onShow(calls, asked), press).toEqual([]);
      }
      expect(commandCount).toBeGreaterThan(0);
      if (secrets) expect(secrets.count).toBeGreaterThan(0);
    });
  }
}
