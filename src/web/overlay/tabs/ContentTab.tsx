import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeChange } from '../../../engine/content/differences.ts';
import { type Tree, valueIn } from '../../../engine/content/tree.ts';
import { isFromFile, linkTo } from '../../../session/address.ts';
import { lastChanges } from '../../kept-changes.ts';
import { ActionButton, Section, type TabProps } from '../parts.tsx';
import { SchemaForm } from '../SchemaForm.tsx';
import { blankFor, entrySchema, type Schema } from '../schema.ts';
import { compareInLab } from '../to-lab.ts';

/** The table and the entry on show, which a restart comes back to. */
const place = signal<{ part?: string; id?: string }>({});

function DraftStatus({ overlay }: TabProps): JSX.Element | null {
  const { draft } = overlay;
  const { problems, needsRestart } = draft.verdict.value;
  if (problems.length === 0 && !needsRestart) return null;
  return (
    <div class="standing" role="status">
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
          <a class="act" href={linkTo('play', draft.address)}>
            Restart with it
          </a>
        )}
        <ActionButton onPress={() => draft.discard()}>Drop what is not applied</ActionButton>
      </p>
    </div>
  );
}

function ChangeList({ overlay }: TabProps): JSX.Element {
  const { draft, catalogue, client } = overlay;
  const { changes, address } = draft;
  const earlier = lastChanges(client.address.game);
  if (changes.length === 0) {
    return (
      <Section title="Changes against the defaults">
        <div class="row">
          <span>None.</span>
          {earlier.length > 0 && (
            <ActionButton onPress={() => draft.applyChanges(earlier)}>
              Make the last ones again ({earlier.length})
            </ActionButton>
          )}
        </div>
      </Section>
    );
  }
  return (
    <Section title="Changes against the defaults">
      <div class="capped scrolls">
        {changes.map((change) => (
          <div key={change.path} class="row">
            <span>
              <code>{change.path}</code> {describeChange(change)}
            </span>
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
        <a class="act" href={linkTo('play', address)}>
          Restart with these
        </a>
        <ActionButton onPress={() => compareInLab(overlay)}>Compare in the Lab</ActionButton>
        <ActionButton onPress={() => draft.commit(catalogue.defaults)}>Revert all</ActionButton>
      </p>
    </Section>
  );
}

function Entries({
  overlay,
  part,
  schema,
}: TabProps & { part: string; schema: Schema }): JSX.Element {
  const { draft } = overlay;
  const [newId, setNewId] = useState('');
  const client = draft.data.value[part] as Tree;
  const ids = Object.keys(client);
  const id = ids.find((each) => each === place.value.id) ?? ids[0];
  const show = (shown: string): void => {
    place.value = { part, id: shown };
  };
  const add = (entry: unknown, defaultValue: string): void => {
    let free = newId.trim() || defaultValue;
    for (let number = 2; Object.hasOwn(client, free); number++)
      free = `${newId.trim() || defaultValue}-${number}`;
    draft.set([part, free], entry);
    setNewId('');
    show(free);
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
        <ActionButton onPress={() => draft.set([part, id], undefined)}>Remove</ActionButton>
      </div>
      <div class="row">
        <input
          class="wide"
          aria-label="Id for a new entry"
          placeholder="Id for a new entry"
          value={newId}
          onInput={(event) => setNewId(event.currentTarget.value)}
        />
        <ActionButton onPress={() => add(valueIn(client, [id]), id)}>Clone</ActionButton>
        <ActionButton onPress={() => add(blankFor(schema), 'new')}>Add blank</ActionButton>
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
            <button
              key={each}
              type="button"
              class="act"
              aria-pressed={each === part}
              onClick={() => choose(each)}
            >
              {each}
            </button>
          ))}
        </p>
        {entry ? (
          <Entries key={part} overlay={overlay} part={part} schema={entry} />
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
