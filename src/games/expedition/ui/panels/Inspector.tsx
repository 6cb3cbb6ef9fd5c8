import type { JSX } from 'preact';
import { signed } from 'turnwright';
import { Icon } from 'turnwright/kit';
import type { ExpeditionView, HexView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { enemyNames, heroAt, hexAt } from '../lookup.ts';
import { DeedCard } from './DeedCard.tsx';
import { EnemyStats } from './Fight.tsx';

function Ground({ view, hex }: { view: ExpeditionView; hex: HexView }): JSX.Element {
  const { terrain, sites, enemies } = view.glossary;
  const { site, takenBy, isRazed, roamer, defenders, eased, vein } = hex;
  const present = roamer === undefined ? defenders : [roamer];
  return (
    <>
      <p>
        <b>{terrain[hex.terrain].name}.</b> {terrain[hex.terrain].text}
        {eased !== 0 && ` Cards: ${signed(eased)}.`}
      </p>
      {site !== undefined && (
        <p>
          <b>
            {sites[site].name}
            {vein && ` of ${vein}`}.
          </b>{' '}
          {takenBy !== undefined &&
            `${isRazed ? 'Cleared' : 'Taken'} by the ${heroAt(view, takenBy).name}. `}
          {!isRazed && sites[site].text}
        </p>
      )}
      {[...new Set(present)].map((id) => (
        <p key={id} class="sighted">
          <Icon name={enemies[id].icon} />
          <b>
            {enemyNames(
              view,
              present.filter((each) => each === id),
            )}
          </b>
          <EnemyStats enemy={enemies[id]} />
          <small>{enemies[id].text}</small>
        </p>
      ))}
      {roamer !== undefined && (
        <small>
          Challenge it from beside. It ambushes a step from one hex beside it to another.
        </small>
      )}
    </>
  );
}

/** Explains the hex or the offered card that is pointed at. */
export function Inspector({ controller }: { controller: Controller }): JSX.Element | null {
  const view = controller.view.value;
  const inspectedCard = controller.inspectedCard.value;
  const cursorHex = controller.cursorHex.value;
  if (inspectedCard !== undefined) {
    return (
      <div class="inspected-card">
        <DeedCard card={view.glossary.cards[inspectedCard]} />
      </div>
    );
  }
  if (cursorHex === undefined || view.fight !== undefined) return null;
  const hex = hexAt(view, cursorHex);
  return (
    <div class="hex-info parchment" aria-live="polite">
      {hex ? (
        <Ground view={view} hex={hex} />
      ) : (
        <p>
          <b>Uncharted.</b> Reveal it from a hex that touches it, for {view.revealCost} Move.{' '}
          {view.city < 0 &&
            (view.tilesLeft === 1
              ? 'It is the last tile, so it holds the city.'
              : `The city is among the last of the ${view.tilesLeft} tiles left.`)}
        </p>
      )}
    </div>
  );
}
