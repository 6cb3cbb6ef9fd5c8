import { InputError, unknownName } from '../engine/errors.ts';
import { CONFIG_FILE } from './folders.ts';
import { iconNames, outlineOf } from './icons.ts';
import type { ProjectGame } from './project.ts';

/** The colours of a card table, light and dark. */
const CLOTHS = [
  ['#3f6b4a', '#16281c'],
  ['#3d5f82', '#141f2e'],
  ['#86403a', '#2c1412'],
  ['#654b80', '#1f162b'],
];

/** The address of a picture for a game that has none: its icon in gold, on cloth. */
export function drawnCard({ id, icon = 'meeple' }: ProjectGame, index: number): string {
  const outline = outlineOf(icon);
  if (outline === undefined)
    throw new InputError(`${CONFIG_FILE}: games.${id}: ${unknownName('icon', icon, iconNames())}`);
  const [light, dark] = CLOTHS[index % CLOTHS.length];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-300 -200 600 400">
<radialGradient id="cloth" r=".75"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>
<linearGradient id="gold" x2="0" y2="1"><stop stop-color="#f6e3a8"/><stop offset="1" stop-color="#c8952f"/></linearGradient>
<pattern id="weave" width="34" height="34" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h34M0 0v34" stroke="#fff" stroke-opacity=".09" stroke-width="2"/></pattern>
<path d="M-300-200h600v400h-600z" fill="url(#cloth)"/><path d="M-300-200h600v400h-600z" fill="url(#weave)"/>
<g stroke="#dcb65c" fill="none"><circle r="146" fill="${dark}" fill-opacity=".8" stroke-width="5"/><circle r="134" stroke-width="1.5"/></g>
<path d="${outline}" transform="scale(.36) translate(-256 -256)" fill="url(#gold)"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
