import type { Viewer } from '../../engine/events.ts';
import type { Program, StageCode } from '../../engine/flow/program.ts';
import type { Match } from '../../engine/match.ts';
import { LookResolver, type Looks } from '../looks.ts';
import type { DefaultView, Legend, PromptView } from '../tabletop.ts';
import { FieldLooks } from './fields.ts';
import { legendOf, promptsOf } from './legend.ts';
import { readTabletop } from './reader.ts';
import { type Survey, survey } from './survey.ts';

/** What a definition says about how the game is shown. */
export interface Presentation extends Pick<Legend, 'help' | 'isCooperative'> {
  readonly looks: Looks;
}

/** All that is worked out once for a layout and a content. */
interface Prepared {
  readonly content: unknown;
  readonly resolver: LookResolver;
  readonly survey: Survey;
  readonly prompts: ReadonlyMap<StageCode, PromptView>;
  readonly legend: Legend;
}

/** Makes the default view of any match of one game. */
export class Presenter {
  private readonly byProgram = new WeakMap<Program, Prepared>();

  constructor(private readonly presentation: Presentation) {}

  prepare({ program, arena, state: { content } }: Match): Prepared {
    const known = this.byProgram.get(program);
    if (known !== undefined && known.content === content) return known;
    const resolver = new LookResolver(this.presentation.looks);
    const looks = new FieldLooks(arena.layout, content, resolver);
    const [found, prompts] = [survey(looks), promptsOf(looks, program)];
    const legend = legendOf(looks, found, prompts.values(), this.presentation);
    const prepared = { content, resolver, survey: found, prompts, legend };
    this.byProgram.set(program, prepared);
    return prepared;
  }

  view(match: Match, viewer: Viewer): DefaultView {
    const { legend, prompts, survey: found } = this.prepare(match);
    const { flow, match: status } = match.state;
    return {
      legend,
      tabletop: readTabletop(match, found, viewer),
      prompt: status.depth > 0 ? prompts.get(flow.stage) : undefined,
    };
  }
}
