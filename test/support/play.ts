import { parseJson } from '../../src/engine/content/documents.ts';
import { assignmentLayer } from '../../src/engine/content/layers.ts';
import { History } from '../../src/engine/history/history.ts';
import { readSave, saveText, writeSave } from '../../src/engine/history/save.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { configureMatch, setupFor } from '../../src/engine/setup.ts';

export function begin(
  game,
  { seed = 'test', seats, options, sets = [], content, position, rolls } = {},
) {
  const layers = [
    ...(content ? [{ value: content, placeOf: () => 'test' }] : []),
    ...sets.map(assignmentLayer),
  ];
  const setup = setupFor(game, configureMatch(game, { seats, options, layers }), seed);
  return new History(game, { ...setup, position, rolls });
}

/** Plays commands that must be legal, and returns their events in their private forms. */
export function play(history, ...commands) {
  return commands.flatMap((text) =>
    history.enter(text).reports.map(({ event, privateEvent }) => privateEvent?.event ?? event),
  );
}

/** `legal`, or the name of the reason for which the command is refused. */
export function verdict({ match }, text) {
  const command = match.read(text);
  return typeof command === 'number' ? 'legal' : command.name;
}

export function legal({ match }) {
  return match.legal().map((command) => match.write(command));
}

export function playOut(history, bot, commands = Number.POSITIVE_INFINITY) {
  const observer = new MatchObserver(history.match);
  while (!history.match.over && history.at < commands)
    history.play(observer.commandOf(history.game.bots[bot]));
  return history;
}

export function saved(history) {
  return JSON.parse(saveText(writeSave(history)));
}

export function load(game, save) {
  return readSave(game, parseJson({ name: 'test.save.json', text: JSON.stringify(save) }));
}

/** A fresh match from the save of this one. It fails unless the log replays too. */
export function reload(history) {
  const { history: loaded, divergence } = load(history.game, saved(history));
  if (divergence) throw new Error(divergence);
  return loaded;
}
