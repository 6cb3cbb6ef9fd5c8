// The parts of the default view that follow from the declaration and the content alone.
import type { Param } from '../../engine/flow/params.ts';
import type { Program, StageCode } from '../../engine/flow/program.ts';
import type { VerbCode } from '../../engine/flow/verb-code.ts';
import { SEATS, seat, TILES, tile } from '../../engine/state/fields.ts';
import { plainLook } from '../looks.ts';
import type {
  BoardInfo,
  LayerInfo,
  Legend,
  Named,
  ParamView,
  PromptView,
  VerbView,
} from '../tabletop.ts';
import { fillIn, ownLook, printedOn, tablesIn } from './entries.ts';
import type { FieldLooks, ShownField, ValueInfo } from './fields.ts';
import type { Survey } from './survey.ts';

const YES_OR_NO = [
  { word: 'true', label: 'Yes', printed: [] },
  { word: 'false', label: 'No', printed: [] },
];

function named(value: ValueInfo): Named {
  return { ...plainLook(value), word: value.word };
}

function paramView(looks: FieldLooks, param: Param<never>, verb: string): ParamView {
  const asking = (fallback: string): string => param.ask ?? `Choose ${fallback}.`;
  if (param.kind === 'entity') return { kind: 'piece', ask: asking('a piece') };
  const { min = 0, max = 0 } = param;
  if (param.kind === 'number') return { kind: 'number', ask: asking('a number'), min, max };
  if (param.table === SEATS) return { kind: 'seat', ask: asking('a player') };
  if (param.table === TILES && looks.chart)
    return { kind: 'tile', ask: asking('a place on the board') };
  return {
    kind: 'name',
    ask: asking('one'),
    names:
      looks.valuesOf(param, verb)?.map((value) => ({ ...named(value), printed: value.printed })) ??
      YES_OR_NO,
  };
}

function verbView(looks: FieldLooks, { name, params }: VerbCode): VerbView {
  const look = looks.resolver.find(`verbs.${name}`);
  return {
    ...plainLook(look),
    text: look.text && fillIn(look.text, looks.content),
    word: name,
    params: params.map(({ param }) => paramView(looks, param, name)),
    log: look.log,
    isQuiet: look.isQuiet && look.log === undefined,
  };
}

/** What each stage that prompts asks. */
export function promptsOf(looks: FieldLooks, { stages }: Program): Map<StageCode, PromptView> {
  return new Map(
    stages
      .filter((stage) => stage.seat)
      .map((stage) => {
        const { text } = looks.resolver.exactly(stage.name);
        const verbs = stage.verbs.map((verb) => verbView(looks, verb));
        return [
          stage,
          {
            ask: text && fillIn(text, looks.content),
            isTogether: stage.intercept !== undefined,
            verbs,
          },
        ];
      }),
  );
}

function layerInfo({ resolver }: FieldLooks, { column, key, look, values }: ShownField): LayerInfo {
  const { kind, table } = column.field;
  const cells =
    values?.entries() ??
    resolver.numbersOf(key).map((value) => [value, resolver.find(`${key}.${value}`)] as const);
  return {
    ...plainLook(look),
    key,
    kind: table === SEATS ? 'seat' : values ? 'name' : kind === 'flag' ? 'flag' : 'number',
    values: Object.fromEntries(
      [...cells].map(([value, cell]) => [value, { ...plainLook(cell), isSolid: cell.isSolid }]),
    ),
    isSolid: look.isSolid,
    isLight: look.isLight,
    isQuiet: look.isQuiet,
  };
}

function boardInfo(looks: FieldLooks, { layers }: Survey): BoardInfo | undefined {
  const { chart } = looks;
  if (chart === undefined) return undefined;
  const tiles = looks.valuesOf(tile(), TILES) ?? [];
  return {
    chart,
    words: looks.layout.members(TILES),
    labels: tiles.map(({ label }) => label),
    places: chart.kind === 'graph' ? tiles.map(plainLook) : undefined,
    layers: layers.map((layer) => layerInfo(looks, layer)),
  };
}

export function legendOf(
  looks: FieldLooks,
  survey: Survey,
  prompts: Iterable<PromptView>,
  about: Pick<Legend, 'help' | 'isCooperative'>,
): Legend {
  const { content, resolver } = looks;
  const verbs = [...prompts].flatMap((prompt) => prompt.verbs);
  const isCards = (table: string): boolean =>
    survey.pools.some(({ range, columns }) => range.name === table && columns.has('face.entry'));
  return {
    seats: (looks.valuesOf(seat(), SEATS) ?? []).map(named),
    isCooperative: about.isCooperative,
    help: about.help.map((paragraph) => fillIn(paragraph, content)),
    verbs: [
      ...new Map(
        verbs.map((verb) => [verb.word, { ...plainLook(verb), word: verb.word }]),
      ).values(),
    ],
    tables: tablesIn(content).map(([table, entries]) => ({
      label: resolver.find(table).label,
      entries: entries.map((entry) => ({
        ...plainLook(resolver.find(entry.path, ownLook(entry, content))),
        printed: printedOn(entry, resolver),
        copies: isCards(table)
          ? ((Reflect.get(entry, 'copies') as number | undefined) ?? 1)
          : undefined,
      })),
    })),
    board: boardInfo(looks, survey),
  };
}
