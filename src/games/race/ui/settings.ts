import { remembered } from '../../../kit/settings.ts';

export const MAX_SECONDS = 3600;

const isOnOrOff = (text: string): boolean => text === 'on' || text === 'off';
export const isSeconds = (text: string): boolean =>
  /^[1-9]\d*$/.test(text) && Number(text) <= MAX_SECONDS;

export const pausesAlways = remembered<'on' | 'off'>('race-pauses', 'off', isOnOrOff);
export const branchTimer = remembered<'on' | 'off'>('race-timer', 'off', isOnOrOff);
export const branchSeconds = remembered<string>('race-timer-seconds', '30', isSeconds);
