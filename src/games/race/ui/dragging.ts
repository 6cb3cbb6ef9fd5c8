// Dragging by pointer events, since Firefox starts no native drag on a button.

/** In pixels: a press that strays no further than this is a click. */
const DRAG_SLACK = 6;

/** Call as the pointer goes down. `onDrop` is given what the element is let go over. */
export function dragFrom(
  press: PointerEvent,
  onStart: () => void,
  onDrop: (target: Element | null) => void,
): void {
  if (press.button !== 0) return;
  const { style, classList } = press.currentTarget as HTMLElement;
  const listening = new AbortController();
  let isDragging = false;
  const follow = ({ x, y }: PointerEvent): void => {
    const [across, down] = [x - press.x, y - press.y];
    if (!isDragging && Math.hypot(across, down) <= DRAG_SLACK) return;
    if (!isDragging) onStart();
    isDragging = true;
    classList.add('dragged');
    style.translate = `${across}px ${down}px`;
  };
  const end = ({ type, x, y }: PointerEvent): void => {
    const target = document.elementFromPoint(x, y);
    listening.abort();
    classList.remove('dragged');
    style.translate = '';
    if (isDragging) onDrop(type === 'pointerup' ? target : null);
  };
  window.addEventListener('pointermove', follow, listening);
  window.addEventListener('pointerup', end, listening);
  window.addEventListener('pointercancel', end, listening);
}
