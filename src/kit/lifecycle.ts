/** What follows a match while it is on show: a controller or a board. */
export interface Startable {
  /** Follows the match until the returned function is called. */
  start(): () => void;
}

/** One function that ends all of these effects and subscriptions. */
export function stopAll(...stops: readonly (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
