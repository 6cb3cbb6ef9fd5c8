import { type Problem, problemUnless } from './content/tables.ts';
import type { Dice } from './dice.ts';
import { InputError, knownName, wholeNumber, withContext } from './errors.ts';
import { plural } from './util/words.ts';

/** One value of an option, as the set-up screen offers it. */
export interface OptionChoice {
  readonly id: string;
  readonly label: string;
  readonly icon?: string;
  /** What it is, and perhaps a further remark. */
  readonly notes?: readonly string[];
}

interface OptionBase {
  readonly label: string;
  readonly default: string;
  /** What a soak run takes instead of `default`, so as to reach all the content. */
  readonly inSoak?: string;
  /** The set-up screen shows it only while another option has this value. */
  readonly onlyWith?: readonly [option: string, value: string];
  /** The set-up screen shows it with the seats, not with the match. */
  readonly isAboutSides?: boolean;
  /** A rule switch: its value is written to this path in the content. */
  readonly sets?: string;
}

/** One option of the set-up: a choice, a number, or several picks. */
export type OptionSpec =
  | (OptionBase & { readonly kind: 'choice'; readonly choices: readonly OptionChoice[] })
  | (OptionBase & { readonly kind: 'number'; readonly min: number; readonly max: number })
  /** A list of up to `max` choices joined by commas, or `random`. */
  | (OptionBase & {
      readonly kind: 'picks';
      readonly isDistinct?: boolean;
      readonly choices: readonly OptionChoice[];
      readonly max: number;
    });

/** The value of each option, by its name. All are text, as in an address or `--option`. */
export type Options = Readonly<Record<string, string>>;
/** A game's options, by name. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** The value of an option that is left to the seed. */
export const RANDOM = 'random';

/** A named bundle of content changes, offered as a value of the option `preset`. */
export interface Preset {
  readonly label: string;
  readonly note: string;
  readonly sets: readonly string[];
}

/** What can be chosen at set-up, and what follows from it. */
export interface OptionRules<Content, State = unknown> {
  /** The first is the default. */
  readonly presets?: Readonly<Record<string, Preset>>;
  list(content: Content): OptionSpecs;
  /** Decides whatever is left to the seed, and refuses options that do not go together. */
  resolve?(options: Options, content: Content, dice: Dice, seats: number): Options;
  /** The sizes of the arena for settled options. */
  shape?(options: Options, content: Content): Record<string, number>;
  /** Notes for the set-up screen, by option: what it comes to in this match, which has just begun. */
  inForce?(state: State): Record<string, string>;
}

/** Everything that the set-up screen and `--option` offer. */
export function listOptions<Content>(
  rules: OptionRules<Content> | undefined,
  content: Content,
): OptionSpecs {
  const specs = rules?.list(content) ?? {};
  if (rules?.presets === undefined) return specs;
  const choices = Object.entries(rules.presets).map(([id, { label, note }]) => ({
    id,
    label,
    notes: [note],
  }));
  return { preset: { kind: 'choice', label: 'Preset', default: choices[0].id, choices }, ...specs };
}

/** The value as the game spells it. */
export function readValue(spec: OptionSpec, given: string): string {
  if (spec.kind === 'number') return String(wholeNumber('it', given, spec.min, spec.max));
  const ids = spec.choices.map((choice) => choice.id);
  if (spec.kind === 'choice') return knownName('value', given, ids);
  if (given.trim().toLowerCase() === RANDOM) return RANDOM;
  // A space is what an address makes of a plus sign.
  const picks = given.split(/[\s,+]+/).filter((pick) => pick !== '');
  wholeNumber('the number of picks', picks.length, 1, spec.max);
  const known = picks.map((pick) => knownName('value', pick, ids));
  const repeated = spec.isDistinct && known.find((id, place) => known.indexOf(id) < place);
  if (repeated) throw new InputError(`"${repeated}" can be picked only once`);
  return known.join(',');
}

/** A value of an option, as the set-up screen words it. */
export function labelOf(spec: OptionSpec, value: string): string {
  if (spec.kind === 'number') return value;
  const labels = value
    .split(',')
    .map((id) => spec.choices.find((each) => each.id === id)?.label ?? id);
  return labels.join(', ');
}

/** The given options alone, checked and spelt as the game spells them. */
export function readOptions(specs: OptionSpecs, given: Options): Options {
  const read = Object.entries(given).map(([typed, value]) => {
    const name = knownName('option', typed, Object.keys(specs));
    return [name, withContext(`option ${name}`, () => readValue(specs[name], value))];
  });
  return Object.fromEntries(read);
}

/** A value for every option but the presets and switches, which have become content. */
export function completeOptions(
  specs: OptionSpecs,
  given: Options,
  { forSoak = false } = {},
): Options {
  const values = Object.entries(specs)
    .filter(([name, spec]) => spec.sets === undefined && name !== 'preset')
    .map(([name, spec]) => [name, given[name] ?? ((forSoak && spec.inSoak) || spec.default)]);
  return Object.fromEntries(values);
}

/** Whether the set-up screen offers an option, beside those given: see `onlyWith`. */
export function isOffered(specs: OptionSpecs, given: Options, name: string): boolean {
  const [other, value] = specs[name].onlyWith ?? [];
  return other === undefined || (given[other] || specs[other].default) === value;
}

/** The options with one more chosen. A preset sets the switches afresh, and what is no longer offered goes. */
export function withOption(
  specs: OptionSpecs,
  given: Options,
  name: string,
  value: string,
): Options {
  const options = { ...given, [name]: value };
  const stays = (other: string): boolean =>
    Object.hasOwn(specs, other) &&
    isOffered(specs, options, other) &&
    !(name === 'preset' && specs[other].sets !== undefined);
  return Object.fromEntries(
    Object.entries(options).filter(([other]) => other === name || stays(other)),
  );
}

/** The ids in the value of a `picks` option; none if it is left to the seed. */
export function picksIn(value: string): string[] {
  return value === RANDOM ? [] : value.split(',');
}

/** The entries that `pickForSeats` could give to some seat. */
export function pickableForSeats<Entry extends { id: string }>(
  picks: string,
  table: readonly Entry[],
  seats: number,
): Entry[] {
  const picked = picksIn(picks);
  return table.filter(({ id }) => picked.length < seats || picked.includes(id));
}

/** A different entry for each seat: those picked, and then others at random. */
export function pickForSeats(
  picks: string,
  table: readonly { id: string }[],
  what: string,
  seats: number,
  dice: Dice,
): string {
  const picked = picksIn(picks);
  const rest = dice.shuffle(table.map(({ id }) => id).filter((id) => !picked.includes(id)));
  if (picked.length > seats)
    throw new InputError(`${picked.length} ${what} are picked for ${plural(seats, 'seat')}`);
  if (table.length < seats) throw new InputError(`${seats} seats need ${seats} ${what}`);
  return [...picked, ...rest].slice(0, seats).join(',');
}

/** Splits `name=value`, as `--option`, `--set` and the address give it. */
export function splitAssignment(text: string): [name: string, value: string] {
  const at = text.indexOf('=');
  if (at < 1) throw new InputError(`expected name=value, not "${text}"`);
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

/** An option that changes a rule by writing to the content at `sets`, with a label for each value. */
export function ruleSwitch(
  label: string,
  sets: string,
  defaultValue: unknown,
  labels: Record<string, string> = { true: 'Yes', false: 'No' },
): OptionSpec {
  const choices = Object.entries(labels).map(([id, text]) => ({ id, label: text }));
  return { kind: 'choice', label, sets, default: String(defaultValue), choices };
}

/** A problem if a table whose entries are picked at set-up has one with a reserved word as its id. */
export function checkPickable(name: string, table: object, ...reserved: string[]): Problem[] {
  return [RANDOM, ...reserved].flatMap((id) =>
    problemUnless(!Object.hasOwn(table, id), [name, id], 'the set-up options use this word'),
  );
}
