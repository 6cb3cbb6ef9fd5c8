import { type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import {
  assignmentOf,
  type Difference,
  differences,
  withChanges,
} from '../../engine/content/differences.ts';
import { type Path, type Tree, withValue } from '../../engine/content/tree.ts';
import { type Address, isFromFile } from '../../session/address.ts';
import type { ContentVerdict } from '../../session/overlay/content.ts';
import type { Branched, Catalogue, OverlayService } from '../../session/overlay/service.ts';
import { keepWaiting, rememberChanges, waitingChanges } from '../kept-changes.ts';
import type { LocalClient } from '../play/local-client.ts';

const VALID: ContentVerdict = { problems: [], needsRestart: false };

interface Owner {
  readonly client: LocalClient;
  readonly service: Remote<OverlayService>;
  readonly catalogue: Catalogue;
  readonly refusal: Signal<unknown>;
  change(made: Promise<Branched>): Promise<boolean>;
}

/** The content as the designer has typed it. It runs ahead of the match while it is unsound or needs a restart. */
export class Draft {
  readonly data = signal<Tree>({});
  readonly verdict = signal(VALID);
  private applied: Tree | undefined;

  constructor(private readonly owner: Owner) {}

  get changes(): Difference[] {
    return differences(this.owner.catalogue.defaults, this.data.value);
  }

  /** What has been typed, and is not in force in the match. */
  get unapplied(): Difference[] {
    return differences(this.applied, this.data.value);
  }

  /** Why it cannot be restarted with, exported or compared. */
  get whyUnsound(): string | undefined {
    const [problem] = this.verdict.value.problems;
    return problem && `Mend or revert ${problem.path.join('.')} first: ${problem.message}.`;
  }

  /** The same, or else that it has no changes. */
  get whyNoChanges(): string | undefined {
    return this.changes.length > 0 ? this.whyUnsound : 'Change something under Content first.';
  }

  /** The same set-up under the draft. Rule switches and presets are in the content by now. */
  get address(): Address {
    const { client, catalogue } = this.owner;
    const { address, players } = client;
    const asked = Object.entries(address.options).filter(([name]) => name in catalogue.options);
    const options = isFromFile(address) ? catalogue.options : Object.fromEntries(asked);
    return { ...address, players, options, sets: this.changes.map(assignmentOf), match: '' };
  }

  /** Takes up the content now in force, and keeps what has been typed but not applied. */
  async sync(): Promise<void> {
    const applied = await this.owner.service.data();
    const pending = this.applied ? this.unapplied : waitingChanges(this.owner.client.address);
    this.applied = applied;
    await this.check(withChanges(applied, pending));
  }

  /** For each keystroke: it is checked, and nothing more. */
  type(path: Path, value: unknown): Promise<unknown> {
    return this.check(withValue(this.data.peek(), path, value));
  }

  set(path: Path, value: unknown): Promise<void> {
    return this.commit(withValue(this.data.peek(), path, value));
  }

  applyChanges(changes: readonly Difference[]): Promise<void> {
    return this.commit(withChanges(this.data.peek(), changes));
  }

  discard(): Promise<unknown> {
    this.owner.refusal.value = undefined;
    keepWaiting(this.owner.client.address, []);
    return this.check(this.applied as Tree);
  }

  /** Puts it into force if it is sound and the running match can take it. */
  async commit(data: Tree): Promise<void> {
    const { owner } = this;
    const { problems, needsRestart } = await this.check(data);
    const { address } = owner.client;
    keepWaiting(address, differences(this.applied as Tree, data));
    if (problems.length > 0) return;
    rememberChanges(address.game, differences(owner.catalogue.defaults, data));
    if (needsRestart) return;
    if (await owner.change(owner.service.setData(data))) {
      this.applied = data;
      keepWaiting(address, []);
    } else this.verdict.value = { problems, needsRestart: true };
  }

  private async check(data: Tree): Promise<ContentVerdict> {
    this.data.value = data;
    // The worker answers in order, so the last verdict is that of the last draft.
    this.verdict.value = await this.owner.service.checkData(data);
    return this.verdict.peek();
  }
}
