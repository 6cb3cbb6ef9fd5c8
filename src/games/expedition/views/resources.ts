// What the prompted hero can draw on besides cards: skills, dice and crystals.
import { capitalize } from 'turnwright';
import { COLOURS, FACES, Face } from '../content/enums.ts';
import { convertCrystal, manaPoolSize, takeDie, takeStar } from '../rules/cards/mana.ts';
import { useSkill } from '../rules/cards/playing.ts';
import { isNight } from '../rules/clock.ts';
import { skillsOf } from '../rules/heroes.ts';
import type { Choice, PromptView } from '../view.ts';
import { choiceOf, isLegal } from './choice.ts';
import { wasteOf } from './stakes.ts';
import type { Trials } from './trials.ts';

function skillChoices(trials: Trials): Choice[] {
  const { match } = trials;
  return skillsOf(match.state, match.state.turn.hero).map(({ id, name, index, option }) => {
    const choice = choiceOf(match, `Use ${name}`, match.command(useSkill, index), { subject: id });
    return isLegal(choice) ? { ...choice, ...wasteOf(trials, option, choice.commands) } : choice;
  });
}

export function resourcesOf(trials: Trials): Pick<PromptView, 'skills' | 'dice' | 'crystals'> {
  const { match } = trials;
  const { state } = match;
  const byColour = (verb: typeof takeStar): Choice[] =>
    COLOURS.map((subject, colour) =>
      choiceOf(match, capitalize(subject), match.command(verb, colour), { subject }),
    );
  return {
    skills: skillChoices(trials),
    dice: Array.from(state.pool.subarray(0, manaPoolSize(state)), (face) =>
      face === Face.star && !isNight(state)
        ? byColour(takeStar)
        : [choiceOf(match, capitalize(FACES[face]), match.command(takeDie, face))],
    ),
    crystals: byColour(convertCrystal),
  };
}
