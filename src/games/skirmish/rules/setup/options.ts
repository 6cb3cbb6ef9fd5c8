import {
  byId,
  type Dice,
  InputError,
  NONE,
  type OptionChoice,
  type OptionRules,
  type OptionSpec,
  type OptionSpecs,
  type Options,
  picksIn,
  plural,
  RANDOM,
  ruleSwitch,
} from 'turnwright';
import { CT_READY } from 'turnwright/systems';
import { GENERATED } from '../../content/check.ts';
import type { Content, GameMap, Objective } from '../../content/compile.ts';
import { BEACONS, MAX_SIDE_LENGTH, MAX_SQUAD_SIZE } from '../../content/schema.ts';
import { objectiveText } from '../../content/wording.ts';
import { duskAfter, scaled } from '../deadlines.ts';
import type { State } from '../state.ts';

const STANDARD = { units: 4, width: 12, height: 10 };
const MIN_GENERATED_SIDE_LENGTH = 8;
const RANDOM_CHOICE: OptionChoice = {
  id: RANDOM,
  label: 'Any',
  icon: 'perspective-dice-six-faces-random',
};

/** The set-up comes before the help, so a switch explains its own jargon. */
function explained(spec: OptionSpec, note: string): OptionSpec {
  if (spec.kind !== 'choice') return spec;
  return { ...spec, choices: spec.choices.map((choice) => ({ ...choice, notes: [note] })) };
}

function list({ rules, maps, objectives, classes }: Content): OptionSpecs {
  const sideLength = {
    kind: 'number',
    min: MIN_GENERATED_SIDE_LENGTH,
    max: MAX_SIDE_LENGTH,
    onlyWith: ['map', GENERATED],
  } as const;
  const squad = {
    kind: 'picks',
    isAboutSides: true,
    default: RANDOM,
    max: MAX_SQUAD_SIZE,
    choices: classes.map(({ id, name, icon, role, hp, speed, armour, abilities }) => ({
      id,
      label: name,
      icon,
      notes: [
        `HP ${hp} · Speed ${speed}`,
        `${role} Armour ${armour}. ${abilities.map((each) => each.name).join(', ')}.`,
      ],
    })),
  } as const;
  return {
    objective: {
      kind: 'choice',
      label: 'Objective',
      default: objectives[0].id,
      inSoak: RANDOM,
      choices: [
        ...objectives.map(({ id, name, icon }) => ({ id, label: name, icon })),
        RANDOM_CHOICE,
      ],
    },
    map: {
      kind: 'choice',
      label: 'Map',
      default: RANDOM,
      choices: [
        RANDOM_CHOICE,
        ...maps.map(({ id, name }) => ({ id, label: name })),
        { id: GENERATED, label: 'Generated' },
      ],
    },
    width: { ...sideLength, label: 'Width', default: String(STANDARD.width) },
    height: { ...sideLength, label: 'Height', default: String(STANDARD.height) },
    units: {
      kind: 'number',
      label: 'Units in a random squad',
      isAboutSides: true,
      default: String(STANDARD.units),
      min: 1,
      max: MAX_SQUAD_SIZE,
    },
    blue: { ...squad, label: 'Blue squad' },
    red: { ...squad, label: 'Red squad' },
    waitCt: explained(
      ruleSwitch('Wait leaves', 'rules.waitCt', rules.waitCt, {
        fixed: 'CT 60',
        unspent: 'What is unspent',
      }),
      `CT is charge time: act at ${CT_READY}.`,
    ),
    endTurnBraces: explained(
      ruleSwitch('End Turn braces', 'rules.endTurnBraces', rules.endTurnBraces),
      'To brace is to stand on guard.',
    ),
    turnsPerTick: explained(
      ruleSwitch('Turns a tick', 'rules.turnsPerTick', rules.turnsPerTick, {
        1: 'One',
        unlimited: 'Unlimited',
      }),
      'A tick is one beat of the clock.',
    ),
    duskAfterTick: {
      kind: 'number',
      label: 'Dusk in a standard battle',
      sets: 'rules.duskAfterTick',
      default: String(rules.duskAfterTick),
      min: 1,
      max: 1000,
    },
  };
}

export function squadsIn({ blue, red }: Options): string[][] {
  return [blue, red].map(picksIn);
}

/** When holding the ford, the odds stay the content's at every size. */
function squadSizes(objective: Objective, units: number): number[] {
  if (objective.kind !== 'hold') return [units, units];
  const { defenders, attackers } = objective;
  const scale = Math.min(units / STANDARD.units, MAX_SQUAD_SIZE / Math.max(defenders, attackers));
  return [defenders, attackers].map((count) => Math.max(1, Math.round(count * scale)));
}

/** No class is drawn twice until all have been. */
function randomSquad({ classes }: Content, size: number, dice: Dice): string {
  const drawn: string[] = [];
  while (drawn.length < size) drawn.push(...dice.shuffle(classes.map(({ id }) => id)));
  return drawn.slice(0, size).join(',');
}

/** Whether each squad fits in its own half, and the beacons between them. */
function hasSpace(
  { terrain }: Content,
  map: GameMap,
  { kind }: Objective,
  squads: string[][],
): boolean {
  const half = Math.floor(map.width / 2);
  let [west, east, all] = [0, 0, 0];
  for (let tile = 0; tile < map.cells.length; tile++) {
    if (!terrain[map.cells[tile]].passable) continue;
    all++;
    if (tile % map.width < half) west++;
    else if (tile % map.width >= map.width - half) east++;
  }
  return (
    west >= squads[0].length && east >= squads[1].length && (kind !== 'beacons' || all > BEACONS)
  );
}

function isResized({ width, height }: Options): boolean {
  return Number(width) !== STANDARD.width || Number(height) !== STANDARD.height;
}

/** The designed maps that the options allow. A ford is held only on maps drawn with a flag. */
export function mapsFor(options: Options, { maps }: Content, { kind }: Objective): GameMap[] {
  if (options.map !== RANDOM) return maps.filter(({ id }) => id === options.map);
  return isResized(options) ? [] : maps.filter(({ flag }) => kind !== 'hold' || flag !== NONE);
}

function resolveMap(options: Options, content: Content, objective: Objective, dice: Dice): string {
  const fits = (map: GameMap): boolean => hasSpace(content, map, objective, squadsIn(options));
  if (options.map === GENERATED) return GENERATED;
  if (options.map === RANDOM) {
    const suited = mapsFor(options, content, objective);
    const map = suited[dice.below(suited.length + 1)];
    return map !== undefined && fits(map) ? map.id : GENERATED;
  }
  if (isResized(options)) throw new InputError(`width and height apply only to map=${GENERATED}`);
  if (fits(byId(content.maps, options.map))) return options.map;
  throw new InputError(`the map ${options.map} has no room for these squads and this objective`);
}

function resolve(options: Options, content: Content, dice: Dice): Options {
  const objective =
    options.objective === RANDOM
      ? dice.pick(content.objectives)
      : byId(content.objectives, options.objective);
  const [blue, red] = squadSizes(objective, Number(options.units)).map((size, side) => {
    const picked = side === 0 ? options.blue : options.red;
    return picked === RANDOM ? randomSquad(content, size, dice) : picked;
  });
  const withSquads = { ...options, objective: objective.id, blue, red };
  return { ...withSquads, map: resolveMap(withSquads, content, objective, dice) };
}

const BRACING = { on: 'End Turn braces the unit.', off: 'No bracing: the CT rules alone.' };

function duskNote(state: State, objective: Objective): string {
  const { duskAfterTick, duskDamage } = state.content.rules;
  const dusk = duskAfter(state);
  if (objective.kind === 'hold' && scaled(state, objective.ticks) <= dusk)
    return 'This battle ends before dusk.';
  const subject = dusk > duskAfterTick ? 'This battle is bigger, so dusk' : 'Dusk';
  return `${subject} falls after tick ${dusk}. Then all lose ${duskDamage} HP a tick.`;
}

function inForce(state: State): Record<string, string> {
  const { rules, objectives } = state.content;
  const objective = objectives[state.field.objective];
  const odds = objective.kind === 'hold' ? ' This objective sets the odds of random squads.' : '';
  const [blue, red] = [0, 1].map(
    (side) => state.units.filter((unit) => state.unit.side[unit] === side).length,
  );
  return {
    preset: rules.endTurnBraces ? BRACING.on : BRACING.off,
    objective: objectiveText(objective, (count) => scaled(state, count)),
    units: `Blue has ${plural(blue, 'unit')}, and Red has ${red}.${odds}`,
    duskAfterTick: duskNote(state, objective),
  };
}

export const options: OptionRules<Content, State> = {
  presets: {
    standard: { label: 'Standard', note: BRACING.on, sets: [] },
    'plain-ct': {
      label: 'Plain CT',
      note: BRACING.off,
      sets: ['rules.endTurnBraces=false'],
    },
  },
  list,
  resolve,
  inForce,
  shape(resolved, { maps }) {
    const { width, height } = resolved.map === GENERATED ? resolved : byId(maps, resolved.map);
    return {
      width: Number(width),
      height: Number(height),
      units: squadsIn(resolved).flat().length,
    };
  },
};
