import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Stat } from '../../../defaults/tabletop.ts';
import { signed } from '../../../engine/util/words.ts';
import { Easing } from '../../animation-clock.ts';
import { playSound } from '../../sound.ts';
import { Icon } from '../../widgets/Icon.tsx';
import { Meter } from '../../widgets/Meter.tsx';
import { darkened } from '../colours.ts';
import { useControls } from '../context.ts';
import { valueInWords } from '../words.ts';
import { isWorthShowing } from './Card.tsx';

const FLASH_MS = 1100;

/** A stat's value. A number that changes swells, and throws the difference. */
export function Value({ stat, after }: { stat: Stat; after?: Stat }): JSX.Element {
  const { animationClock: clock, isAnimating } = useControls().client;
  const element = useRef<HTMLElement>(null);
  const last = useRef(stat.value);
  useLayoutEffect(() => {
    const [was, is, own] = [last.current, stat.value, element.current];
    last.current = is;
    if (was === undefined || is === undefined || was === is || own === null) return;
    if (!isAnimating.peek() || clock.isInstant) return;
    own.dataset.change = stat.kind === 'number' && !stat.isOptional ? signed(is - was) : '';
    if (stat.key === 'points') playSound(is > was ? 'heal' : 'hurt');
    const fade = (progress: number): void => own.style.setProperty('--flash', `${1 - progress}`);
    clock.play(FLASH_MS, fade, Easing.Quadratic.In);
  }, [stat.value]);
  const isChanging = after !== undefined && after.value !== stat.value;
  return (
    <b ref={element} class="value">
      {stat.name?.icon && <Icon name={stat.name.icon} />}
      {valueInWords({ ...stat, outOf: undefined })}
      {isChanging && <ins> → {valueInWords({ ...after, outOf: undefined })}</ins>}
      {stat.outOf !== undefined && <small>/{stat.outOf}</small>}
    </b>
  );
}

interface Props {
  stats: readonly Stat[];
  /** As the command that is pointed at is sure to leave them. */
  after?: readonly Stat[];
}

export function Stats({ stats, after }: Props): JSX.Element | null {
  const shown = stats.filter(isWorthShowing);
  if (shown.length === 0) return null;
  return (
    <ul class="stats">
      {shown.map((stat) => {
        const { key, kind, label, icon, text, colour, value, outOf } = stat;
        const next = after?.find((each) => each.key === key);
        const isSet = kind === 'flag' && value !== undefined;
        return (
          <li
            key={key}
            class={`stat ${isSet ? 'flag' : ''} ${outOf === undefined ? '' : 'metered'}`}
            style={isSet ? { background: darkened(colour) } : { '--colour': colour }}
            data-tip={text && `${label}: ${text}`}
          >
            {icon && <Icon name={icon} />}
            <span class="stat-name">{label}</span>
            {!isSet && <Value stat={stat} after={next} />}
            {outOf !== undefined && value !== undefined && (
              <Meter
                label={label}
                value={value}
                max={Math.max(1, outOf)}
                after={next?.value}
                tone="coloured"
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
