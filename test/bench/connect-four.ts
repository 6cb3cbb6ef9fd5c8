// Connect Four three ways: a bare loop, our engine, and boardgame.io on its fastest route.
import { createRequire } from 'node:module';
import { treeSearchBot } from '../../src/bots/tree-search.ts';
import { Dice } from '../../src/engine/dice.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { blankMatch, configureMatch, setupFor } from '../../src/engine/setup.ts';
import { NONE } from '../../src/engine/state/fields.ts';
import {
  CELLS,
  COLUMNS,
  cellAt,
  completesLine,
  connectFour,
  ROWS,
} from '../examples/connect-four.ts';

const ITERATIONS = 1000;

function ourMatch(seed) {
  const setup = setupFor(connectFour, configureMatch(connectFour), seed);
  const match = blankMatch(connectFour, setup).start(setup);
  return { setup, match, observer: new MatchObserver(match) };
}

function theirGame() {
  process.env.NODE_ENV = 'production';
  const require = createRequire(import.meta.url);
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
  const { INVALID_MOVE } = require('boardgame.io/core');
  const game = ProcessGameConfig({
    disableUndo: true,
    setup: () => ({
      board: new Int16Array(CELLS),
      heights: new Int16Array(COLUMNS),
      discs: 0,
      winner: null,
    }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      drop({ G, playerID }, column) {
        if (G.heights[column] === ROWS) return INVALID_MOVE;
        const [board, heights] = [G.board.slice(), G.heights.slice()];
        const row = heights[column]++;
        board[cellAt(column, row)] = Number(playerID) + 1;
        return {
          board,
          heights,
          discs: G.discs + 1,
          winner: completesLine(board, cellAt(column, row)) ? playerID : null,
        };
      },
    },
    endIf: ({ G }) =>
      G.winner === null
        ? G.discs === COLUMNS * ROWS
          ? { draw: true }
          : undefined
        : { winner: G.winner },
  });
  const open = ({ heights }) => [...heights.keys()].filter((column) => heights[column] < ROWS);
  return {
    game,
    open,
    start: InitializeGame({ game, numPlayers: 2 }),
    reduce: CreateGameReducer({ game }),
    ai: require('boardgame.io/ai'),
  };
}

export const cases = {
  'four bare'(seed) {
    const dice = new Dice().seed(seed);
    const [board, heights] = [new Int16Array(CELLS), new Int16Array(COLUMNS)];
    return () => {
      board.fill(0);
      heights.fill(0);
      for (let discs = 1; ; discs++) {
        let column = dice.below(COLUMNS);
        while (heights[column] === ROWS) column = dice.below(COLUMNS);
        const row = heights[column]++;
        board[cellAt(column, row)] = 1 + (discs % 2);
        if (completesLine(board, cellAt(column, row)) || discs === COLUMNS * ROWS) return discs;
      }
    };
  },

  /** As a soak run plays: a fresh start, and the `random` bot asked and checked at every move. */
  'four ours'(seed) {
    const { setup, match, observer } = ourMatch(seed);
    const seeds = Array.from({ length: 4096 }, (_, game) => ({
      ...setup,
      seed: `${seed}-${game}`,
    }));
    let games = 0;
    return () => {
      match.start(seeds[games++ % seeds.length]);
      while (match.seat !== NONE) match.play(observer.commandOf(connectFour.bots.random));
      return match.state.match.commands;
    };
  },

  'four theirs'(seed) {
    const { open, start, reduce } = theirGame();
    const dice = new Dice().seed(seed);
    return () => {
      let state = start;
      while (state.ctx.gameover === undefined) {
        const payload = {
          type: 'drop',
          args: [dice.pick(open(state.G))],
          playerID: state.ctx.currentPlayer,
        };
        state = reduce(state, { type: 'MAKE_MOVE', payload });
      }
      return state.G.discs;
    };
  },

  'search ours'(seed) {
    const { setup, match, observer } = ourMatch(seed);
    const bot = treeSearchBot(ITERATIONS);
    let searches = 0;
    return () => {
      match.start({ ...setup, seed: `${seed}-${searches++}` });
      observer.choose(bot);
      return ITERATIONS;
    };
  },

  'search theirs'(seed) {
    const { game, open, start, ai } = theirGame();
    const enumerate = (G) => open(G).map((column) => ({ move: 'drop', args: [column] }));
    const bot = new ai.MCTSBot({ game, enumerate, seed, iterations: ITERATIONS, playoutDepth: 50 });
    return () => bot.play(start, '0').then(() => ITERATIONS);
  },
};
