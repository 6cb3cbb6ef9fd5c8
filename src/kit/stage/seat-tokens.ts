import { Container } from 'pixi.js';
import { colour } from '../palette.ts';
import { required } from '../required.ts';
import { ripple } from './motion.ts';
import type { PixiStage } from './stage.ts';
import { Token } from './token.ts';

/** In board units. */
interface Sizes {
  readonly token: number;
  /** The glow behind the active seat's token, and the radius of the ripple that opens its turn. */
  readonly halo: number;
  readonly ripple: number;
}

/** The layer of tokens for a game in which each seat has one. */
export class SeatTokens extends Container {
  private readonly tokens = new Map<number, Token>();
  private readonly halo: Container;

  constructor(
    private readonly stage: PixiStage,
    seats: readonly { readonly seat: number; readonly icon: string }[],
    private readonly sizes: Sizes,
  ) {
    super({ sortableChildren: true });
    this.halo = stage.atlas.glow(sizes.halo, colour('gold'));
    for (const { seat, icon } of seats)
      this.tokens.set(seat, this.addChild(new Token(stage.atlas, seat, icon, sizes.token)));
  }

  of(seat: number): Token {
    return required(this.tokens.get(seat), `the token of seat ${seat}`);
  }

  /** Brings a seat's token to the front, with the glow behind it. -1 is nobody's. */
  highlight(seat: number): void {
    this.halo.removeFromParent();
    for (const [each, token] of this.tokens) token.zIndex = Number(each === seat);
    this.tokens.get(seat)?.addChildAt(this.halo, 0);
  }

  async animateTurnStart(seat: number): Promise<void> {
    const { position } = this.of(seat);
    this.highlight(seat);
    await this.stage.follow(position);
    await ripple(this.stage, position, colour('gold'), this.sizes.ripple);
  }
}
