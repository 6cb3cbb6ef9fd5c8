// A game with a schema of its own, and a choice at set-up.
import type { ContentRules, OptionRules, StateOf, Verb } from 'turnwright';
import {
  compileTable,
  declare,
  defineGame,
  endMatch,
  intBetween,
  markUsed,
  member,
  nameSchema,
  tableOf,
} from 'turnwright';
import { addPoints, endTurn, scoreSystem, turnSystem } from 'turnwright/systems';
import { z } from 'zod';

const schema = z.strictObject({
  goal: intBetween(1, 50),
  beasts: tableOf(z.strictObject({ name: nameSchema, worth: intBetween(1, 6) })),
});
type Data = z.infer<typeof schema>;
const compile = ({ goal, beasts }: Data) => ({ goal, beasts: compileTable('beasts', beasts) });
type Content = ReturnType<typeof compile>;

const content: ContentRules<Content, Data> = {
  data: { goal: 9, beasts: { hare: { name: 'Hare', worth: 1 }, elk: { name: 'Elk', worth: 4 } } },
  schema,
  compile,
};
const options: OptionRules<Content> = {
  list: ({ goal }) => ({
    goal: {
      kind: 'number',
      label: 'Points to win',
      default: `${goal}`,
      min: 1,
      max: 50,
      sets: 'goal',
    },
  }),
};

const declaration = declare({ systems: [turnSystem(), scoreSystem()], dice: ['aim'] });

const hunt: Verb<StateOf<typeof declaration, Content>> = {
  name: 'hunt',
  params: [member('beasts')],
  apply(state, index) {
    const { turn, points, dice } = state;
    const beast = state.content.beasts[index];
    markUsed(state, beast);
    if (dice.aim.roll(6, 'to hit') >= beast.worth) addPoints(state, turn.seat, beast.worth);
    return points[turn.seat] >= state.content.goal ? endMatch(state, [turn.seat]) : endTurn(state);
  },
};

export default defineGame({ id: 'hunt', seats: 2, declaration, content, options, verbs: [hunt] });
