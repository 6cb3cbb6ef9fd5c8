import type { Game } from '../engine/game.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import type { GameScreen } from '../kit/table.ts';

/** Methods become properties, whose parameters the compiler checks strictly. */
type Strict<Members> = { [Name in keyof Members]: StrictFunction<Members[Name]> };
type StrictFunction<Member> = Member extends (...values: infer Values) => infer Result
  ? (...values: Values) => Result
  : Member;

/** A screen, every part of which takes the view and the events that `Rules` give. */
type ScreenFor<Rules> =
  Rules extends Game<infer State, infer View>
    ? State extends BaseState<unknown, infer Event>
      ? Strict<GameScreen<View, Event>>
      : never
    : never;

/** One game of a project: where its code is, and how the home page shows it. */
export interface Manifest<Rules = Game> {
  /** `() => import('./src/game.ts')`: a module whose default export is the game. */
  readonly rules: () => Promise<{ readonly default: Rules }>;
  /** Likewise, a module whose default export is its screen. Without it, it has the default screen. */
  readonly screen?: () => Promise<{ readonly default: ScreenFor<NoInfer<Rules>> }>;
  /** By default its id, in words. */
  readonly title?: string;
  /** A line under the title, such as `Cards · 2 to 4 players · 10 minutes`. */
  readonly kind?: string;
  /** A sentence or two that make somebody want to play. */
  readonly blurb?: string;
  /** The path of an image, from the project's folder. Without it, a card is drawn round `icon`. */
  readonly picture?: string;
  /** The name of one of the icons of game-icons.net. */
  readonly icon?: string;
  /** The home page offers a seed that is the same for everybody on one day. */
  readonly hasDailySeed?: boolean;
}

/** What turnwright.config.ts exports. */
export interface Config<Rules = Record<string, Game>> {
  /** Each under its id. */
  readonly games: { readonly [Id in keyof Rules]: Manifest<Rules[Id]> };
  /** The heading of the home page. By default the title of the only game, or `name` in words. */
  readonly title?: string;
  /** A line under that heading. */
  readonly blurb?: string;
  /** Browsers keep saved games under it. By default the name in package.json, or the folder's. */
  readonly name?: string;
}

/** Lists a project's games. It compiles only if each screen fits its rules' view and events. */
export function defineConfig<Rules>(config: Config<Rules>): Config<Rules> {
  return config;
}
