// What the rules report. This file holds types only.
import type { DeedName, FaceName, PointName, TurnPhase } from './content/enums.ts';

/** An `effect` is a card's or a skill's. */
export type ManaOrigin = 'die' | 'crystal' | 'effect';

type OfHero<Events> = {
  [Type in keyof Events]: Readonly<{ type: Type; seat: number } & Events[Type]>;
}[keyof Events];

export type ExpeditionEvent =
  | { readonly type: 'RoundOpened'; readonly round: number; readonly isNight: boolean }
  | { readonly type: 'PoolRolled'; readonly faces: readonly FaceName[] }
  | OfHero<{
      TurnStarted: { turn: number };
      TurnedIn: { hasCards: boolean };
      DidNothing: object;
      PhaseEntered: { phase: TurnPhase; lostMove: number; lostInfluence: number };
      CardPlayed: { card: string; isPowered: boolean; lead: string };
      CardTurned: { card: string; point: PointName; amount: number };
      CardDiscarded: { card: string };
      CardRemoved: { card: string };
      CardGained: { card: string };
      CardOffered: { card: string };
      CardsDrawn: { count: number; isExtra: boolean };
      SupplyEmpty: { fame: number };
      SkillUsed: { skill: string };
      SkillLearnt: { skill: string };
      ManaTaken: { face: FaceName; from: ManaOrigin };
      ManaLost: { amount: number };
      DieRolled: { face: FaceName };
      CrystalsGained: { colour: FaceName; amount: number; site?: string };
      Healed: { amount: number };
      Stepped: { to: number; cost: number };
      TollPaid: { toll: number };
      TileLaid: { slot: number; fame: number; hasCity: boolean };
      InteractionBegan: { site: string; reputation: number };
      Bought: { price: number };
      FightBegan: { cause: DeedName };
      EnemyEngaged: { enemy: string; hex: number };
      EnemyBlocked: { enemy: string };
      EnemyDefeated: { enemy: string; hex: number; fame: number };
      Wounded: { enemy: string; wounds: number; venom: number; damage: number; armour: number };
      StepClosed: { step: string; unspent: number };
      KnockedOut: object;
      Withdrew: { to: number };
      SiteTaken: { site: string; hex: number };
      ReputationChanged: { amount: number; site?: string };
      LevelGained: { level: number };
      Rested: { isSlow: boolean; wounds: number };
    }>;
