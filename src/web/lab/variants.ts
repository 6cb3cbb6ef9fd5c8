import { assignmentOf } from '../../engine/content/differences.ts';
import type { OptionSpecs, Options } from '../../engine/options.ts';
import type { Address } from '../../session/address.ts';
import { keptVariants, lastChanges } from '../kept-changes.ts';
import { settingsOf } from './settings.ts';

/** One version of a game's content, by name. */
export interface Variant {
  readonly name: string;
  readonly sets: readonly string[];
  readonly options?: Options;
}

/** The first is the one that the address holds. */
export function variantsFor({ game, sets }: Address, { preset }: OptionSpecs): Variant[] {
  const { from, undoing } = settingsOf(game);
  const presets = preset?.kind === 'choice' && !from ? preset.choices.slice(1) : [];
  const last = lastChanges(game).map(assignmentOf);
  return [
    ...(sets.length > 0 ? [{ name: 'These changes', sets }] : []),
    { name: from ? "The position's content" : 'No changes', sets: [] },
    ...(from && undoing.length > 0 ? [{ name: 'The default content', sets: undoing }] : []),
    ...(last.length > 0 ? [{ name: "The overlay's last changes", sets: last }] : []),
    ...presets.map(({ id, label }) => ({
      name: `Preset: ${label}`,
      sets: [],
      options: { preset: id },
    })),
    ...Object.entries(keptVariants(game)).map(([name, kept]) => ({
      name: `“${name}”`,
      sets: kept,
    })),
  ];
}

export function baseNamed(variants: readonly Variant[], name: string): Variant {
  return (
    variants.find((each) => each.name === name) ??
    (variants.find(({ sets }) => sets.length === 0) as Variant)
  );
}

export function variantNamed(variants: readonly Variant[], name: string): Variant {
  return variants.find((each) => each.name === name) ?? variants[0];
}
