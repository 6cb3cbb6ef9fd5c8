// Places in an author's source, as messages name them.
import { relative } from 'node:path';
import { normalizePath } from 'vite';
import { PACKAGE } from './folders.ts';

/** For a full path as Vite spells it: neither a library's nor Turnwright's own. */
export function isAuthorsFile(path: string): boolean {
  return !path.includes('/node_modules/') && !path.startsWith(normalizePath(`${PACKAGE}/src/`));
}

/** `file:line`, for an offset in the file's text. */
export function placeAt(file: string, text: string, offset: number): string {
  return `${normalizePath(relative('', file))}:${text.slice(0, offset).split('\n').length}`;
}
