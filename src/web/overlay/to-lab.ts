import { assignmentOf, differences } from '../../engine/content/differences.ts';
import { HUMAN } from '../../engine/snapshot.ts';
import { DEFAULT_BOT } from '../../lab/defaults.ts';
import { addressOf, linkTo } from '../../session/address.ts';
import { nameFor } from '../files.ts';
import { startLabWith } from '../lab/settings.ts';
import { goTo } from '../router.ts';
import type { OverlayClient } from './client.ts';

function botsOf({ client }: OverlayClient): string[] {
  return client.players.map((player) => (player === HUMAN ? DEFAULT_BOT : player));
}

/** Over all set-ups and with the default bots, since a change is made to the game and not to this match. */
export function compareInLab({ client, draft }: OverlayClient): void {
  const { game, sets } = draft.address;
  startLabWith(game, { mode: 'compare' });
  goTo(linkTo('lab', addressOf(game, { sets, players: client.players.map(() => DEFAULT_BOT) })));
}

export async function playOutInLab(overlay: OverlayClient): Promise<void> {
  const { address, snapshot } = overlay.client;
  const from = {
    name: `${nameFor(address)}-${snapshot.peek().at}.scenario.yaml`,
    text: await overlay.service.scenario(),
  };
  const undoing = differences(await overlay.service.data(), overlay.catalogue.defaults).map(
    assignmentOf,
  );
  startLabWith(address.game, { from, undoing });
  goTo(linkTo('lab', addressOf(address.game, { players: botsOf(overlay) })));
}
