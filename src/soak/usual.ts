// The defaults and limits that the command line and the page share.
export const USUAL_BOT = 'normal';
export const USUAL_SEED = 'soak';
export const USUAL_GAMES = 1000;
export const USUAL_PATIENCE_SECONDS = 30;
export const MOST_GAMES = 1_000_000_000;
