import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeChange } from '../../../engine/content/differences.ts';
import type { Tree } from '../../../engine/content/tree.ts';
import type { Pressable } from '../../../kit/widgets/Button.tsx';
import { isFromFile, linkTo } from '../../../session/address.ts';
import { lastChanges } from '../../kept-changes.ts';
import { goTo } from '../../router.ts';
import { ActionButton, Section, type TabProps } from '../parts.tsx';
import { SchemaForm } from '../SchemaForm.tsx';
import { blankFor, entrySchema, type Schema, whyNotAnId } from '../schema.ts';
import { compareInLab } from '../to-lab.ts';

/** The table and the entry on show, which a restart comes back to. */
const place = signal<{ part?: string; id?: string }>({});

function restart({ draft }: TabProps['overlay']): void {
  goTo(linkTo('play', draft.address));
}

function DraftStatus({ overlay }: TabProps): JSX.Element | null {
  const { draft } = overlay;
  const { problems, needsRestart } = draft.verdict.value;
  if (problems.length === 0 && !needsRestart) return null;
  return (
    <div class="draft-status" role="status">
      {needsRestart ? (
        <p>
          The running match cannot take this change: it needs a restart.
          {isFromFile(overlay.client.address) &&
            ' That deals a new opening, and not the position from the file.'}
        </p>
      ) : (
        <p>
          Not applied. <code>{problems[0].path.join('.')}</code>: {problems[0].message}
          {problems.length > 1 && ` (and ${problems.length - 1} more)`}
        </p>
      )}
      <p class="links">
        {needsRestart && (
          <ActionButton onPress={() => restart(overlay)}>Restart with it</ActionButton>
        )}
        <ActionButton onPress={() => draft.discard()}>Drop what is not applied</ActionButton>
      </p>
    </div>
  );
}

function ChangeList({ overlay }: TabProps): JSX.Element {
  const { draft, catalogue, client } = overlay;
  const { changes, whyNoChanges } = draft;
  const earlier = lastChanges(client.address.game);
  const unapplied = new Set(draft.unapplied.map(({ path }) => path));
  return (
    <Section title="Changes against the defaults">
      <div class="capped scrolls">
        {changes.length === 0 && (
          <div class="row">
            <span>None.</span>
            {earlier.length > 0 && (
              <ActionButton onPress={() => draft.applyChanges(earlier)}>
                Make the last ones again ({earlier.length})
              </ActionButton>
            )}
          </div>
        )}
        {changes.map((change) => (
          <div key={change.path} class="row">
            <span>
              <code>{change.path}</code> {describeChange(change)}
            </span>
            {unapplied.has(change.path) && <small>not applied</small>}
            <ActionButton
              label={`Revert ${change.path}`}
              onPress={() => draft.applyChanges([{ ...change, to: change.from }])}
            >
              Revert
            </ActionButton>
          </div>
        ))}
      </div>
      <p class="links">
        <ActionButton whyNot={whyNoChanges} onPress={() => restart(overlay)}>
          Restart with these
        </ActionButton>
        <ActionButton whyNot={whyNoChanges} onPress={() => compareInLab(overlay)}>
          Compare in the Lab
        </ActionButton>
        <ActionButton
          whyNot={changes.length > 0 ? undefined : 'There is nothing to revert.'}
          onPress={() => draft.commit(catalogue.defaults)}
        >
          Revert all
        </ActionButton>
      </p>
    </Section>
  );
}

function Entries({
  overlay,
  part,
  table,
  schema,
}: TabProps & { part: string; table: Schema; schema: Schema }): JSX.Element {
  const { draft } = overlay;
  const [newId, setNewId] = useState('');
  const entries = draft.data.value[part] as Tree;
  const ids = Object.keys(entries);
  const id = ids.find((each) => each === place.value.id) ?? ids[0];
  const show = (shown: string): void => {
    place.value = { part, id: shown };
  };
  const adding = (entry: unknown, defaultId: string): Pressable => {
    const wanted = newId.trim() || defaultId;
    let free = wanted;
    for (let number = 2; Object.hasOwn(entries, free); number++) free = `${wanted}-${number}`;
    const onPress = (): void => {
      draft.set([part, free], entry);
      setNewId('');
      show(free);
    };
    return { onPress, whyNot: whyNotAnId(table, free) };
  };
  return (
    <>
      <div class="row">
        <select
          class="wide"
          aria-label="Entry"
          value={id}
          onChange={(event) => show(event.currentTarget.value)}
        >
          {ids.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <ActionButton
          whyNot={ids.length > 1 ? undefined : 'A table needs at least one entry.'}
          onPress={() => draft.set([part, id], undefined)}
        >
          Remove
        </ActionButton>
      </div>
      <div class="row">
        <input
          class="wide"
          aria-label="Id for a new entry"
          placeholder="Id for a new entry"
          value={newId}
          onInput={(event) => setNewId(event.currentTarget.value)}
        />
        <ActionButton {...adding(entries[id], id)}>Clone</ActionButton>
        <ActionButton {...adding(blankFor(schema), 'new')}>Add blank</ActionButton>
      </div>
      {id !== undefined && (
        <SchemaForm key={id} overlay={overlay} schema={schema} path={[part, id]} />
      )}
    </>
  );
}

export function ContentTab({ overlay }: TabProps): JSX.Element {
  const parts = (overlay.catalogue.schema as Schema).properties ?? {};
  const part =
    Object.keys(parts).find((each) => each === place.value.part) ?? Object.keys(parts)[0];
  if (part === undefined) return <Section title="Edit">This game has no content.</Section>;
  const entry = entrySchema(parts[part]);
  const choose = (chosen: string): void => {
    place.value = { part: chosen };
  };
  return (
    <>
      <Section title="Edit: Enter applies a value">
        <p class="links">
          {Object.keys(parts).map((each) => (
            <ActionButton key={each} isChosen={each === part} onPress={() => choose(each)}>
              {each}
            </ActionButton>
          ))}
        </p>
        {entry ? (
          <Entries key={part} overlay={overlay} part={part} table={parts[part]} schema={entry} />
        ) : (
          <SchemaForm key={part} overlay={overlay} schema={parts[part]} path={[part]} />
        )}
      </Section>
      <footer>
        <DraftStatus overlay={overlay} />
        <ChangeList overlay={overlay} />
      </footer>
    </>
  );
}
