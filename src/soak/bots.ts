export const USUAL_BOT = 'normal';
