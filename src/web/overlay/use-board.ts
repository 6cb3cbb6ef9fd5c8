import { useLayoutEffect, useState } from 'preact/hooks';
import { warn } from '../notices.tsx';
import {
  clicksPick,
  type OverlayClient,
  picked,
  shownLayers,
  tab,
  useOverlayQuery,
} from './client.ts';
import { LayerRenderer } from './layer-renderer.ts';

/** Draws the chosen layers on the game's board, and takes its clicks while they are the overlay's. */
export function useBoard(overlay: OverlayClient): void {
  const stage = overlay.client.stage.value;
  const [renderer, setRenderer] = useState<LayerRenderer>();
  const [labels, key, aim, picks] = [
    shownLayers.value,
    picked.value,
    overlay.aim.value,
    clicksPick.value,
  ];
  const marks = useOverlayQuery(overlay, `${labels} ${key}`, (service) =>
    service.marks(labels, key),
  );
  useLayoutEffect(() => {
    const made = stage?.chart && new LayerRenderer(stage, stage.chart);
    setRenderer(made);
    return () => made?.remove();
  }, [stage]);
  useLayoutEffect(() => {
    if (marks) renderer?.show(marks.layers.flat(), marks.picked);
  }, [renderer, marks]);
  useLayoutEffect(() => {
    overlay.service.marks([], key).then(({ picked: tile }) => {
      const shown = overlay.client.stage.peek();
      if (tile >= 0 && shown?.chart) shown.follow(shown.chart.centre(tile));
    }, warn);
  }, [key]);
  useLayoutEffect(() => {
    if (stage === undefined) return undefined;
    const pick = (tile: number): void => {
      overlay.service.pick(tile).then((found) => {
        // These tabs are about whatever is picked, so they stay.
        if (['Layers', 'Why', 'Change'].includes(tab.peek())) picked.value = found;
        else overlay.pick(found);
      }, warn);
    };
    stage.clickInterceptor = aim ?? (picks ? pick : undefined);
    return () => {
      stage.clickInterceptor = undefined;
    };
  }, [stage, aim, picks]);
}
