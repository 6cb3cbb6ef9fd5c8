// A command may name an entity by an alias, such as a card by its face. Logs hold only its own name.
import { InputError, unknownName } from '../errors.ts';
import type { Match } from '../match.ts';
import type { Domain } from '../state/domain.ts';
import type { Entity } from '../state/fields.ts';
import type { Command } from './commands.ts';
import { writeCommand } from './notation.ts';

function aliasesIn({ arena, state, seat }: Match): Map<string, Entity[]> {
  return new Map(
    arena.layout.systems.flatMap((system) => [...(system.aliases?.(state, seat) ?? [])]),
  );
}

/** The entity of that name, or else all that the asked seat knows by that alias. */
export function entitiesCalled(match: Match, word: string, domain: Domain): Entity[] {
  try {
    return [domain.read(word)];
  } catch {
    const aliases = aliasesIn(match);
    const found = aliases.get(word);
    if (found) return found;
    const names = domain.names?.filter((name) => name !== null) ?? [];
    throw new InputError(unknownName('entity', word, [...aliases.keys(), ...names]));
  }
}

/** Commands as text, with an alias wherever the asked seat knows one. */
export function writeWithAliases(match: Match, commands: readonly Command[]): string[] {
  const { program, state } = match;
  const known = [...aliasesIn(match)];
  const aliasOf = new Map(known.flatMap(([alias, all]) => all.map((entity) => [entity, alias])));
  return commands.map((command) =>
    writeCommand(program, state.flow, command, ({ param, domain }, value) => {
      const alias = param.kind === 'entity' ? aliasOf.get(value) : undefined;
      // A card may be called as a zone is, and the word then means the zone.
      return alias === undefined || domain.names?.includes(alias) ? domain.write(value) : alias;
    }),
  );
}
