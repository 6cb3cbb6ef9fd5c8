import type { JSX } from 'preact';
import type { PartProps } from '../parts.ts';

export function Board(_: PartProps): JSX.Element | null {
  return null;
}
