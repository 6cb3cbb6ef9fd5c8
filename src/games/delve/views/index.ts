import { NOBODY } from 'turnwright';
import { itemsIn, type Tile } from 'turnwright/systems';
import { routesOf } from '../bots/routes.ts';
import { MAX_REACH } from '../content/schema.ts';
import { KNOWN_OPAQUE } from '../rules/dungeon/ground.ts';
import { fateOf } from '../rules/hero/hero.ts';
import { isPerceived, perceivedOn } from '../rules/hero/senses.ts';
import { scoreOf } from '../rules/hero/stats.ts';
import { nameOf } from '../rules/items/identity.ts';
import { floorOf } from '../rules/items/items.ts';
import { aimsOf, lineOfFire } from '../rules/items/using.ts';
import { HEIGHT, type State, WIDTH } from '../rules/state.ts';
import type { Aim, DelveView } from '../view.ts';
import { glyphsOf } from '../view.ts';
import { notesOnCommands } from './commands.ts';
import { heroView, monsterView } from './creatures.ts';
import { discoveriesOf, itemView, packView } from './items.ts';
import { effectsText, rulesText, termsOf } from './wording.ts';

/** The line as far as the first wall or monster that the hero knows of. */
function aimAt(state: State, tile: Tile): Aim {
  const line = lineOfFire(state, tile, MAX_REACH);
  const end = line.findIndex(
    (each) => KNOWN_OPAQUE[state.known[each]] || perceivedOn(state, each) !== NOBODY,
  );
  return { tile, line: end < 0 ? line : line.slice(0, end + 1) };
}

const byTile = (a: { tile: number }, b: { tile: number }): number => a.tile - b.tile;

/** A spectator looks over the hero's shoulder, and knows no more. */
export function view(state: State): DelveView {
  const { quest, trap, content, reading } = state;
  const pack = packView(state);
  return {
    width: WIDTH,
    height: HEIGHT,
    depth: quest.depth,
    amuletDepth: content.rules.amuletDepth,
    turns: quest.turns,
    known: state.known.slice(),
    inView: state.inView.slice(),
    routes: routesOf(state),
    hero: heroView(state),
    monsters: state.monsters
      .filter((monster) => isPerceived(state, monster))
      .map((monster) => monsterView(state, monster))
      .sort(byTile),
    items: itemsIn(state, floorOf(state))
      .map((item) => ({ ...itemView(state, item), tile: state.item.tile[item] }))
      .sort(byTile),
    auras: state.items
      .filter((item) => state.item.isSensed[item])
      .map((item) => state.item.tile[item])
      .sort((a, b) => a - b),
    traps: state.traps
      .filter((each) => trap.isKnown[each])
      .map((each) => {
        const { name, icon, effects } = content.traps[trap.kind[each]];
        return {
          name,
          icon,
          text: `Now that you know of it, a step sets it off ${content.rules.dungeon.knownTrapPercent}% of the time. ${effectsText(effects)}`,
          tile: trap.tile[each],
          isSpent: trap.isSpent[each] === 1,
        };
      })
      .sort(byTile),
    pack,
    ...notesOnCommands(state, pack),
    aims: aimsOf(state).map((tile) => aimAt(state, tile)),
    ...discoveriesOf(state),
    reading: reading.scroll === NOBODY ? undefined : nameOf(state, reading.scroll),
    rules: rulesText(content),
    terms: termsOf(content),
    tally: {
      score: scoreOf(state),
      kills: quest.kills,
      deepest: quest.deepest,
      fate: fateOf(state),
    },
  };
}

export function renderText(state: State): string[] {
  const shown = view(state);
  const { hero, depth, turns, tally } = shown;
  const glyphs = glyphsOf(shown).map(({ glyph }) => glyph);
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    glyphs
      .slice(y * WIDTH, (y + 1) * WIDTH)
      .join('')
      .trimEnd(),
  );
  return [
    ...rows,
    `Depth ${depth}, turn ${turns}: level ${hero.level}, HP ${hero.hp}/${hero.maxHp}, score ${tally.score}. ${tally.fate}`.trim(),
  ];
}
