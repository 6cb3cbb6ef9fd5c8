import type { JSX } from 'preact';
import { remark } from '../remark.ts';
import { Icon } from './Icon.tsx';

export function Remark(): JSX.Element | null {
  return remark.value ? (
    <div class="notice" data-kind={remark.value.kind} role="alert">
      <Icon name={remark.value.kind === 'info' ? 'info' : 'hazard-sign'} />
      <p>{remark.value.text}</p>
    </div>
  ) : null;
}
