// Effects that come where nothing can make use of them. They are not refused, since saved games may hold them.
import type { Analysis } from 'turnwright';
import type { Content, Option, Script } from './compile.ts';
import { MOMENTS, type MomentName } from './enums.ts';
import type { Effect } from './schema.ts';
import { SPENT_AT } from './timing.ts';

/** The moments at which points that are gained at a moment are still in hand. */
const KEPT_INTO: Readonly<Record<MomentName, readonly MomentName[]>> = {
  ended: [],
  resting: [],
  movement: ['movement'],
  action: ['interaction', 'ranged', 'block', 'attack'],
  interaction: ['interaction'],
  ranged: ['ranged', 'block', 'attack'],
  block: ['block', 'attack'],
  attack: ['attack'],
};

function isUseful({ kind }: Effect, moment: MomentName, { rules }: Content): boolean {
  if (kind === 'mana') return moment !== 'ended' || rules.playAfterAction;
  if (kind === 'block-all') return moment === 'ranged' || moment === 'block';
  return SPENT_AT[kind]?.some((each) => KEPT_INTO[moment].includes(each)) ?? true;
}

/** Each list of effects, with the moments at which it can resolve. */
function scriptsByMoment(content: Content): [Script, MomentName[]][] {
  const played = ({ script, isPlayableAt }: Option): [Script, MomentName[]] => [
    script,
    MOMENTS.filter((_, moment) => isPlayableAt[moment]),
  ];
  const atTheEnd = (script: Script): [Script, MomentName[]] => [script, ['ended']];
  return [
    ...content.cards.flatMap(({ options, isAction }) =>
      options.map((option) => (isAction ? atTheEnd(option.script) : played(option))),
    ),
    ...content.skills.map(({ option }) => played(option)),
    ...content.levels.map(({ gains }) => atTheEnd(gains)),
    ...content.sites.flatMap(({ fight, isCity, reward, wares }): [Script, MomentName[]][] => [
      fight === undefined || isCity ? [reward, []] : atTheEnd(reward),
      ...wares.map(({ script }): [Script, MomentName[]] => [script, ['interaction']]),
    ]),
  ];
}

export function analyse(content: Content): Analysis {
  const figures = scriptsByMoment(content).flatMap(([{ id, effects }, moments]) =>
    effects
      .filter((effect) => !moments.some((moment) => isUseful(effect, moment, content)))
      .map(({ kind }) => ({ id, kind })),
  );
  const lines = figures.map(({ id, kind }) => `${id}: ${kind} can never be of use there.`);
  return { lines: lines.length > 0 ? lines : ['Every effect can be of use.'], figures };
}
