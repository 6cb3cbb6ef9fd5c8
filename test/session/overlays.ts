import { parseJson } from '../../src/engine/content/documents.ts';
import { History } from '../../src/engine/history/history.ts';
import { readSave } from '../../src/engine/history/save.ts';
import { configureMatch, setupFor } from '../../src/engine/setup.ts';
import { loadGame } from '../../src/project/rules.ts';
import { OverlayService } from '../../src/session/overlay/service.ts';
import { openRoom } from './rooms.ts';

export async function overlayFor(history, players = Array(history.setup.seats).fill('normal')) {
  const branches = [];
  const { room, controls } = openRoom(history, players);
  const overlay = await OverlayService.open(room, (branch) => ({ match: branches.push(branch) }));
  return { history, room, controls, branches, overlay };
}

/** A game between bots, some commands in. */
export async function open(id, commands = 40, options = {}) {
  const game = await loadGame(id);
  const opened = await overlayFor(
    new History(game, setupFor(game, configureMatch(game, { options }), 'desk')),
  );
  for (let played = 0; played < commands; played++) opened.controls.step();
  return { ...opened, game, match: opened.history.match };
}

export function reloaded({ game, controls }) {
  return readSave(game, parseJson({ name: 'save', text: controls.exportSave() }));
}

export const piecesOf = (overlay) =>
  overlay
    .overview()
    .sections.find(({ title }) => title === 'On the board')
    .rows.map(({ owner }) => owner);

export const cellOf = (inspection, path) =>
  inspection.sections.flatMap(({ cells }) => cells).find((cell) => cell.path === path);
