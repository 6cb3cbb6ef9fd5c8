// A bot's answers to the prompts that pick one thing: a card, a skill, a colour or a roamer.

import { type Command, type Dice, type Match, maxBy, NONE } from 'turnwright';
import { COLOURS, Face } from '../content/enums.ts';
import { crystalsOf } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import { HUNDREDTHS, type Playable } from './playables.ts';

/** The legal command whose parameter scores highest. */
function pickBest(match: Match<State>, scoreOf: (choice: number) => number): Command {
  return maxBy(match.legal(), (command) => scoreOf(match.paramsOf(command)[0])) ?? NONE;
}

/** It may misjudge each by up to `noise` Move points. */
export function pickPlayable(
  match: Match<State>,
  playables: readonly Playable[],
  noise: number,
  dice: Dice,
): Command {
  return pickBest(match, (kind) => playables[kind].value + dice.below(noise * HUNDREDTHS));
}

/** Crystals go where the hero has fewest, and of equals to the colour that fights. */
export function pickColour(match: Match<State>): Command {
  return pickBest(
    match,
    (colour) => (colour === Face.ember ? COLOURS.length / 2 : 0) - crystalsOf(match.state, colour),
  );
}

export function pickRoamer(match: Match<State>): Command {
  return pickBest(match, (hex) => roamerAt(match.state, hex).fame);
}
