import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  onChoose(value: string): void;
  children: ComponentChildren;
}

/** A `select` beside a game. After a choice by mouse it lets go of the focus, or it would take the game's keys. */
export function Menu({ label, onChoose, ...rest }: Props): JSX.Element {
  const isByMouse = useRef(false);
  return (
    <select
      aria-label={label}
      data-tip={label}
      onChange={({ currentTarget: menu }) => {
        onChoose(menu.value);
        if (isByMouse.current) menu.blur();
      }}
      onPointerDown={() => {
        isByMouse.current = true;
      }}
      onBlur={() => {
        isByMouse.current = false;
      }}
      {...rest}
    />
  );
}
