import { assignmentOf, differences } from '../../engine/content/differences.ts';
import { HUMAN } from '../../kit/table.ts';
import { USUAL_BOT } from '../../soak/usual.ts';
import { addressOf, linkTo } from '../address.ts';
import { nameFor } from '../files.ts';
import { askLab } from '../lab/settings.ts';
import { goTo } from '../router.ts';
import type { Bench } from './bench.ts';

function botsOf({ table }: Bench): string[] {
  return table.players.map((player) => (player === HUMAN ? USUAL_BOT : player));
}

/** Over all set-ups and with the usual bots, since a change is made to the game and not to this match. */
export function compareInLab({ table, draft }: Bench): void {
  const { game, sets } = draft.address;
  askLab(game, { mode: 'compare' });
  goTo(linkTo('lab', addressOf(game, { sets, players: table.players.map(() => USUAL_BOT) })));
}

export async function playOutInLab(bench: Bench): Promise<void> {
  const { address, snapshot } = bench.table;
  const from = {
    name: `${nameFor(address)}-${snapshot.peek().at}.scenario.yaml`,
    text: await bench.desk.scenario(),
  };
  const undoing = differences(await bench.desk.data(), bench.catalogue.defaults).map(assignmentOf);
  askLab(address.game, { from, undoing });
  goTo(linkTo('lab', addressOf(address.game, { players: botsOf(bench) })));
}
