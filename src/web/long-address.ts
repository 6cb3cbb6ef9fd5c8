// Content changes that are too long for the address bar are kept in the browser, and a name stands
// for them there. Only the router sees that name: every page has the whole address.
import { codeOf, hex } from '../engine/state/mix.ts';
import { notify } from '../kit/remark.ts';
import { type Address, addressOf, keyOf, linkTo, routeOf } from '../session/address.ts';
import { withTimeout } from '../session/timeout.ts';
import { changeStore } from '../storage/indexed-db.ts';

/** As they are written in an address. Mail and chat programs cut a link not far beyond this. */
const MAX_CHANGES_LENGTH = 2000;
/** It has no `=`, as any real change has. */
const NAME = /^stored-[\da-f]{16}$/;

export const NEEDS_FILE =
  'These changes are too large for a link, so this address works only in this browser. To share the game, send its file or an export of it.';

/** Those that this page has stored or read. */
const knownNames = new Set<string>();

export function needsFile({ sets }: Address): boolean {
  return keyOf(addressOf('', { sets })).length > MAX_CHANGES_LENGTH;
}

/** Whether a name still stands for its changes, because this browser does not have them. */
export function isShortened({ sets }: Address): boolean {
  return sets.length === 1 && NAME.test(sets[0]);
}

/** The link for the address bar. If the changes cannot be stored, only the long one survives a reload. */
export async function shorten(link: string): Promise<string> {
  const { page, address } = routeOf(link);
  if (address === undefined || !needsFile(address)) return link;
  const text = JSON.stringify(address.sets);
  const name = `stored-${hex(codeOf(text), codeOf(` ${text}`))}`;
  try {
    await withTimeout(changeStore.write(name, address.sets));
  } catch {
    return link;
  }
  if (!knownNames.has(name)) notify(NEEDS_FILE);
  knownNames.add(name);
  return linkTo(page, { ...address, sets: [name] });
}

/** The inverse of `shorten`, where this browser has the changes. */
export async function lengthen(link: string): Promise<string> {
  const { page, address } = routeOf(link);
  if (address === undefined || !isShortened(address)) return link;
  const [name] = address.sets;
  const sets = await withTimeout(changeStore.read(name)).catch(() => undefined);
  knownNames.add(name);
  return sets === undefined ? link : linkTo(page, { ...address, sets });
}
