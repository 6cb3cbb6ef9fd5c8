import delvePicture from '../../assets/pictures/delve.jpg';
import expeditionPicture from '../../assets/pictures/expedition.jpg';
import racePicture from '../../assets/pictures/race.jpg';
import skirmishPicture from '../../assets/pictures/skirmish.jpg';
import type { Game } from '../engine/game.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import type { GameScreen } from '../kit/table.ts';
import type { delve } from './delve/game.ts';
import type { expedition } from './expedition/game.ts';
import type { summitRace } from './race/game.ts';
import type { skirmish } from './skirmish/game.ts';

export interface GameCard {
  readonly title: string;
  readonly kind: string;
  readonly blurb: string;
  readonly picture: string;
  /** The home page offers a seed that is the same for everybody on one day. */
  readonly hasDailySeed?: boolean;
  load(): Promise<GameScreen>;
}

/** Methods become properties, whose parameters the compiler checks strictly. */
type Strict<Members> = { [Name in keyof Members]: StrictFunction<Members[Name]> };
type StrictFunction<Member> = Member extends (...values: infer Values) => infer Result
  ? (...values: Values) => Result
  : Member;

type ScreenFor<Rules> =
  Rules extends Game<infer State, infer View>
    ? State extends BaseState<unknown, infer Event>
      ? Strict<GameScreen<View, Event>>
      : never
    : never;

/** It compiles only if every part of the screen takes the view and the events that `Rules` give. */
function screenFor<Rules>(
  load: () => Promise<{ screen: ScreenFor<Rules> & GameScreen }>,
): GameCard['load'] {
  return async () => (await load()).screen;
}

/** The one place that names every game's screen. Each is fetched when it is first wanted. */
export const GAME_CARDS: ReadonlyMap<string, GameCard> = new Map([
  [
    'skirmish',
    {
      title: 'Skirmish',
      kind: 'Squad tactics · 1 or 2 players · 10 minutes',
      blurb:
        'Two squads, one clock and no dice. Spend each turn or bank it for a bigger one, and see every result before you commit.',
      picture: skirmishPicture,
      load: screenFor<typeof skirmish>(() => import('./skirmish/ui/screen.ts')),
    },
  ],
  [
    'race',
    {
      title: 'Summit Race',
      kind: 'Board game · 2 to 6 players · 10 minutes',
      blurb:
        'Roll, climb, fight and loot your way up the mountain, and see to it that the others do not get there first.',
      picture: racePicture,
      load: screenFor<typeof summitRace>(() => import('./race/ui/screen.ts')),
    },
  ],
  [
    'delve',
    {
      title: 'Delve',
      kind: 'Roguelike · 1 player · 2 hours, or much less',
      blurb:
        'Twenty-six levels down lies the Amulet of Yendor. Take a torch, drink what you dare, and bring it back alive.',
      picture: delvePicture,
      hasDailySeed: true,
      load: screenFor<typeof delve>(() => import('./delve/ui/screen.ts')),
    },
  ],
  [
    'expedition',
    {
      title: 'Expedition',
      kind: 'Cards, co-op · 1 to 4 players · 30 minutes',
      blurb:
        "Turn over the map, build up your deck and storm the Usurper's city before the second night is out.",
      picture: expeditionPicture,
      load: screenFor<typeof expedition>(() => import('./expedition/ui/screen.ts')),
    },
  ],
]);
