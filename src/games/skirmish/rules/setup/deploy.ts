import { byId, call, markUsed, NONE, type Options } from 'turnwright';
import { placeOnTile, startCharging } from 'turnwright/systems';
import { GENERATED } from '../../content/check.ts';
import type { GameMap, Objective } from '../../content/compile.ts';
import type { State } from '../state.ts';
import { generateMap } from './map-generator.ts';
import { squadsIn } from './options.ts';
import { beaconSquares, deploymentSquares, flagSquare } from './sites.ts';

/** Sides alternate, and the two units of each rank start on the same seeded CT. */
function deploySquads(state: State, squads: readonly string[][]): void {
  const [lowest, highest] = state.content.rules.startingCt;
  const squares = squads.map((squad, side) => deploymentSquares(state, side, squad.length));
  let deployed = 0;
  for (let rank = 0; deployed < state.units.length; rank++) {
    const meter = lowest - 1 + state.dice.opening.roll(highest - lowest + 1, 'starting CT');
    for (const [side, squad] of squads.entries()) {
      if (rank >= squad.length) continue;
      const unit = state.units[deployed++];
      const unitClass = byId(state.content.classes, squad[rank]);
      state.unit.class[unit] = unitClass.index;
      state.unit.side[unit] = side;
      state.unit.hp[unit] = unitClass.hp;
      placeOnTile(state, unit, squares[side][rank]);
      startCharging(state, unit, meter);
    }
  }
}

function placeSites(state: State, { kind }: Objective, map: GameMap | undefined): void {
  const squares = kind === 'beacons' ? (map?.beacons ?? beaconSquares(state)) : [];
  for (const [index, beacon] of state.beacons.entries()) {
    state.beacon.tile[beacon] = squares[index] ?? NONE;
    state.beacon.owner[beacon] = NONE;
  }
  if (kind === 'hold') state.field.flag = map && map.flag !== NONE ? map.flag : flagSquare(state);
}

export function setUp(state: State, options: Options): void {
  const { content, field } = state;
  const objective = byId(content.objectives, options.objective);
  const map = options.map === GENERATED ? undefined : byId(content.maps, options.map);
  field.objective = objective.index;
  markUsed(state, objective);
  if (map === undefined) {
    generateMap(state, { hasRiver: objective.kind === 'hold' });
  } else {
    field.map = map.index;
    state.terrain.set(map.cells);
    markUsed(state, map);
  }
  // Impassable ground does its work by being there; the rest counts once it is stepped on.
  for (const terrain of content.terrain) {
    if (!terrain.passable && state.terrain.includes(terrain.index)) markUsed(state, terrain);
  }
  deploySquads(state, squadsIn(options));
  placeSites(state, objective, map);
  call(state.battle);
}
