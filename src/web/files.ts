import { type Address, linkTo } from './address.ts';
import { clearNotice, warn } from './notices.tsx';
import { goTo } from './router.ts';
import { simulation } from './simulation.ts';

const DOWNLOAD_GRACE_MS = 60_000;

export function downloadSave({ game, seed }: Address, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${game}-${seed.replace(/[^\w-]+/g, '_')}.save.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

export function warnOfDivergence(divergence: string | undefined): void {
  if (divergence === undefined) return;
  warn(
    `The position is intact and its old log is kept, but undo and the replay start from here: ${divergence}`,
  );
}

/** Opens a save or a scenario. A bad file gets a message, and whatever is open stays as it is. */
export async function openMatchFile(file: File): Promise<void> {
  try {
    const { address, isOver, divergence } = await simulation().addMatch(file);
    clearNotice();
    goTo(linkTo(isOver ? 'replay' : 'play', address));
    warnOfDivergence(divergence);
  } catch (error) {
    warn(error);
  }
}
