// The defaults and limits that the command line and the page share.
export const DEFAULT_BOT = 'normal';
export const DEFAULT_SEED = 'soak';
export const DEFAULT_GAMES = 1000;
export const DEFAULT_PATIENCE_SECONDS = 30;
export const MAX_GAMES = 1_000_000_000;
