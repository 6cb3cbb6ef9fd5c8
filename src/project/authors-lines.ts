import { findPlacesWith } from '../engine/errors.ts';

const MAX_STACK_LENGTH = 4000;

/** Under the development server, which has the source maps: messages name the author's line. */
export function nameAuthorsLines(): void {
  const places = new Map<string, string>();
  findPlacesWith((stack) => {
    if (!places.has(stack)) {
      // A message is wanted at once, and the server is on this machine.
      const request = new XMLHttpRequest();
      request.open(
        'GET',
        `/@place?${new URLSearchParams({ stack: stack.slice(0, MAX_STACK_LENGTH) })}`,
        false,
      );
      request.send();
      places.set(stack, request.status === 200 ? request.responseText : '');
    }
    return places.get(stack) || undefined;
  });
}
