// What the plugin tells the page about a project.
import type { GameScreen } from '../kit/table.ts';

export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly kind?: string;
  readonly blurb?: string;
  /** Its address. */
  readonly picture: string;
  readonly hasDailySeed?: boolean;
  screen(): Promise<{ default?: GameScreen }>;
  icons(): Promise<{ default: Record<string, string> }>;
}

export interface Site {
  readonly title: string;
  readonly blurb?: string;
  readonly games: readonly GameCard[];
}
