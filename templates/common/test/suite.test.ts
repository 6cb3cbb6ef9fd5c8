import { joinSuite } from 'turnwright/testing';
import game from '../src/game.ts';

// Bots play the game at each number of seats, looking for dead ends, leaks and broken saves.
joinSuite(game);
