// After an update, a page that was open or cached asks for files that the server no longer has.

export const STALE_PAGE =
  'Part of the app could not be fetched. It may have been updated since this page was loaded, or the connection may be down. Your games are safe.';

/** Browsers give a failed `import()` no type of its own, so this knows their words, and Vite's for a style sheet. */
export function isMissingChunk(message: string): boolean {
  return (
    message.includes(STALE_PAGE) ||
    /dynamically imported module|Importing a module script failed|Unable to preload/i.test(message)
  );
}

export function reload(): void {
  location.reload();
}
