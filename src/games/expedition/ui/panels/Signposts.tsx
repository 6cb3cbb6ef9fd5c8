import type { JSX } from 'preact';
import { Icon, pressProps } from 'turnwright/kit';
import type { Controller } from '../controller.ts';

/** Points to what lies beyond the edge of the screen. A press goes there. */
export function Signposts({ controller }: { controller: Controller }): JSX.Element {
  return (
    <div class="signposts">
      {controller.signposts.value.map(({ hex, name, icon, angle }) => (
        <button
          key={name}
          type="button"
          class="button signpost"
          {...pressProps(
            { onPress: () => controller.lookAt(hex) },
            'Look there. You can also drag the map, and zoom with the wheel.',
          )}
        >
          <Icon name={icon} /> {name} <i style={{ rotate: `${angle}rad` }} />
        </button>
      ))}
    </div>
  );
}
