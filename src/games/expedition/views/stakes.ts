// What a choice would cost, in words, as read from a trial of it.
import { type Command, listed, plural, sentences, sumOf, tryCommands } from 'turnwright';
import type { Option } from '../content/compile.ts';
import type { Effect } from '../content/schema.ts';
import { nextStep } from '../rules/combat/fight.ts';
import { amountOf } from '../rules/effects/effects.ts';
import type { Choice, Damage } from '../view.ts';
import { eventsOf, type Outcome, type Trials } from './trials.ts';

/** Plays the commands, and lets the enemies of a fight that is then on strike unhindered. */
export function playToDamage(trials: Trials, commands: readonly string[]): Outcome {
  const copy = trials.reset();
  function* untilDamage(): Generator<Command | string> {
    yield* commands;
    const { fight } = copy.state;
    while (fight.step === 'ranged' || fight.step === 'block') yield copy.command(nextStep);
  }
  return tryCommands(copy, untilDamage());
}

export function damageOf(outcome: Outcome): Damage {
  const blows = eventsOf(outcome, 'Wounded');
  const venom = sumOf(blows, (blow) => blow.venom);
  return {
    wounds: sumOf(blows, (blow) => blow.wounds) + venom,
    venom,
    knocksOut: eventsOf(outcome, 'KnockedOut').length > 0,
  };
}

export function damageText(outcome: Outcome): string {
  const { wounds, venom, knocksOut } = damageOf(outcome);
  const byVenom = venom > 0 ? `, ${venom} of them by venom` : '';
  return `Unblocked, you take ${plural(wounds, 'wound')}${byVenom}${knocksOut ? ', and are knocked out' : ''}.`;
}

/** The points and the reputation that go, if any do. */
export function lossText(outcome: Outcome): string | false {
  const phases = eventsOf(outcome, 'PhaseEntered');
  const lost = Object.entries({
    Move: sumOf(phases, ({ lostMove }) => lostMove),
    Influence: sumOf(phases, ({ lostInfluence }) => lostInfluence),
  }).flatMap(([name, amount]) => (amount > 0 ? `${amount} ${name}` : []));
  const reputation = sumOf(eventsOf(outcome, 'ReputationChanged'), ({ amount }) => amount);
  const text = sentences(
    reputation < 0 && `It costs ${-reputation} reputation.`,
    lost.length > 0 && `You will lose ${listed(lost)}.`,
  );
  return text !== '' && text;
}

const NOTHING_TO_HEAL = 'You hold no wound, so the healing will be lost.';
const NO_ROOM = 'You can carry no more crystals, so these will be lost.';

/** The effects that can come to nothing, and why they would. */
const WASTED: Partial<Record<Effect['kind'], string>> = {
  heal: NOTHING_TO_HEAL,
  cure: NOTHING_TO_HEAL,
  draw: 'Your deck is empty, so nothing will be drawn.',
  crystal: NO_ROOM,
  hoard: NO_ROOM,
};

/** Warns of a card or skill whose first effect would come to nothing, and notes one that falls short. */
export function wasteOf(
  trials: Trials,
  { script: { effects } }: Option,
  commands: readonly string[],
): Pick<Choice, 'warning' | 'note'> {
  const [lead] = effects;
  const warning = WASTED[lead.kind];
  if (warning === undefined) return {};
  const outcome = trials.play(commands);
  const asksForCrystal = trials.copy.state.colourChoice.of === 'crystal';
  if (warning === NO_ROOM)
    return asksForCrystal || eventsOf(outcome, 'CrystalsGained').length > 0 ? {} : { warning };
  const [deed, got] =
    lead.kind === 'draw'
      ? ['draws', eventsOf(outcome, 'CardsDrawn')[0]?.count ?? 0]
      : ['heals', sumOf(eventsOf(outcome, 'Healed'), ({ amount }) => amount)];
  if (got === 0) return { warning };
  return got < amountOf(lead) ? { note: `It ${deed} only ${got}.` } : {};
}
