import { describe, expect, it } from 'vitest';
import expedition from '../../../src/games/expedition/game.ts';
import { begin } from '../../../src/testing/play.ts';
import { createScene, fighting, MIXED, printedPlays, VILLAGE } from './scene.ts';

describe('rulings', () => {
  it('Move and Influence are lost on entering the action phase, and later Influence lasts (E10)', () => {
    const scene = createScene({ hand: ['road-talk', 'fair-words'], map: VILLAGE });
    scene.play('play road-talk move');
    expect(scene.view().prompt.buttons[0].warning).toBe('You will lose 2 Move and 1 Influence.');
    expect(scene.play('interact')[0]).toMatchObject({
      phase: 'action',
      lostMove: 2,
      lostInfluence: 1,
    });
    scene.play('play fair-words influence');
    expect(scene.points).toMatchObject({ move: 0, influence: 3 });
  });

  it('an illegal action declared in movement changes nothing (E8, E31)', () => {
    const scene = createScene({ hand: ['hike'] });
    scene.play('play hike move');
    const hash = scene.match.hash();
    expect(
      ['interact', 'explore', 'burn', 'rest'].map((text) => scene.history.submit(text).name),
    ).toEqual(['nobodyHere', 'nothingToExplore', 'nothingToBurn', 'turnBegun']);
    expect(scene.match.hash()).toBe(hash);
  });

  it('a mandatory action rules out every voluntary one (E16)', () => {
    const scene = createScene({
      hand: ['fresh-horses', 'forage'],
      map: { '1,0': 'keep pike-wall', '2,0': 'footpads' },
    });
    scene.play('play fresh-horses move', 'step 1,0');
    expect([scene.phase, scene.points.move]).toEqual(['action', 0]);
    expect(['do-nothing', 'challenge 2,0', 'play forage crystal'].map(scene.verdict)).toEqual([
      'notNow',
      'oneAction',
      'oneAction',
    ]);
  });

  it('a standard rest takes exactly one non-wound, and a slow recovery exactly one wound (E23)', () => {
    const standard = createScene({ hand: ['hike', 'sling', 'wound', 'wound'] });
    standard.play('rest', 'discard wound', 'discard wound');
    expect(standard.verdict('confirm')).toBe('oneNonWound');
    standard.play('discard hike');
    expect(['discard sling', 'confirm'].map(standard.verdict)).toEqual(['oneNonWound', 'legal']);
    const slow = createScene({ hand: ['wound', 'wound'] });
    slow.play('rest');
    expect(slow.verdict('confirm')).toBe('oneWound');
    slow.play('discard wound');
    expect(slow.legal()).toEqual(['confirm']);
    expect(createScene().verdict('rest')).toBe('emptyHand');
  });

  it('the Move spent is kept for display, and reset with the phase (E28)', () => {
    const scene = createScene({ hand: ['hike'] });
    scene.play('play hike move', 'step 1,0');
    expect(scene.view().moveSpent).toBe(2);
    scene.play('end-movement');
    expect(scene.view().moveSpent).toBe(0);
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
    const scene = createScene({ hand: MIXED, options: { playWhileResting: 'true' } });
    scene.play('rest');
    expect(printedPlays(scene)).toEqual(['poultice heal', 'kindle mana']);
    scene.play('discard hike');
    expect(printedPlays(scene)).toEqual([]);
  });

  it('restAfterSpecials keeps rest open after specials and mana only (E5)', () => {
    const scene = createScene({ hand: MIXED, options: { restAfterSpecials: 'true' } });
    scene.play('die ember', 'play kindle mana', 'choose leaf');
    expect(scene.verdict('rest')).toBe('legal');
    scene.play('play poultice heal');
    expect(scene.verdict('rest')).toBe('turnBegun');
  });

  it('playAfterAction lets the wounds of a fight be healed at once (E19)', () => {
    for (const [playAfterAction, verdict] of [
      ['false', 'turnEnded'],
      ['true', 'legal'],
    ]) {
      const scene = fighting('footpads', { hand: ['poultice'], options: { playAfterAction } });
      scene.play('next', 'next', 'next');
      expect(scene.verdict('play poultice heal')).toBe(verdict);
    }
  });

  it('turnsPerRound bounds the game (E30)', () => {
    const scene = createScene({ options: { turnsPerRound: '3' } });
    let turns = 0;
    for (; !scene.match.over; turns++) {
      scene.play('do-nothing');
      if (scene.asked === 'tidy') scene.play('draw-up');
    }
    expect([turns, scene.match.winners]).toEqual([12, []]);
  });
});
