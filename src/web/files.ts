import { messageOf } from '../engine/errors.ts';
import { type Address, addressOf, linkTo, type Page } from '../session/address.ts';
import type { AddedMatch } from '../worker/service.ts';
import { isShortened } from './long-address.ts';
import { clearNotice, warn } from './notices.tsx';
import { handToOverlay } from './play/overlay-switch.ts';
import { goTo, route } from './router.ts';
import { simulation } from './simulation.ts';

const DOWNLOAD_GRACE_MS = 60_000;
const MAX_NAME_PART = 30;

export function download(name: string, text: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** For a file's name. No two matches have the same. */
export function nameFor({ game, seed, match }: Address): string {
  return [game, seed, match]
    .map((part) => part.slice(0, MAX_NAME_PART).replace(/[^\p{L}\p{N}-]+/gu, '_'))
    .join('-');
}

/** Who plays in a save and how far they have come; nothing, if it is damaged. */
function progressIn(text: string): string {
  try {
    const { players, log, commandsAfter = [] } = JSON.parse(text);
    return `-${players.join('-')}-move-${log.length + commandsAfter.length}`;
  } catch {
    return '';
  }
}

export function downloadSave(address: Address, text: string): void {
  download(`${nameFor(address)}${progressIn(text)}.save.json`, text);
}

function goToMatch({ address, isOver, warning }: AddedMatch, page?: Page): void {
  goTo(linkTo(page ?? (isOver ? 'replay' : 'play'), address));
  if (warning !== undefined) warn(warning);
}

export async function openMatch(file: File, page?: Page): Promise<void> {
  goToMatch(await simulation().addMatch(file), page);
}

/** Says why a file is refused, and offers its log if that still replays. */
async function refuse(file: File, error: unknown): Promise<void> {
  const offer = await simulation().offerRecovery(file);
  const act = (): void => void simulation().recoverFile(file).then(goToMatch, warn);
  if (offer === undefined) warn(error);
  else warn(`${messageOf(error)}\n${offer}`, { label: 'Open it from its log', act });
}

/** Changes go to whatever is open for their game, or else to its set-up. */
async function openChanges(file: File, game: string): Promise<void> {
  const here = route.peek();
  const { page, address } =
    here.address !== undefined && here.address.game === game
      ? here
      : { page: 'setup' as const, address: addressOf(game) };
  const goWith = (sets: readonly string[]): void => goTo(linkTo(page, { ...address, sets }));
  // A link that lacks its changes has nothing open: the file supplies them.
  if (isShortened(address)) goWith(await simulation().addChanges(addressOf(game), file));
  else if (page === 'setup') goTo(linkTo(page, await simulation().setupWithFile(address, file)));
  else if (page === 'lab') goWith(await simulation().addChanges(address, file));
  else handToOverlay(await simulation().readChanges(game, file));
}

/** Opens a save, a scenario or content changes. A bad file gets a message, and whatever is open stays as it is. */
export async function openFile(file: File): Promise<void> {
  const here = route.peek();
  try {
    const game = await simulation().contentFor(file, here.address?.game);
    clearNotice();
    await (game === undefined ? openMatch(file) : openChanges(file, game));
  } catch (error) {
    await refuse(file, error);
  }
}
