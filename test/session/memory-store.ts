/** A `MatchStore` whose writes can be held back or refused. */
export class MemoryStore {
  matches = new Map();
  /** The kind of each write that has got through. */
  writes = [];
  /** Awaited before each write. */
  gate = async () => {};

  async read(id) {
    return this.matches.get(id);
  }

  async append(id, sequence, change) {
    await this.gate();
    const last = this.matches.get(id);
    if (last ? last.sequence !== sequence - 1 : !change.save) return false;
    const commands = change.save ? [] : [...last.commands, ...change.commands];
    this.matches.set(id, { sequence, save: change.save ?? last.save, commands });
    this.writes.push(change.save ? 'save' : 'commands');
    return true;
  }

  async compact(id, sequence, save) {
    if (this.matches.get(id)?.sequence !== sequence) return;
    this.matches.set(id, { sequence, save, commands: [] });
    this.writes.push('compact');
  }
}
