// What the lab learns from the content that commands name: what was chosen, and what could have been.
import type { Entry } from '../../engine/content/tables.ts';
import { type Command, verbOf } from '../../engine/flow/commands.ts';
import type { Param } from '../../engine/flow/params.ts';
import { type Game, isDefinedGame } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { usableAmong } from '../../engine/measures.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import { NONE } from '../../engine/state/fields.ts';
import type { GameMetrics } from './game-metrics.ts';

/** Is told of each command that a bot has chosen, before it is played. */
export type ChoiceCounter = (match: Match, command: Command, metrics: GameMetrics) => void;

type ParamFilter = (param: Param<BaseState>) => boolean;

/** The tables whose members the verbs' parameters name. */
function memberTablesIn({ steps }: Game): string[] {
  return Object.values(steps)
    .flatMap((procedure) => Object.values(procedure ?? {}))
    .flatMap((stage) => (typeof stage === 'object' ? stage.verbs : []))
    .flatMap(({ params = [] }) => params.flatMap(({ table }) => table ?? []));
}

/** Empty for a table that is declared, and no part of the content. */
function tableIn(content: unknown, table: string): readonly Entry[] {
  const part = (content as Record<string, readonly Entry[] | undefined>)[table];
  return part?.[0]?.serial === undefined ? [] : part;
}

/** The entries that a command names by these of its parameters, each once. */
function entriesIn({ program, state }: Match, command: Command, counts: ParamFilter): Entry[] {
  const verb = program.verbs[verbOf(command)];
  const values = verb.unpack(command);
  const found: Entry[] = [];
  for (let place = 0; place < values.length; place++) {
    const { param } = verb.params[place];
    const value = values[place];
    if (value === NONE || !counts(param)) continue;
    const entry =
      param.entryOf?.(state, value) ?? tableIn(state.content, param.table as string)[value];
    if (entry !== undefined && !found.includes(entry)) found.push(entry);
  }
  return found;
}

/** Counts the cards of `cardIn`, and the members of these tables. */
function choiceCounter(memberTables: readonly string[]): ChoiceCounter {
  const isMember: ParamFilter = ({ table }) => table !== undefined && memberTables.includes(table);
  const isContent: ParamFilter = (param) => param.entryOf !== undefined || isMember(param);
  return (match, command, metrics) => {
    const { seat, state } = match;
    const { verbs } = state.flow.stage;
    if (!verbs.some(({ params }) => params.some(({ param }) => isContent(param)))) return;
    const legal = match.legal();
    const mentions = new Map<Entry, number>();
    for (const each of legal)
      for (const entry of entriesIn(match, each, isContent))
        mentions.set(entry, (mentions.get(entry) ?? 0) + 1);
    const chosen = entriesIn(match, command, isContent);
    for (const [entry, count] of mentions) {
      metrics.offer(entry, seat);
      // What every legal command names, such as the last card of a hand, is nobody's choice.
      if (count < legal.length) metrics.countChoice(entry, chosen.includes(entry));
    }
    // A card is marked as it is played.
    for (const entry of entriesIn(match, command, isMember)) metrics.use(entry, seat);
  };
}

/** For a game of `defineGame`'s, its measures with the content that its verbs name. Any other counts its own. */
export function choicesOf(game: Game): Pick<Game, 'measures'> & { countChoice?: ChoiceCounter } {
  const { measures, content } = game;
  if (!isDefinedGame(game)) return { measures };
  const { held = [] } = measures;
  // A member of a table of cards is as often a guess or a call as a card that is played.
  const named = [...new Set(memberTablesIn(game))].filter(
    (table) => table in (content?.data ?? {}) && !held.includes(table),
  );
  if (held.length + named.length === 0) return { measures };
  return {
    measures: {
      ...measures,
      held: [...held, ...named],
      usable(compiled, options, seats) {
        const tables = named.map((table) => tableIn(compiled, table));
        const own = measures.usable?.(compiled, options, seats);
        return { ...usableAmong(tables, tables.flat()), ...own };
      },
    },
    countChoice: choiceCounter(named),
  };
}
