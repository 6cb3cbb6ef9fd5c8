import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  type Legend,
  type Look,
  type Piece,
  type Stat,
  type Tabletop,
  UNSEEN,
} from '../../../defaults/tabletop.ts';
import { Icon } from '../../widgets/Icon.tsx';
import { placeTooltip } from '../../widgets/Tooltip.tsx';
import type { PartProps } from '../parts.ts';
import type { BoardPointer } from './pointer.ts';
import { lookOf } from './tile-looks.ts';

function statLine({ kind, label, name, value, outOf }: Stat): string[] {
  if (value === undefined) return [];
  if (kind === 'flag') return value ? [label] : [];
  if (kind === 'name') return name ? [`${label}: ${name.label}`] : [];
  return [`${label} ${value}${outOf === undefined ? '' : ` of ${outOf}`}`];
}

function pieceLook({ seats }: Legend, piece: Piece): Look & { detail: string } {
  const owner = seats.length > 1 ? seats[piece.owner]?.label : undefined;
  const own = new Set(piece.stats.map(({ label }) => label));
  const stats = [...piece.stats, ...piece.printed.filter(({ label }) => !own.has(label))];
  return {
    ...piece,
    label: owner ? `${piece.label} (${owner})` : piece.label,
    detail: stats.flatMap(statLine).join(' · '),
  };
}

/** What each layer has on a tile. */
function cellLooks({ board, seats }: Legend, { layers }: Tabletop, tile: number): Look[] {
  return (board?.layers ?? []).flatMap((info, layer): Look[] => {
    const value = layers[layer][tile];
    if (value === UNSEEN) return [];
    if (info.kind === 'seat')
      return value < 0 ? [] : [{ ...info, label: `${info.label}: ${seats[value].label}` }];
    const look = lookOf(info, value);
    if (look) return [look];
    return info.kind === 'number' && value ? [{ ...info, label: `${info.label} ${value}` }] : [];
  });
}

/** Explains what the cursor is on. A tile with nothing to explain is only named, to a screen reader. */
export function BoardTip({
  controller,
  pointer,
}: PartProps & { pointer: BoardPointer }): JSX.Element {
  const bubble = useRef<HTMLDivElement>(null);
  const { legend } = controller.view.value;
  const tabletop = controller.tabletop.value;
  const stage = controller.client.stage.value;
  const tile = pointer.cursor.tile.value;
  useLayoutEffect(() => {
    if (!bubble.current || !stage || tile === undefined) return undefined;
    const place = (): void => {
      const { left, top } = stage.host.getBoundingClientRect();
      const { x, y } = stage.viewport.toScreen(pointer.geometry.centre(tile));
      // Clear of the numbers that a preview puts above a piece.
      const size = pointer.geometry.pitch * stage.viewport.scaled * 1.3;
      const box = new DOMRect(left + x - size / 2, top + y - size / 2, size, size);
      if (bubble.current) placeTooltip(bubble.current, box);
    };
    place();
    stage.onDrawn.add(place);
    return () => stage.onDrawn.delete(place);
  });
  if (tile === undefined) return <p class="unseen board-cursor" role="status" />;
  const here = tabletop.pieces.filter((piece) => piece.tile === tile);
  const piece = here.find(({ word }) => word === pointer.piece.value) ?? here[0];
  const about = piece && pieceLook(legend, piece);
  const place = legend.board?.places?.[tile];
  const cells = cellLooks(legend, tabletop, tile);
  const where = [legend.board?.labels[tile], ...cells.map(({ label }) => label)].join(' · ');
  const texts = [place, ...cells].flatMap((look) => look?.text ?? []);
  const isWorthSaying = about || texts.length > 0 || cells.some(({ icon }) => icon);
  return (
    <>
      <p class="unseen board-cursor" role="status">
        {pointer.isSteered && [where, about?.label].filter(Boolean).join(': ')}
      </p>
      {isWorthSaying && (
        <div key={tile} ref={bubble} class="tooltip board-tip" role="tooltip">
          {about && (
            <strong>
              {about.icon && <Icon name={about.icon} />} {about.label}
            </strong>
          )}
          {about?.detail && <p>{about.detail}</p>}
          {about?.text && <p>{about.text}</p>}
          {about ? <small>{where}</small> : <strong>{where}</strong>}
          {texts.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
      )}
    </>
  );
}
