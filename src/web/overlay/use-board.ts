import { useLayoutEffect, useState } from 'preact/hooks';
import { warn } from '../notices.tsx';
import { clicksPick, type OverlayClient, picked, shownLayers, tab, useDesk } from './client.ts';
import { LayerRenderer } from './layer-renderer.ts';

/** Draws the chosen layers on the game's board, and takes its clicks while they are the overlay's. */
export function useBoard(bench: OverlayClient): void {
  const stage = bench.client.stage.value;
  const [sheet, setSheet] = useState<LayerRenderer>();
  const [labels, key, aim, picks] = [
    shownLayers.value,
    picked.value,
    bench.aim.value,
    clicksPick.value,
  ];
  const marks = useDesk(bench, `${labels} ${key}`, (desk) => desk.marks(labels, key));
  useLayoutEffect(() => {
    const made = stage?.chart && new LayerRenderer(stage, stage.chart);
    setSheet(made);
    return () => made?.remove();
  }, [stage]);
  useLayoutEffect(() => {
    if (marks) sheet?.show(marks.layers.flat(), marks.picked);
  }, [sheet, marks]);
  useLayoutEffect(() => {
    bench.desk.marks([], key).then(({ picked: tile }) => {
      const shown = bench.client.stage.peek();
      if (tile >= 0 && shown?.chart) shown.follow(shown.chart.centre(tile));
    }, warn);
  }, [key]);
  useLayoutEffect(() => {
    if (stage === undefined) return undefined;
    const pick = (tile: number): void => {
      bench.desk.pick(tile).then((found) => {
        // These tabs are about whatever is picked, so they stay.
        if (['Layers', 'Why', 'Change'].includes(tab.peek())) picked.value = found;
        else bench.pick(found);
      }, warn);
    };
    stage.takesClicks = aim ?? (picks ? pick : undefined);
    return () => {
      stage.takesClicks = undefined;
    };
  }, [stage, aim, picks]);
}
