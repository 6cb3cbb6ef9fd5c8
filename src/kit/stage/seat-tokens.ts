import { Container, type PointData } from 'pixi.js';
import { standInCrowd } from '../crowd.ts';
import { colour } from '../palette.ts';
import { required } from '../required.ts';
import { ripple } from './motion.ts';
import type { PixiStage } from './stage.ts';
import { Token } from './token.ts';

/** The share of a token's size that its outline fills. */
const OUTLINE_SHARE = 0.88;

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

  /** Stands each seat's token on its tile. Those that share one make room for each other. */
  place(
    seats: readonly { readonly seat: number; readonly tile: number }[],
    pointOf: (tile: number) => PointData,
  ): void {
    const width = this.sizes.token * OUTLINE_SHARE;
    for (const each of seats) {
      const crowd = seats.filter(({ tile }) => tile === each.tile);
      const { x, y, scale } = standInCrowd(crowd.indexOf(each), crowd.length);
      const middle = pointOf(each.tile);
      const token = this.of(each.seat);
      token.position.set(middle.x + x * width, middle.y + y * width);
      token.scale.set(scale);
    }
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
