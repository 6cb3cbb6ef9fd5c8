import type { JSX } from 'preact';
import { defaultParts, defaultScreen, type PartProps } from 'turnwright/kit';

function Board({ controller }: PartProps): JSX.Element {
  const squares = controller.view.value.legend.board?.words ?? [];
  const [marks] = controller.tabletop.value.layers;
  return (
    <div style={{ display: 'grid', grid: 'repeat(3, 1fr) / repeat(3, 1fr)', fontSize: '5rem' }}>
      {squares.map((word, tile) => (
        <button
          key={word}
          type="button"
          class={controller.targets.value.tile.get(word) === 'hinted' ? 'button hinted' : 'button'}
          aria-label={`Square ${word}`}
          onClick={() => controller.pick({ kind: 'tile', word })}
          onPointerEnter={() => controller.point({ kind: 'tile', word })}
          onPointerLeave={() => controller.point()}
        >
          {['X', 'O'][marks[tile]]}
        </button>
      ))}
    </div>
  );
}

export default defaultScreen({
  Board,
  Seat: (props) => (
    <div>
      <defaultParts.Seat {...props} />
      <p>Plays {props.seat === 0 ? 'crosses' : 'noughts'}</p>
    </div>
  ),
  narrate: (event, view) => (event.type === 'turn' ? undefined : defaultParts.narrate(event, view)),
});
