import { Container, Graphics } from 'pixi.js';
import { type Atlas, clearLayer, colour, Token, textSprite } from 'turnwright/kit';
import type { SkirmishView, UnitView } from '../../view.ts';
import { classOf } from '../lookup.ts';

export const TOKEN_SIZE = 64;
const BAR = { x: -25, y: 22, width: 32, height: 8 };
const BADGE = 19;
const LOW_HP = 0.35;

/** A unit on the board: its token, HP, statuses and crown. */
export class Piece extends Container {
  /** Its alpha is how white the unit is with a hit. */
  readonly flash: Container;
  private readonly bar = new Graphics();
  private readonly hpLabel = new Container();
  private readonly badges = new Container();
  private readonly maxHp: number;
  private hpShown = '';
  private badgesShown = '';

  constructor(
    private readonly atlas: Atlas,
    view: SkirmishView,
    unit: UnitView,
  ) {
    super();
    const { icon, hp } = classOf(view, unit);
    this.maxHp = hp;
    this.flash = atlas.glow(TOKEN_SIZE * 1.3, '#fff');
    this.flash.alpha = 0;
    this.hpLabel.position.set(19, BAR.y + BAR.height / 2 - 0.5);
    this.addChild(
      new Token(atlas, unit.side, icon, TOKEN_SIZE),
      this.flash,
      this.bar,
      this.hpLabel,
      this.badges,
    );
  }

  /** `after` is what a previewed command would leave. */
  showHp(hp: number, after = hp): void {
    const shown = `${hp} ${after}`;
    if (shown === this.hpShown) return;
    this.hpShown = shown;
    const { x, y, width, height } = BAR;
    const span = (amount: number): number => (width * amount) / this.maxHp;
    const kept = Math.min(hp, after);
    this.bar
      .clear()
      .roundRect(x - 1.5, y - 1.5, width + 3, height + 3, 3)
      .fill(colour('night'));
    if (hp !== after) this.bar.rect(x, y, span(Math.max(hp, after)), height).fill(colour('cream'));
    if (kept > 0)
      this.bar
        .rect(x, y, span(kept), height)
        .fill(colour(kept / this.maxHp > LOW_HP ? 'health' : 'threat'));
    clearLayer(this.hpLabel);
    this.hpLabel.addChild(textSprite(this.atlas, String(hp), 17, colour('cream'), 4));
  }

  showBadges({ glossary }: SkirmishView, { statuses, isCaptain }: UnitView): void {
    const shown = JSON.stringify([statuses.map(({ id }) => id), isCaptain]);
    if (shown === this.badgesShown) return;
    this.badgesShown = shown;
    clearLayer(this.badges);
    for (const [place, { id }] of statuses.entries()) {
      const { icon, harmful } = glossary.statuses[id];
      // Harmful statuses sit on dark squares and helpful ones on light discs.
      const plate = new Graphics()
        .roundRect(-BADGE / 2, -BADGE / 2, BADGE, BADGE, harmful ? 4 : BADGE / 2)
        .fill(colour(harmful ? 'harm' : 'cream'))
        .stroke({ color: colour('night'), width: 1.5 });
      const face = this.atlas.icon(icon, BADGE - 5, colour(harmful ? 'cream' : 'ink'));
      const position = {
        x: place % 2 === 0 ? 24 : -24,
        y: -22 + Math.floor(place / 2) * (BADGE - 3),
      };
      this.badges.addChild(new Container({ position, children: [plate, face] }));
    }
    if (!isCaptain) return;
    const crowns = [
      this.atlas.icon('crown', 30, colour('night')),
      this.atlas.icon('crown', 25, colour('gold')),
    ];
    this.badges.addChild(new Container({ y: -30, children: crowns }));
  }
}
