// Animates a command's events on the board, one after another.
import type { PointData } from 'pixi.js';
import { signed } from 'turnwright';
import {
  announce,
  burst,
  colour,
  glide,
  missile,
  playEventSound,
  ripple,
  type Sound,
  SQUARE_SIZE,
  shake,
} from 'turnwright/kit';
import type { EventOf, SkirmishEvent, SkirmishView } from '../../view.ts';
import type { Board } from './board.ts';
import { TONES } from './marks.ts';

const STEP_MS = 125;
const BEAT_MS = 200;
/** Words over one unit are stacked this far apart. */
const LINE_HEIGHT = 22;

class EventAnimator {
  private readonly wordsOver = new Map<number, number>();

  constructor(
    private readonly board: Board,
    private readonly view: SkirmishView,
  ) {}

  async animate(event: SkirmishEvent): Promise<void> {
    const { board, view } = this;
    switch (event.type) {
      case 'turnBegan':
        return this.beginTurn(event.unit);
      case 'moved':
        return this.move(event);
      case 'used':
      case 'struckBack':
        return this.strike(event);
      case 'hit':
      case 'harmed':
        return this.wound(event);
      case 'healed':
        if (event.amount === 0) return;
        board.piece(event.unit).showHp(event.hp);
        burst(board.stage, this.placeOf(event.unit), colour('health'), SQUARE_SIZE * 0.6);
        return this.announce(event.unit, signed(event.amount), 'health', 'heal', 28);
      case 'gained':
        return this.announce(
          event.unit,
          view.glossary.statuses[event.status].name,
          'gold',
          'magic',
        );
      case 'failed':
        return this.announce(event.unit, event.because, 'cream', 'refuse');
      case 'ctQueued':
        return this.announce(event.unit, `${signed(event.amount)} CT`, 'reach', 'magic');
      case 'marked':
        return this.announce(event.unit, 'Captain', 'gold', 'magic');
      case 'waited':
        return this.announce(event.unit, 'Wait', 'cream');
      case 'fell':
        return this.fall(event.unit);
      case 'laid':
      case 'claimed':
        board.showFixtures(view);
        playEventSound(board.stage, event.type === 'laid' ? 'magic' : 'heal');
        return ripple(
          board.stage,
          board.squares.centre(event.tile),
          colour('gold'),
          SQUARE_SIZE * 0.8,
        );
      case 'decided':
        return board.stage.animationClock.pause(700);
      case 'endedTurn':
      case 'lost':
      case 'cleared':
      case 'duskFell':
        return;
    }
  }

  private placeOf(unit: number): PointData {
    return this.board.piece(unit).position.clone();
  }

  private announce(
    unit: number,
    text: string,
    tint: string,
    sound?: Sound,
    size = 19,
  ): Promise<void> {
    const { stage } = this.board;
    const { x, y } = this.placeOf(unit);
    const line = this.wordsOver.get(unit) ?? 0;
    this.wordsOver.set(unit, line + 1);
    const at = { x, y: y + (line % 3) * LINE_HEIGHT };
    return announce(stage, at, text, { tint, size, sound, ms: BEAT_MS });
  }

  private async beginTurn(unit: number): Promise<void> {
    const { stage, halo } = this.board;
    const place = this.placeOf(unit);
    await stage.follow(place);
    halo.position = place;
    halo.visible = true;
    playEventSound(stage, 'turn');
    await ripple(stage, place, colour('gold'), SQUARE_SIZE * 0.8);
  }

  private async move({ unit, path, gait }: EventOf<'moved'>): Promise<void> {
    const { stage, squares, halo } = this.board;
    const isOwn = gait === 'walk' || gait === 'step';
    for (const tile of path) {
      const to = squares.centre(tile);
      playEventSound(stage, 'step');
      if (isOwn) glide(stage, halo, to, STEP_MS);
      await glide(stage, this.board.piece(unit), to, STEP_MS, isOwn ? 9 : 0);
    }
  }

  private async strike({ unit, ability, tile }: EventOf<'used' | 'struckBack'>): Promise<void> {
    const { stage, squares } = this.board;
    const { icon, tone, radius, name } = this.view.glossary.abilities[ability];
    const tint = colour(TONES[tone]);
    const from = this.placeOf(unit);
    const to = squares.centre(tile);
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    await this.announce(unit, name, 'cream', 'swing');
    if (distance > 0 && distance <= SQUARE_SIZE && tone === 'attack') {
      const piece = this.board.piece(unit);
      await glide(stage, piece, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 90);
      await glide(stage, piece, from, 70);
    } else if (distance > 0) await missile(stage, from, to, icon, tint);
    if (radius > 0) await ripple(stage, to, tint, (radius + 0.5) * SQUARE_SIZE);
  }

  private wound(event: EventOf<'hit' | 'harmed'>): Promise<void> {
    const { stage } = this.board;
    const piece = this.board.piece(event.unit);
    piece.showHp(event.hp);
    stage.animationClock.play(260, (done) => {
      piece.flash.alpha = 1 - done;
    });
    if (event.type === 'hit') {
      shake(stage, piece, 6);
      burst(stage, piece.position, colour('gold'), SQUARE_SIZE * 0.7);
    }
    const announced = this.announce(
      event.unit,
      signed(-event.amount),
      'wound',
      event.type === 'hit' ? 'hit' : 'hurt',
      event.type === 'hit' ? 32 : 22,
    );
    // Losses to the clock fall on many units at once, and are not waited for one by one.
    return event.type === 'harmed' && (event.cause === 'dusk' || event.cause === 'status')
      ? Promise.resolve()
      : announced;
  }

  private async fall(unit: number): Promise<void> {
    const { stage } = this.board;
    const piece = this.board.piece(unit);
    playEventSound(stage, 'fall');
    burst(stage, piece.position, colour('cream'), SQUARE_SIZE);
    await stage.animationClock.play(380, (done) => {
      piece.alpha = 1 - done;
      piece.scale.set(1 - 0.4 * done);
    });
  }
}

export function animateEach(
  board: Board,
  view: SkirmishView,
): (event: SkirmishEvent) => Promise<void> {
  const animator = new EventAnimator(board, view);
  return (event) => animator.animate(event);
}
