// One bot against a table of another, taking each seat in turn.
import { defaultBots } from '../../src/bots/default-bots.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { configureMatch, setupFor, startMatch } from '../../src/engine/setup.ts';
import race from '../../src/games/race/game.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import cards from '../../templates/cards/src/game.ts';
import dice from '../../templates/dice/src/game.ts';
import dungeon from '../../templates/dungeon/src/game.ts';
import grid from '../../templates/grid/src/game.ts';
import { raceScore, skirmishScore } from './scores.ts';

/** `bots` are those on trial, where they are not the game's own. */
const CONTESTS = {
  skirmish: { game: skirmish, bots: defaultBots(skirmishScore), options: { objective: 'rout' } },
  race: { game: race, bots: defaultBots(raceScore), seats: 4 },
  cards: { game: cards, seats: 2 },
  dice: { game: dice, seats: 2 },
  grid: { game: grid },
  dungeon: { game: dungeon },
};

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Its wins alone, and the CPU time of each of its decisions that had a choice. */
export function contest(name, level, rival, games, seed) {
  const { game, bots = game.bots, seats, options } = CONTESTS[name];
  const config = configureMatch(game, { seats, options, forSoak: true });
  const times = [];
  let wins = 0;
  for (let played = 0; played < games; played++) {
    const match = startMatch(game, setupFor(game, config, `${seed}-${played}`));
    const observer = new MatchObserver(match);
    const seat = played % config.seats;
    const stallLimit = game.measures.stallLimit(match.state);
    while (!match.over) {
      if (match.state.match.commands > stallLimit) throw new Error(`Game ${played} has stalled`);
      const start = cpuMs();
      const command = observer.commandOf(match.seat === seat ? bots[level] : game.bots[rival]);
      if (match.seat === seat && match.legal().length > 1) times.push(cpuMs() - start);
      match.play(command);
    }
    if (match.hasWon(seat) && match.winners.length === 1) wins++;
  }
  return { wins, times };
}
