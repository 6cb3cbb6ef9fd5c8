import { checkParams } from '../checks/steps.ts';
import { mustBe, refuse, within } from '../checks/values.ts';
import type { BaseState } from '../state/declaration.ts';
import type { Domain } from '../state/domain.ts';
import { NONE } from '../state/fields.ts';
import type { Layout } from '../state/layout.ts';
import {
  type Command,
  firstOf,
  MAX_SHORT_PARAM,
  MAX_VERBS,
  outOfRange,
  type Packer,
  packShort,
  secondOf,
} from './commands.ts';
import type { Param } from './params.ts';
import { type Candidates, type Objection, Refused, type Verb } from './verbs.ts';

const NOT_AMONG = 'That cannot be chosen now.';
const LEFT_OUT: readonly number[] = [NONE];

type Applied = ReturnType<Verb<BaseState, string>['apply']>;

/** A parameter in one layout. Its range leaves out "none", since a parameter names something. */
export interface ParamCode {
  readonly param: Param<BaseState>;
  readonly domain: Domain;
  readonly min: number;
  readonly max: number;
  /** The lowest value that a command can carry: `NONE`, if the parameter may be left out. */
  readonly lowest: number;
}

function paramCode(layout: Layout, param: Param<BaseState>): ParamCode {
  const domain = layout.domainOf(param);
  const [min, max] =
    param.kind === 'entity'
      ? layout.entitiesOf(param.pool)
      : [param.kind === 'member' ? 0 : domain.min, domain.max];
  return { param, domain, min, max, lowest: param.among ? Math.min(NONE, min) : min };
}

/**
 * A verb in one layout. A short command has its parameters at fixed bits, where `Match` reads them
 * itself. A long one has them as the digits of a number whose bases are their ranges.
 */
export class VerbCode implements Packer {
  /** The verb's own parts. Verbs differ in shape, and are many times slower to read. */
  readonly name: string;
  readonly candidates: Verb<BaseState>['candidates'];
  readonly check: Verb<BaseState>['check'];
  readonly apply: (state: BaseState, ...values: number[]) => Applied;
  readonly params: readonly ParamCode[];
  readonly isShort: boolean;
  /** For a verb that lists no candidates, its commands with every value of the parameters. */
  readonly fixed: readonly Command[];
  /** The range of a short command's parameters; 0 to 0 for one that the verb lacks. */
  readonly firstMin: number;
  readonly firstMax: number;
  readonly secondMin: number;
  readonly secondMax: number;

  constructor(
    readonly index: number,
    readonly verb: Verb<BaseState, string>,
    layout: Layout,
  ) {
    const params = within(`A parameter of "${verb.name}"`, () =>
      (verb.params ?? []).map((param) => paramCode(layout, param)),
    );
    checkParams(verb, params);
    const hasLists = params.some(({ param }) => param.among);
    this.name = verb.name;
    this.candidates = hasLists
      ? (state, list) => this.offerFrom(state, list, [0, 0, 0, 0], 0)
      : verb.candidates;
    this.check = verb.check;
    this.apply = verb.apply;
    this.params = params;
    this.isShort =
      params.length <= 2 &&
      params.every(({ lowest, max }) => lowest >= 0 && max <= MAX_SHORT_PARAM);
    this.fixed = this.candidates ? [] : this.everyCommand();
    this.firstMin = params[0]?.min ?? 0;
    this.firstMax = params[0]?.max ?? 0;
    this.secondMin = params[1]?.min ?? 0;
    this.secondMax = params[1]?.max ?? 0;
  }

  /** A parameter that is not given is left out, if it may be. */
  pack(first?: number, second?: number, third?: number, fourth?: number): Command {
    if (this.isShort) return packShort(this.index, first ?? 0, second ?? 0);
    let digits = 0;
    for (let place = this.params.length - 1; place >= 0; place--) {
      const { lowest, max } = this.params[place];
      const value = (place < 2 ? (place ? second : first) : place === 2 ? third : fourth) ?? NONE;
      if (!(value >= lowest && value <= max)) return outOfRange(this.index);
      digits = digits * (max - lowest + 1) + value - lowest;
    }
    return digits * MAX_VERBS + this.index;
  }

  unpack(command: Command): number[] {
    const { params } = this;
    if (this.isShort && params.length === 2) return [firstOf(command), secondOf(command)];
    if (this.isShort) return params.length === 1 ? [firstOf(command)] : [];
    const values: number[] = [];
    let digits = (command - this.index) / MAX_VERBS;
    for (const { lowest, max } of params) {
      const rest = Math.floor(digits / (max - lowest + 1));
      values.push((digits - rest * (max - lowest + 1) + lowest) | 0);
      digits = rest;
    }
    return values;
  }

  /** With every value of every parameter, the first changing fastest. */
  everyCommand(): Command[] {
    const commands: Command[] = [];
    const values = this.params.map(({ min }) => min);
    const fill = (place: number): void => {
      if (place < 0) commands.push(this.pack(values[0], values[1], values[2], values[3]));
      else
        for (
          values[place] = this.params[place].min;
          values[place] <= this.params[place].max;
          values[place]++
        )
          fill(place - 1);
    };
    fill(values.length - 1);
    return commands;
  }

  /** Why the first of these values that is not on its parameter's list is refused. */
  refusalOf(state: BaseState, values: readonly number[]): string | undefined {
    for (let place = 0; place < values.length; place++) {
      const { param } = this.params[place];
      if (param.among && !this.listOf(state, place, values).includes(values[place]))
        return param.whyNot ?? NOT_AMONG;
    }
    return undefined;
  }

  /** A command that was listed as a candidate is known to be on its parameters' lists. */
  judgeLong(state: BaseState, command: Command, isListed: boolean): Objection {
    if (command < 0) return Refused.outOfRange;
    if (isListed && this.check === undefined) return undefined;
    const values = this.unpack(command);
    const refusal = isListed ? undefined : this.refusalOf(state, values);
    return refusal ?? this.check?.(state, values[0], values[1], values[2], values[3]);
  }

  /** A verb with no parameters is given none, so that it can be `endTurn` itself, which may take a seat. */
  applyTo(state: BaseState, command: Command): Applied {
    if (this.params.length === 0) return this.apply(state);
    if (this.isShort) return this.apply(state, firstOf(command), secondOf(command));
    return this.applyLong(state, command);
  }

  private applyLong(state: BaseState, command: Command): Applied {
    const values = this.unpack(command);
    for (let place = 0; place < values.length; place++)
      if (values[place] !== NONE) this.params[place].param.onPlay?.(state, values[place]);
    return this.apply(state, values[0], values[1], values[2], values[3]);
  }

  private listOf(state: BaseState, place: number, values: readonly number[]): readonly number[] {
    const { param } = this.params[place];
    const list = param.among?.(state, values[0], values[1], values[2]);
    if (typeof list !== 'object')
      mustBe(
        'a list of numbers',
        list,
        `What among lists for parameter ${place + 1} of "${this.name}"`,
      );
    return list.length === 0 && param.isOptional ? LEFT_OUT : list;
  }

  /** Offers every command that begins with the values `chosen` before this place. */
  private offerFrom(state: BaseState, list: Candidates, chosen: number[], place: number): void {
    if (place === this.params.length) {
      list.offer(chosen[0], chosen[1], chosen[2], chosen[3]);
      return;
    }
    const { param, min, max } = this.params[place];
    const values = param.among && this.listOf(state, place, chosen);
    const count = values ? values.length : max - min + 1;
    for (let index = 0; index < count; index++) {
      const value = values ? values[index] : min + index;
      if (value !== NONE && !(value >= min && value <= max))
        refuse(
          `The list for parameter ${place + 1} of "${this.name}" holds ${value}, which is outside ${min} to ${max}`,
        );
      chosen[place] = value;
      this.offerFrom(state, list, chosen, place + 1);
    }
  }
}
