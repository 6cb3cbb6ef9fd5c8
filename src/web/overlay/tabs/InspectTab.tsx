import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signed } from '../../../engine/util/words.ts';
import type { Breakdown } from '../../../engine/workshop.ts';
import type { Inspection } from '../../../session/overlay/inspection.ts';
import type { Overview, SectionView } from '../../../session/overlay/overview.ts';
import { picked, useOverlayQuery } from '../client.ts';
import { CellRow } from '../fields.tsx';
import {
  ActionButton,
  Fold,
  InspectLink,
  Links,
  nameOf,
  Section,
  type TabProps,
} from '../parts.tsx';

/** A component with more fields than this is folded away. */
const MAX_OPEN_ROWS = 14;

function Sum({ breakdown: { label, total, terms } }: { breakdown: Breakdown }): JSX.Element {
  return (
    <p class="sum">
      {label}: <b>{total}</b>
      <small>{terms.map((term) => `${signed(term.amount)} ${term.label}`).join(', ')}</small>
    </p>
  );
}

function Contents({ overlay, inspection }: TabProps & { inspection: Inspection }): JSX.Element {
  const toTop = (what: string): unknown =>
    overlay.change(
      overlay.service.shortcut('Put in a container', { what, into: inspection.key, at: 'top' }),
    );
  const { contents = [] } = inspection;
  const seen = contents.flatMap((link, place) => (link ? [{ link, place }] : []));
  const hidden = contents.length - seen.length;
  return (
    <Section title="Contents, from the top">
      {contents.length === 0 && <p>It is empty.</p>}
      {hidden > 0 && <p>{hidden} face down, in an order that this seat does not know.</p>}
      {seen.map(({ link, place }) => (
        <div key={link.key} class="row">
          <span>
            {place + 1}. <InspectLink overlay={overlay} link={link} />
          </span>
          <ActionButton
            label={`Put ${link.key} on top`}
            whyNot={place > 0 ? undefined : 'It is on top already.'}
            onPress={() => toTop(link.key)}
          >
            To top
          </ActionButton>
        </div>
      ))}
    </Section>
  );
}

function InspectionView({
  overlay,
  inspection,
}: TabProps & { inspection: Inspection }): JSX.Element {
  return (
    <>
      <div class="row heading">
        <h2>{nameOf(inspection)}</h2>
        <ActionButton onPress={() => overlay.pick('')}>Overview</ActionButton>
      </div>
      <Links overlay={overlay} links={inspection.nearby} />
      {inspection.contents && <Contents overlay={overlay} inspection={inspection} />}
      {inspection.sections.map(({ name, cells }, place) => {
        const rows = (): JSX.Element[] =>
          cells.map((cell) => <CellRow key={cell.path} overlay={overlay} cell={cell} />);
        const isFolded = cells.length > MAX_OPEN_ROWS && place > 0;
        return (
          <Section key={name} title={name}>
            {isFolded ? (
              <Fold id={name} summary={`${cells.length} fields`}>
                {rows}
              </Fold>
            ) : (
              rows()
            )}
          </Section>
        );
      })}
    </>
  );
}

function SystemRows({
  overlay,
  section: { style, rows },
  forecast,
}: TabProps & { section: SectionView; forecast: Overview['forecast'] }): JSX.Element {
  switch (style.kind) {
    case 'links':
      return <Links overlay={overlay} links={rows.map(({ owner }) => owner)} />;
    case 'counts':
      return (
        <Links
          overlay={overlay}
          links={rows.map(({ owner, cell }) => ({ ...owner, name: `${cell.value} in` }))}
        />
      );
    case 'cells':
      return (
        <>
          {rows.map(({ cell, owner }) => (
            <CellRow key={cell.path} overlay={overlay} cell={cell} owner={owner} />
          ))}
        </>
      );
    case 'meters':
      return (
        <>
          {rows.map(({ owner, cell }) => (
            <div key={owner.key} class="row">
              <InspectLink overlay={overlay} link={owner} />
              <meter
                aria-label={`CT of ${owner.key}`}
                max={style.max}
                low={style.threshold}
                optimum={style.max}
                value={Number(cell.value)}
              />
              <b class="figure">{cell.value}</b>
            </div>
          ))}
          <Fold id="forecast" summary="Forecast order">
            {() => <Links overlay={overlay} links={forecast} />}
          </Fold>
        </>
      );
  }
}

function OverviewView({ overlay }: TabProps): JSX.Element | null {
  const overview = useOverlayQuery(overlay, '', (service) => service.overview());
  if (overview === undefined) return null;
  const { changes, changesLeftOut, stack, sections, forecast, groups } = overview;
  const isPickList = ({ style }: SectionView): boolean => style.kind === 'links';
  const systemSection = (section: SectionView): JSX.Element => (
    <Section key={section.title} title={section.title}>
      <SystemRows overlay={overlay} section={section} forecast={forecast} />
    </Section>
  );
  return (
    <>
      {sections.filter(isPickList).map(systemSection)}
      <Section title="Changed by the last command">
        <div class="capped scrolls">
          {changes.length === 0 && <p>Nothing.</p>}
          {changes.map(({ cell, owner }) => (
            <CellRow key={cell.path} overlay={overlay} cell={cell} owner={owner} />
          ))}
          {changesLeftOut > 0 && <p>And {changesLeftOut} more.</p>}
        </div>
      </Section>
      <Section title="Step stack">
        <p class="links">
          {stack.map(({ stage, instance, hasLocals }, depth) => (
            <span key={depth}>
              {depth > 0 && '› '}
              {hasLocals ? (
                <ActionButton kind="link" onPress={() => overlay.pick(stage.split('.')[0])}>
                  {stage}
                </ActionButton>
              ) : (
                stage
              )}
              {instance > 0 && ` #${instance}`}
            </span>
          ))}
        </p>
      </Section>
      {sections.filter((section) => !isPickList(section)).map(systemSection)}
      <Section title="Records, steps and grids">
        <Links overlay={overlay} links={groups.map((key) => ({ key, name: '' }))} />
      </Section>
    </>
  );
}

/** Where the picked thing's numbers come from. */
export function Breakdowns({
  inspection,
}: {
  inspection: Inspection | undefined;
}): JSX.Element | null {
  if (inspection === undefined || inspection.breakdowns.length === 0) return null;
  return (
    <Section title={`The numbers of ${nameOf(inspection)}`}>
      {inspection.breakdowns.map((breakdown) => (
        <Sum key={breakdown.label} breakdown={breakdown} />
      ))}
    </Section>
  );
}

export function InspectTab({ overlay }: TabProps): JSX.Element {
  const [query, setQuery] = useState('');
  const key = picked.value;
  const inspection = useOverlayQuery(overlay, key, (service) => service.inspect(key));
  const found = useOverlayQuery(overlay, query, async (service) =>
    query.trim() === '' ? undefined : service.search(query.trim()),
  );
  return (
    <>
      <input
        type="search"
        class="wide"
        aria-label="Search the state"
        placeholder="Click the board, or search for a name, field or tile"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {found?.length === 0 ? (
        <p>Nothing has that name.</p>
      ) : (
        found && <Links overlay={overlay} links={found} />
      )}
      {inspection ? (
        <InspectionView overlay={overlay} inspection={inspection} />
      ) : (
        <OverviewView overlay={overlay} />
      )}
      <Breakdowns inspection={inspection} />
    </>
  );
}
