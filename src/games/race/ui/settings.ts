import { storedSetting } from 'turnwright/kit';

export const MAX_SECONDS = 3600;

const isOnOrOff = (text: string): boolean => text === 'on' || text === 'off';
export const isSeconds = (text: string): boolean =>
  /^[1-9]\d*$/.test(text) && Number(text) <= MAX_SECONDS;

export const pausesAlways = storedSetting<'on' | 'off'>('race-pauses', 'off', isOnOrOff);
export const branchTimer = storedSetting<'on' | 'off'>('race-timer', 'off', isOnOrOff);
export const branchSeconds = storedSetting<string>('race-timer-seconds', '30', isSeconds);
