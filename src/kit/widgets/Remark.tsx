import type { JSX } from 'preact';
import { remark } from '../remark.ts';
import { Icon } from './Icon.tsx';

export function Remark(): JSX.Element | null {
  return remark.value ? (
    <div class="notice" role="alert">
      <Icon name="hazard-sign" />
      <p>{remark.value.text}</p>
    </div>
  ) : null;
}
