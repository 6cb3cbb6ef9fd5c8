import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isTree, type Path, valueIn } from '../../engine/content/tree.ts';
import { ActionButton, Fold, type TabProps } from './parts.tsx';
import {
  blankFor,
  choicesOf,
  entrySchema,
  readTyped,
  type Schema,
  tagOf,
  variantFor,
  variantsOf,
} from './schema.ts';

/** A longer list is folded, and so is each of its items. */
const MAX_OPEN_ITEMS = 8;

interface Props extends TabProps {
  schema: Schema;
  path: Path;
  /** It may be left out. */
  isOptional?: boolean;
}

function useValue({ overlay, path }: Props): unknown {
  return valueIn(overlay.draft.data.value, path);
}

function Problems({ overlay, path }: Props): JSX.Element[] {
  return overlay.draft.verdict.value.problems
    .filter((problem) => problem.path.join('.') === path.join('.'))
    .map(({ message }) => (
      <p key={message} class="refused">
        {message}
      </p>
    ));
}

function Input(props: Props): JSX.Element {
  const { overlay, schema, path, isOptional } = props;
  const { draft } = overlay;
  const value = useValue(props);
  // While it is being typed, "1." must not turn into "1".
  const [typed, setTyped] = useState<string>();
  const label = path.join('.');
  const choices = choicesOf(schema);
  if (schema.type === 'boolean') {
    const set = (isOn: boolean): unknown =>
      draft.set(
        path,
        isOn === schema.default && valueIn(overlay.catalogue.defaults, path) === undefined
          ? undefined
          : isOn,
      );
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={(value ?? schema.default) === true}
        onChange={(event) => set(event.currentTarget.checked)}
      />
    );
  }
  if (choices !== undefined) {
    return (
      <select
        aria-label={label}
        value={choices.indexOf(value)}
        onChange={(event) => draft.set(path, choices[Number(event.currentTarget.value)])}
      >
        {(isOptional || !choices.includes(value)) && (
          <option value={-1}>({String(schema.default ?? 'none')})</option>
        )}
        {choices.map((choice, place) => (
          <option key={String(choice)} value={place}>
            {String(choice)}
          </option>
        ))}
      </select>
    );
  }
  // An item of a list must stay in it while it is empty.
  const read = (text: string): unknown =>
    readTyped(schema, text) ?? (typeof path.at(-1) === 'number' ? '' : undefined);
  return (
    <input
      aria-label={label}
      class={schema.type === 'string' ? 'text' : ''}
      placeholder={String(schema.default ?? '')}
      spellcheck={false}
      value={typed ?? String(value ?? '')}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        draft.type(path, read(text));
      }}
      onChange={(event) => {
        setTyped(undefined);
        draft.set(path, read(event.currentTarget.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** Changing an effect's kind starts it afresh, since the kinds have different fields. */
function KindMenu(props: Props & { tag: string }): JSX.Element {
  const { overlay, schema, path, tag } = props;
  const kinds = variantsOf(schema).flatMap((variant) =>
    (choicesOf(variant.properties?.[tag] ?? {}) ?? []).map((kind) => ({
      ...(blankFor(variant) as object),
      [tag]: kind,
    })),
  );
  return (
    <div class="row">
      <span>{tag}</span>
      <select
        aria-label={[...path, tag].join('.')}
        value={String(valueIn(useValue(props), [tag]))}
        onChange={(event) => overlay.draft.set(path, kinds[event.currentTarget.selectedIndex])}
      >
        {kinds.map((blank) => (
          <option key={String(blank[tag])}>{String(blank[tag])}</option>
        ))}
      </select>
    </div>
  );
}

function Items(props: Props): JSX.Element {
  const { overlay, schema, path } = props;
  const list = useValue(props) as unknown[];
  const item = schema.items as Schema;
  const add = (): unknown =>
    overlay.draft.set([...path, list.length], list.at(-1) ?? blankFor(item));
  return (
    <>
      {list.map((_, index) => (
        <Field
          key={index}
          overlay={overlay}
          schema={schema.prefixItems?.[index] ?? item}
          path={[...path, index]}
          isRemovable={!schema.prefixItems}
          isFolded={list.length > MAX_OPEN_ITEMS}
        />
      ))}
      {!schema.prefixItems && (
        <ActionButton label={`Add to ${path.join('.')}`} repeats onPress={add}>
          Add one
        </ActionButton>
      )}
    </>
  );
}

/** The fields of a set of named values, or the items of a list. */
export function SchemaForm(props: Props): JSX.Element {
  const { overlay, path } = props;
  const value = useValue(props);
  const schema = variantFor(props.schema, value);
  const tag = tagOf(props.schema);
  const entry = entrySchema(schema);
  const keys = Object.keys(schema.properties ?? (isTree(value) ? value : {})).filter(
    (key) => key !== tag,
  );
  return (
    <>
      <Problems {...props} />
      {tag !== undefined && <KindMenu {...props} tag={tag} />}
      {Array.isArray(value) && <Items {...props} schema={schema} />}
      {keys.map((key) => (
        <Field
          key={key}
          overlay={overlay}
          schema={schema.properties?.[key] ?? entry ?? {}}
          path={[...path, key]}
          isOptional={!schema.required?.includes(key)}
        />
      ))}
    </>
  );
}

function Field(props: Props & { isRemovable?: boolean; isFolded?: boolean }): JSX.Element {
  const { overlay, schema, path, isOptional, isRemovable, isFolded } = props;
  const value = useValue(props);
  const name = String(path.at(-1));
  const isGroup = typeof value === 'object' && value !== null;
  const isChanged =
    JSON.stringify(value) !== JSON.stringify(valueIn(overlay.catalogue.defaults, path));
  const remove = (isRemovable || (isOptional && isGroup)) && (
    <ActionButton
      label={`Remove ${path.join('.')}`}
      onPress={() => overlay.draft.set(path, undefined)}
    >
      ×
    </ActionButton>
  );
  if (!isGroup) {
    const wantsGroup =
      schema.type === 'object' || schema.type === 'array' || tagOf(schema) !== undefined;
    return (
      <>
        <div class={isChanged ? 'row changed' : 'row'}>
          <span data-tip={schema.description}>{name}</span>
          {wantsGroup ? (
            <ActionButton
              label={`Add ${path.join('.')}`}
              onPress={() => overlay.draft.set(path, blankFor(schema))}
            >
              Add
            </ActionButton>
          ) : (
            <Input {...props} />
          )}
          {remove}
        </div>
        <Problems {...props} />
      </>
    );
  }
  const form = (): JSX.Element => (
    <div class="nested">
      <SchemaForm {...props} />
    </div>
  );
  const isLong = Array.isArray(value) && value.length > MAX_OPEN_ITEMS;
  const heading = (
    <div class="row">
      <b data-tip={schema.description}>{name}</b>
      {remove}
    </div>
  );
  return isFolded || isLong ? (
    <Fold id={path.join('.')} summary={heading}>
      {form}
    </Fold>
  ) : (
    <>
      {heading}
      {form()}
    </>
  );
}
