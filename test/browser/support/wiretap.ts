/**
 * Runs in the page before its own code. It notes what the page asks of its room through comlink,
 * and lets a test put questions of its own to that room.
 */
export function tapRoom() {
  const unanswered = new Map();
  const tap = { calls: [], port: undefined };
  const { postMessage } = MessagePort.prototype;
  const send = (port, message, transfers, onAnswer) => {
    if (!port.isTapped)
      port.addEventListener('message', ({ data }) => {
        unanswered.get(data.id)?.(data.value);
        unanswered.delete(data.id);
      });
    port.isTapped = true;
    if (onAnswer) unanswered.set(message.id, onAnswer);
    postMessage.call(port, message, transfers);
  };
  MessagePort.prototype.postMessage = function (message, transfers) {
    const [object, method = object] = message?.path ?? [];
    const isForRoom = message?.type === 'APPLY' && ['connect', 'hotSeat'].includes(object);
    if (!isForRoom) return postMessage.call(this, message, transfers);
    tap.port = this;
    const words = message.argumentList.map(({ value }) => value);
    tap.calls.push({ method, words, isInEvent: window.event instanceof UIEvent });
    return send(this, message, transfers, () => undefined);
  };
  const ask = (type, path) =>
    new Promise((resolve) => {
      const message = { id: `tap ${Math.random()}`, type, path: path.split('.'), argumentList: [] };
      send(tap.port, message, [], resolve);
    });
  tap.exportSave = () => ask('APPLY', 'controls.exportSave');
  /** Whether the room has nothing more to do by itself, and the screen has caught up with it. */
  tap.isSettled = async () => {
    const callsBefore = tap.calls.length;
    const [at, isBotDue, isPaused, players] = await Promise.all(
      ['history.at', 'isBotDue', 'isPaused', 'players'].map((path) => ask('GET', `room.${path}`)),
    );
    await new Promise(requestAnimationFrame);
    return (
      !(isBotDue && !isPaused && players.includes('human')) &&
      document.querySelector('.prompt')?.dataset.at === String(at) &&
      unanswered.size === 0 &&
      tap.calls.length === callsBefore
    );
  };
  window.tap = tap;
}
