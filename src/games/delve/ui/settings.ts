import { storedSetting } from 'turnwright/kit';

export const displayMode = storedSetting<'tiles' | 'ascii'>(
  'delve.look',
  'tiles',
  (text) => text === 'tiles' || text === 'ascii',
);

export function toggleDisplayMode(): void {
  displayMode.value = displayMode.peek() === 'tiles' ? 'ascii' : 'tiles';
}
