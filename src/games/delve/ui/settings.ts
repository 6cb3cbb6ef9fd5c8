import { remembered } from '../../../kit/settings.ts';

export const displayMode = remembered<'tiles' | 'ascii'>(
  'delve.look',
  'tiles',
  (text) => text === 'tiles' || text === 'ascii',
);

export function toggleDisplayMode(): void {
  displayMode.value = displayMode.peek() === 'tiles' ? 'ascii' : 'tiles';
}
