import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { content } from '../../../src/games/expedition/content/index.ts';
import { PHASES, TIMINGS } from '../../../src/games/expedition/content/terms.ts';
import { expedition } from '../../../src/games/expedition/game.ts';
import { begin } from '../../support/play.ts';
import { fighting, ofType, phasesIn, scene } from './scene.ts';

const { cards } = content.data;
const MIXED = [
  'hike',
  'sword-arm',
  'raise-shield',
  'fair-words',
  'poultice',
  'kindle',
  'forage',
  'wound',
];
const VILLAGE = { '0,0': 'village' };

function printed(table) {
  return table
    .legal()
    .filter((text) => text.startsWith('play '))
    .map((text) => text.slice(5));
}

describe('movement phase', () => {
  it('should start turn in movement phase', () => {
    const table = scene({ hand: ['hike'] });
    expect(table.phase).toBe('movement');
    table.play('do-nothing', 'draw-up');
    expect([table.view().turn, table.phase]).toEqual([2, 'movement']);
  });

  it('should allow playing movement cards during movement phase', () => {
    const table = scene({ hand: ['hike'] });
    table.play('play hike move');
    expect([table.points.move, table.phase]).toEqual([2, 'movement']);
  });

  it('should allow special effect cards during movement phase', () => {
    const table = scene({ hand: ['kindle'] });
    table.play('play kindle mana', 'choose leaf');
    expect([table.view().mana, table.phase]).toEqual([['leaf'], 'movement']);
  });

  it('should NOT allow action cards during movement phase', () => {
    const table = scene({ hand: MIXED, map: VILLAGE });
    expect(table.verdict('play forage crystal')).toBe('endMovementFirst');
    expect(table.verdict('play fair-words influence')).toBe('interactionOnly');
    expect(table.verdict('play sword-arm attack')).toBe('fightOnly');
  });

  it('should transition to action phase when player chooses to end movement', () => {
    const table = scene();
    table.play('end-movement');
    expect(table.phase).toBe('action');
  });

  it('should transition to action phase when player initiates an action', () => {
    const table = scene({ map: VILLAGE });
    table.play('interact');
    expect([table.phase, table.asked]).toEqual(['action', 'interaction']);
  });
});

describe('action phase', () => {
  it('should NOT allow movement during action phase', () => {
    const table = scene({ hand: ['fresh-horses'], at: '1,0' });
    table.play('play fresh-horses move');
    expect(['step 0,0', 'reveal 2,1'].map(table.verdict)).toEqual(['legal', 'legal']);
    table.play('end-movement');
    expect(['step 0,0', 'reveal 2,1'].map(table.verdict)).toEqual(['movementOver', 'movementOver']);
  });

  it('should NOT allow movement cards during action phase', () => {
    const table = scene({ hand: ['hike', 'run-and-shoot'], skills: ['long-legs'] });
    table.play('end-movement');
    expect(table.verdict('play hike move')).toBe('movementOnly');
    expect(table.verdict('play run-and-shoot move')).toBe('movementOnly');
    expect(table.verdict('skill long-legs')).toBe('movementOnly');
    expect(table.verdict('sideways hike move')).toBe('noSideways');
  });

  it('should allow ONE action during action phase', () => {
    const table = scene({ hand: ['forage'], map: { '0,0': 'monastery', '1,0': 'footpads' } });
    const actions = ['interact', 'burn', 'challenge 1,0', 'play forage crystal', 'do-nothing'];
    table.play('end-movement');
    expect(actions.map(table.verdict)).toEqual(actions.map(() => 'legal'));
    table.play('interact');
    expect(actions.map(table.verdict)).not.toContain('legal');
    table.play('leave');
    expect(actions.map(table.verdict)).not.toContain('legal');
  });

  it('should end turn after action completes', () => {
    const trade = scene({ hand: ['hike'], map: VILLAGE });
    trade.play('interact', 'leave');
    const fight = fighting('footpads', { hand: ['longbow', 'hike'] });
    fight.play('play longbow ranged', 'strike 1');
    const card = scene({ hand: ['forage', 'hike'] });
    card.play('end-movement', 'play forage crystal', 'choose tide');
    expect([trade.phase, fight.phase, card.phase]).toEqual(['ended', 'ended', 'ended']);
  });

  it('should allow "do nothing" as a valid action', () => {
    const table = scene({ hand: ['hike'] });
    table.play('end-movement', 'do-nothing');
    expect(table.phase).toBe('ended');
  });
});

describe('rest', () => {
  it('should only allow rest at turn start', () => {
    const table = scene({ hand: ['hike'] });
    expect(table.verdict('rest')).toBe('legal');
    table.play('end-movement');
    expect(table.verdict('rest')).toBe('turnBegun');
  });

  it('should NOT allow rest after playing a card', () => {
    for (const command of ['play hike move', 'sideways hike move', 'play poultice heal']) {
      const table = scene({ hand: MIXED });
      table.play(command);
      expect(table.verdict('rest'), command).toBe('turnBegun');
    }
  });

  it('should NOT allow rest after moving', () => {
    const table = scene({ hand: ['hike'] });
    // Points from nowhere, so that it is the step and not a card that closes rest.
    table.state.points[0] = 2;
    expect(table.verdict('rest')).toBe('legal');
    table.play('step 1,0');
    expect(table.verdict('rest')).toBe('turnBegun');
  });

  it('should block all actions while in resting phase', () => {
    const table = scene({
      hand: MIXED,
      map: { ...VILLAGE, '1,0': 'footpads' },
      crystals: ['leaf'],
      skills: ['thick-skin'],
    });
    table.play('rest');
    expect([table.phase, table.verbs()]).toEqual(['resting', ['discard']]);
    expect(table.verdict('play poultice heal')).toBe('resting');
  });

  it('should end turn after rest discard completes', () => {
    const table = scene({ hand: ['hike', 'sling', 'wound'] });
    table.play('rest', 'discard wound', 'discard hike', 'confirm');
    expect([table.phase, table.me.discards]).toEqual(['ended', ['wound', 'hike']]);
  });
});

describe('card timing', () => {
  const having = (kinds) =>
    Object.values(cards).filter(
      ({ basic }) => basic.length > 0 && basic.every(([{ kind }]) => kinds.includes(kind)),
    );

  it('should mark healing cards as anytime', () => {
    expect(having(['heal']).map(({ playTiming }) => playTiming)).toEqual(Array(4).fill('anytime'));
    expect(() => scene({ sets: ['cards.poultice.playTiming=special'] })).toThrow(
      /heals must be anytime/,
    );
  });

  it('should mark combat-only cards appropriately', () => {
    const arms = having(['attack', 'block', 'ranged', 'siege']);
    expect(
      arms.filter(({ playTiming }) => playTiming !== 'combat_only').map(({ name }) => name),
    ).toEqual(['Sword Arm', 'Lead the Charge']);
    expect(scene({ hand: MIXED }).verdict('play raise-shield block')).toBe('fightOnly');
  });

  it('should filter playable cards by current phase', () => {
    const table = scene({ hand: MIXED, map: VILLAGE });
    expect(printed(table)).toEqual(['hike move', 'poultice heal', 'kindle mana']);
    table.play('end-movement');
    expect(printed(table)).toEqual(['poultice heal', 'kindle mana', 'forage crystal']);
    table.play('interact');
    expect(printed(table)).toEqual(['fair-words influence', 'poultice heal', 'kindle mana']);
    table.play('leave');
    expect(printed(table)).toEqual([]);
    const fight = fighting('footpads', { hand: [...MIXED, 'sling'] });
    expect(printed(fight)).toEqual(['kindle mana', 'sling ranged']);
    fight.play('next');
    expect(printed(fight)).toEqual(['sword-arm block', 'raise-shield block', 'kindle mana']);
    fight.play('next');
    expect(printed(fight)).toEqual(['sword-arm attack', 'kindle mana', 'sling ranged']);
  });
});

/** Every command of some seeded games, with the phase that it was given in and what it reported. */
function eachCommand(check) {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('random', 'easy'), (seed, bot) => {
      const history = begin(expedition, { seed: String(seed), seats: 2 });
      const { match } = history;
      const observer = new MatchObserver(match);
      while (!match.over && history.at < 200) {
        const phase = PHASES[match.state.hero.turnPhase[match.state.turn.hero]];
        const verbs = match.legal().map((command) => match.nameOf(command));
        const { reports } = history.play(observer.commandOf(expedition.bots[bot]), true);
        check({ phase, verbs, events: reports.map(({ event }) => event), state: match.state });
      }
    }),
    { numRuns: 12, seed: 5 },
  );
}

describe('acceptance criteria', () => {
  const { hero } = expedition.declaration.components;

  it('a turn phase is movement, action, resting or ended', () => {
    expect([...hero.turnPhase.words].sort()).toEqual(['action', 'ended', 'movement', 'resting']);
  });

  it('turnPhase replaces the flags', () => {
    const fields = Object.entries({ ...hero, ...expedition.declaration.steps.turn.locals });
    // Turning in is about the round, not the turn.
    expect(fields.filter(([, { kind }]) => kind === 'flag').map(([name]) => name)).toEqual([
      'hasTurnedIn',
    ]);
  });

  it('movement is allowed only in the movement phase', () => {
    const phases = new Set();
    eachCommand(({ phase, verbs }) => {
      if (verbs.some((verb) => ['step', 'toll', 'reveal'].includes(verb))) phases.add(phase);
    });
    expect([...phases]).toEqual(['movement']);
  });

  it('actions run only in the action phase', () => {
    const phases = new Set();
    eachCommand(({ phase: before, events }) => {
      let phase = before;
      for (const event of events) {
        if (event.type === 'PhaseEntered') phase = event.phase;
        if (['FightBegan', 'InteractionBegan', 'Bought', 'EnemyDefeated'].includes(event.type))
          phases.add(phase);
      }
    });
    expect([...phases]).toEqual(['action']);
  });

  it('phases never run backwards', () => {
    const changes = new Set();
    eachCommand(({ phase: before, events }) => {
      let phase = before;
      for (const event of events) {
        if (event.type === 'TurnStarted') phase = 'new turn';
        if (event.type !== 'PhaseEntered') continue;
        if (ofType(events, 'TurnedIn').length === 0) changes.add(`${phase} > ${event.phase}`);
        phase = event.phase;
      }
    });
    expect([...changes].sort()).toEqual([
      'action > ended',
      'movement > action',
      'movement > resting',
      'new turn > movement',
      'resting > ended',
    ]);
  });

  it('rest is a decision for the start of the turn, and blocks all else', () => {
    const verbs = new Set();
    eachCommand(({ phase, verbs: open }) => {
      if (phase === 'resting') for (const verb of open) verbs.add(verb);
    });
    expect([...verbs].sort()).toEqual(['confirm', 'discard']);
    for (const command of ['die leaf', 'crystal tide', 'skill deep-breath']) {
      const table = scene({ hand: ['hike'], crystals: ['tide'], skills: ['deep-breath'] });
      table.play(command);
      expect(table.verdict('rest'), command).toBe('turnBegun');
    }
  });

  it('a timing is one of six', () => {
    expect(TIMINGS).toEqual([
      'normal',
      'movement_phase',
      'action_phase',
      'combat_only',
      'anytime',
      'special',
    ]);
    expect(() => scene({ sets: ['cards.hike.playTiming=normal_turn'] })).toThrow(
      /unknown value "normal_turn"/,
    );
  });

  it('every card has a playTiming, or does not load', () => {
    expect(Object.values(cards).filter(({ playTiming }) => !TIMINGS.includes(playTiming))).toEqual(
      [],
    );
    expect(() => scene({ sets: ['cards.hike.playTiming=null'] })).toThrow(
      /cards\.hike\.playTiming.*missing/,
    );
  });

  it('the legal list follows the timing in the data', () => {
    const table = scene({
      hand: ['kindle'],
      sets: ['cards.kindle.playTiming=combat_only'],
      map: { '1,0': 'tusker' },
    });
    expect(printed(table)).toEqual([]);
    table.play('challenge 1,0');
    expect(printed(table)).toEqual(['kindle mana']);
  });

  it('"do nothing" is an explicit choice, from movement too', () => {
    expect(phasesIn(scene({ hand: ['hike'] }).play('do-nothing'))).toEqual(['action', 'ended']);
  });
});

describe('rulings', () => {
  it('Move and Influence are lost on entering the action phase, and later Influence lasts (E10)', () => {
    const table = scene({ hand: ['road-talk', 'fair-words'], map: VILLAGE });
    table.play('play road-talk move');
    expect(table.view().ask.buttons[0].warning).toBe('You will lose 2 Move and 1 Influence.');
    expect(table.play('interact')[0]).toMatchObject({
      phase: 'action',
      lostMove: 2,
      lostInfluence: 1,
    });
    table.play('play fair-words influence');
    expect(table.points).toMatchObject({ move: 0, influence: 3 });
  });

  it('an illegal action declared in movement changes nothing (E8, E31)', () => {
    const table = scene({ hand: ['hike'] });
    table.play('play hike move');
    const hash = table.match.hash();
    expect(
      ['interact', 'explore', 'burn', 'rest'].map((text) => table.history.submit(text).name),
    ).toEqual(['nobodyHere', 'nothingToExplore', 'nothingToBurn', 'turnBegun']);
    expect(table.match.hash()).toBe(hash);
  });

  it('a mandatory action rules out every voluntary one (E16)', () => {
    const table = scene({
      hand: ['fresh-horses', 'forage'],
      map: { '1,0': 'keep pike-wall', '2,0': 'footpads' },
    });
    table.play('play fresh-horses move', 'step 1,0');
    expect([table.phase, table.points.move]).toEqual(['action', 0]);
    expect(['do-nothing', 'challenge 2,0', 'play forage crystal'].map(table.verdict)).toEqual([
      'notNow',
      'oneAction',
      'oneAction',
    ]);
  });

  it('a standard rest takes exactly one non-wound, and a slow recovery exactly one wound (E23)', () => {
    const standard = scene({ hand: ['hike', 'sling', 'wound', 'wound'] });
    standard.play('rest', 'discard wound', 'discard wound');
    expect(standard.verdict('confirm')).toBe('oneNonWound');
    standard.play('discard hike');
    expect(['discard sling', 'confirm'].map(standard.verdict)).toEqual(['oneNonWound', 'legal']);
    const slow = scene({ hand: ['wound', 'wound'] });
    slow.play('rest');
    expect(slow.verdict('confirm')).toBe('oneWound');
    slow.play('discard wound');
    expect(slow.legal()).toEqual(['confirm']);
    expect(scene().verdict('rest')).toBe('emptyHand');
  });

  it('the Move spent is kept for display, and reset with the phase (E28)', () => {
    const table = scene({ hand: ['hike'] });
    table.play('play hike move', 'step 1,0');
    expect(table.view().moveSpent).toBe(2);
    table.play('end-movement');
    expect(table.view().moveSpent).toBe(0);
  });

  it('undo takes back a change of phase, but not a reveal (E24)', () => {
    const history = begin(expedition);
    history.edit({ fields: { 'points[move]': 4 } });
    for (const text of ['step 0,-1', 'end-movement']) history.enter(text);
    history.truncate(history.undoTarget(0));
    history.enter('reveal 1,-3');
    expect(history.undoTarget(0)).toBe(-1);
  });

  it('playWhileResting lets healing in until the first discard (E4)', () => {
    const table = scene({ hand: MIXED, options: { playWhileResting: 'true' } });
    table.play('rest');
    expect(printed(table)).toEqual(['poultice heal', 'kindle mana']);
    table.play('discard hike');
    expect(printed(table)).toEqual([]);
  });

  it('restAfterSpecials keeps rest open after specials and mana only (E5)', () => {
    const table = scene({ hand: MIXED, options: { restAfterSpecials: 'true' } });
    table.play('die ember', 'play kindle mana', 'choose leaf');
    expect(table.verdict('rest')).toBe('legal');
    table.play('play poultice heal');
    expect(table.verdict('rest')).toBe('turnBegun');
  });

  it('playAfterAction lets the wounds of a fight be healed at once (E19)', () => {
    for (const [playAfterAction, verdict] of [
      ['false', 'turnEnded'],
      ['true', 'legal'],
    ]) {
      const table = fighting('footpads', { hand: ['poultice'], options: { playAfterAction } });
      table.play('next', 'next', 'next');
      expect(table.verdict('play poultice heal')).toBe(verdict);
    }
  });

  it('turnsPerRound bounds the game (E30)', () => {
    const table = scene({ options: { turnsPerRound: '3' } });
    let turns = 0;
    for (; !table.match.over; turns++) {
      table.play('do-nothing');
      if (table.asked === 'tidy') table.play('draw-up');
    }
    expect([turns, table.match.winners]).toEqual([12, []]);
  });
});
