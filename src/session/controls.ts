import { saveText, writeSave } from '../engine/history/save.ts';
import type { Room } from './room.ts';

/** What no seat may do: pace the bots, move through the log, and export. The local page has these. */
export class RoomControls {
  constructor(private readonly room: Room) {}

  /** Bots that move first wait for this, so that their moves are seen. */
  runBots(): void {
    this.room.runBots();
  }

  pause(): void {
    this.room.isPaused = true;
  }

  resume(): void {
    this.room.isPaused = false;
    this.room.runBots();
  }

  /** One more entry of a log that is rewound, or one more command of a bot. */
  step(): void {
    const { room } = this;
    const { history } = room;
    if (!history.isRewound) {
      room.stepBot();
      return;
    }
    const isEdit = typeof history.log[history.at] !== 'string';
    const recorded = history.forward();
    if (isEdit) room.publishJump();
    else room.publishCommand(recorded);
  }

  seek(at: number): void {
    const { history } = this.room;
    history.seek(Math.max(0, Math.min(history.log.length, at)));
    this.room.publishJump();
  }

  /** Sends every connection the match as it stands. */
  resend(): void {
    this.room.publishJump();
  }

  exportSave(): string {
    return saveText(writeSave(this.room.history, this.room.players));
  }
}
