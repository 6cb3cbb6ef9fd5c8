import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { PHASES, TIMINGS } from '../../../src/games/expedition/content/enums.ts';
import { content } from '../../../src/games/expedition/content/index.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { begin } from '../../../src/testing/play.ts';
import { createScene, fighting, MIXED, ofType, phasesIn, printedPlays, VILLAGE } from './scene.ts';

const { cards } = content.data;

describe('movement phase', () => {
  it('should start turn in movement phase', () => {
    const scene = createScene({ hand: ['hike'] });
    expect(scene.phase).toBe('movement');
    scene.play('do-nothing', 'draw-up');
    expect([scene.view().turn, scene.phase]).toEqual([2, 'movement']);
  });

  it('should allow playing movement cards during movement phase', () => {
    const scene = createScene({ hand: ['hike'] });
    scene.play('play hike move');
    expect([scene.points.move, scene.phase]).toEqual([2, 'movement']);
  });

  it('should allow special effect cards during movement phase', () => {
    const scene = createScene({ hand: ['kindle'] });
    scene.play('play kindle mana', 'choose leaf');
    expect([scene.view().mana, scene.phase]).toEqual([['leaf'], 'movement']);
  });

  it('should NOT allow action cards during movement phase', () => {
    const scene = createScene({ hand: MIXED, map: VILLAGE });
    expect(scene.verdict('play forage crystal')).toBe('endMovementFirst');
    expect(scene.verdict('play fair-words influence')).toBe('interactionOnly');
    expect(scene.verdict('play sword-arm attack')).toBe('fightOnly');
  });

  it('should transition to action phase when player chooses to end movement', () => {
    const scene = createScene();
    scene.play('end-movement');
    expect(scene.phase).toBe('action');
  });

  it('should transition to action phase when player initiates an action', () => {
    const scene = createScene({ map: VILLAGE });
    scene.play('interact');
    expect([scene.phase, scene.asked]).toEqual(['action', 'interaction']);
  });
});

describe('action phase', () => {
  it('should NOT allow movement during action phase', () => {
    const scene = createScene({ hand: ['fresh-horses'], at: '1,0' });
    scene.play('play fresh-horses move');
    expect(['step 0,0', 'reveal 2,1'].map(scene.verdict)).toEqual(['legal', 'legal']);
    scene.play('end-movement');
    expect(['step 0,0', 'reveal 2,1'].map(scene.verdict)).toEqual(['movementOver', 'movementOver']);
  });

  it('should NOT allow movement cards during action phase', () => {
    const scene = createScene({ hand: ['hike', 'run-and-shoot'], skills: ['long-legs'] });
    scene.play('end-movement');
    expect(scene.verdict('play hike move')).toBe('movementOnly');
    expect(scene.verdict('play run-and-shoot move')).toBe('movementOnly');
    expect(scene.verdict('skill long-legs')).toBe('movementOnly');
    expect(scene.verdict('sideways hike move')).toBe('noSideways');
  });

  it('should allow ONE action during action phase', () => {
    const scene = createScene({ hand: ['forage'], map: { '0,0': 'monastery', '1,0': 'footpads' } });
    const actions = ['interact', 'burn', 'challenge 1,0', 'play forage crystal', 'do-nothing'];
    scene.play('end-movement');
    expect(actions.map(scene.verdict)).toEqual(actions.map(() => 'legal'));
    scene.play('interact');
    expect(actions.map(scene.verdict)).not.toContain('legal');
    scene.play('leave');
    expect(actions.map(scene.verdict)).not.toContain('legal');
  });

  it('should end turn after action completes', () => {
    const trade = createScene({ hand: ['hike'], map: VILLAGE });
    trade.play('interact', 'leave');
    const fight = fighting('footpads', { hand: ['longbow', 'hike'] });
    fight.play('play longbow ranged', 'strike 1');
    const card = createScene({ hand: ['forage', 'hike'] });
    card.play('end-movement', 'play forage crystal', 'choose tide');
    expect([trade.phase, fight.phase, card.phase]).toEqual(['ended', 'ended', 'ended']);
  });

  it('should allow "do nothing" as a valid action', () => {
    const scene = createScene({ hand: ['hike'] });
    scene.play('end-movement', 'do-nothing');
    expect(scene.phase).toBe('ended');
  });
});

describe('rest', () => {
  it('should only allow rest at turn start', () => {
    const scene = createScene({ hand: ['hike'] });
    expect(scene.verdict('rest')).toBe('legal');
    scene.play('end-movement');
    expect(scene.verdict('rest')).toBe('turnBegun');
  });

  it('should NOT allow rest after playing a card', () => {
    for (const command of ['play hike move', 'sideways hike move', 'play poultice heal']) {
      const scene = createScene({ hand: MIXED });
      scene.play(command);
      expect(scene.verdict('rest'), command).toBe('turnBegun');
    }
  });

  it('should NOT allow rest after moving', () => {
    const scene = createScene({ hand: ['hike'] });
    // Points from nowhere, so that it is the step and not a card that closes rest.
    scene.state.points[0] = 2;
    expect(scene.verdict('rest')).toBe('legal');
    scene.play('step 1,0');
    expect(scene.verdict('rest')).toBe('turnBegun');
  });

  it('should block all actions while in resting phase', () => {
    const scene = createScene({
      hand: MIXED,
      map: { ...VILLAGE, '1,0': 'footpads' },
      crystals: ['leaf'],
      skills: ['thick-skin'],
    });
    scene.play('rest');
    expect([scene.phase, scene.verbs()]).toEqual(['resting', ['discard']]);
    expect(scene.verdict('play poultice heal')).toBe('resting');
  });

  it('should end turn after rest discard completes', () => {
    const scene = createScene({ hand: ['hike', 'sling', 'wound'] });
    scene.play('rest', 'discard wound', 'discard hike', 'confirm');
    expect([scene.phase, scene.me.discards]).toEqual(['ended', ['wound', 'hike']]);
  });
});

describe('card timing', () => {
  const having = (kinds) =>
    Object.values(cards).filter(
      ({ basic }) => basic.length > 0 && basic.every(([{ kind }]) => kinds.includes(kind)),
    );

  it('should mark healing cards as anytime', () => {
    expect(having(['heal']).map(({ playTiming }) => playTiming)).toEqual(Array(4).fill('anytime'));
    expect(() => createScene({ sets: ['cards.poultice.playTiming=special'] })).toThrow(
      /heals must be anytime/,
    );
  });

  it('should mark combat-only cards appropriately', () => {
    const arms = having(['attack', 'block', 'ranged', 'siege']);
    expect(
      arms.filter(({ playTiming }) => playTiming !== 'combat_only').map(({ name }) => name),
    ).toEqual(['Sword Arm', 'Lead the Charge']);
    expect(createScene({ hand: MIXED }).verdict('play raise-shield block')).toBe('fightOnly');
  });

  it('should filter playable cards by current phase', () => {
    const scene = createScene({ hand: MIXED, map: VILLAGE });
    expect(printedPlays(scene)).toEqual(['hike move', 'poultice heal', 'kindle mana']);
    scene.play('end-movement');
    expect(printedPlays(scene)).toEqual(['poultice heal', 'kindle mana', 'forage crystal']);
    scene.play('interact');
    expect(printedPlays(scene)).toEqual(['fair-words influence', 'poultice heal', 'kindle mana']);
    scene.play('leave');
    expect(printedPlays(scene)).toEqual([]);
    const fight = fighting('footpads', { hand: [...MIXED, 'sling'] });
    expect(printedPlays(fight)).toEqual(['kindle mana', 'sling ranged']);
    fight.play('next');
    expect(printedPlays(fight)).toEqual(['sword-arm block', 'raise-shield block', 'kindle mana']);
    fight.play('next');
    expect(printedPlays(fight)).toEqual(['sword-arm attack', 'kindle mana', 'sling ranged']);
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
        const { reports } = history.play(observer.commandOf(expedition.bots[bot]));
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
      const scene = createScene({ hand: ['hike'], crystals: ['tide'], skills: ['deep-breath'] });
      scene.play(command);
      expect(scene.verdict('rest'), command).toBe('turnBegun');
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
    expect(() => createScene({ sets: ['cards.hike.playTiming=normal_turn'] })).toThrow(
      /unknown value "normal_turn"/,
    );
  });

  it('every card has a playTiming, or does not load', () => {
    expect(Object.values(cards).filter(({ playTiming }) => !TIMINGS.includes(playTiming))).toEqual(
      [],
    );
    expect(() => createScene({ sets: ['cards.hike.playTiming=null'] })).toThrow(
      /cards\.hike\.playTiming.*missing/,
    );
  });

  it('the legal list follows the timing in the data', () => {
    const scene = createScene({
      hand: ['kindle'],
      sets: ['cards.kindle.playTiming=combat_only'],
      map: { '1,0': 'tusker' },
    });
    expect(printedPlays(scene)).toEqual([]);
    scene.play('challenge 1,0');
    expect(printedPlays(scene)).toEqual(['kindle mana']);
  });

  it('"do nothing" is an explicit choice, from movement too', () => {
    expect(phasesIn(createScene({ hand: ['hike'] }).play('do-nothing'))).toEqual([
      'action',
      'ended',
    ]);
  });
});
