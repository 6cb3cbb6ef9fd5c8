/** One command's gains over another, each from a deal that both have met. */
export class Lead {
  samples = 0;
  sum = 0;
  private squares = 0;

  add(gain: number): void {
    this.samples++;
    this.sum += gain;
    this.squares += gain * gain;
  }

  /** The total gain, moved by so many standard errors. */
  bound(errors: number): number {
    const { samples, sum, squares } = this;
    return sum + errors * Math.sqrt(Math.max(0, squares - (sum * sum) / samples));
  }
}
