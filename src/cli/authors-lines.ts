import { isAbsolute, relative } from 'node:path';
import { findPlacesWith } from '../engine/errors.ts';
import { PROJECT } from '../engine/util/project.ts';

const FRAME = /^ +at (?:.*? \()?(.+):(\d+):(\d+)\)?$/gm;

/** Makes the messages of this thread name the file and line, in a project, that an error came from. */
export function nameAuthorsLines(): void {
  if (PROJECT === undefined) return;
  process.setSourceMapsEnabled(true);
  findPlacesWith((stack) => {
    // The bundle's own frames are URLs, and its source maps give paths only for the author's files.
    const frame = [...stack.matchAll(FRAME)].find(([, file]) => isAbsolute(file));
    return frame && `${relative('', frame[1])}:${frame[2]}:${frame[3]}`;
  });
}
