import { sumOf } from '../../engine/util/lists.ts';

/** The most luminance against which cream text still meets WCAG AA. */
const MAX_LUMINANCE = 0.15;
const WEIGHTS = [0.2126, 0.7152, 0.0722];
const GAMMA = 2.2;

const known = new Map<string, string>();

/** Any CSS colour, made dark enough to carry light text. The oldest browsers cannot do this in CSS. */
export function darkened(colour: string | undefined): string | undefined {
  if (colour === undefined || known.has(colour)) return known.get(colour ?? '');
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const channels = [...pen.getImageData(0, 0, 1, 1).data.slice(0, WEIGHTS.length)];
  const luminance = sumOf(channels, (level, place) => WEIGHTS[place] * (level / 255) ** GAMMA);
  const share = Math.min(1, MAX_LUMINANCE / luminance) ** (1 / GAMMA);
  known.set(colour, `rgb(${channels.map((level) => Math.round(level * share))})`);
  return known.get(colour);
}
