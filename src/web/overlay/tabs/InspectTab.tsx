import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signed } from '../../../engine/util/words.ts';
import type { Breakdown } from '../../../engine/workshop.ts';
import type { Thing } from '../../../session/overlay/inspection.ts';
import type { Overview } from '../../../session/overlay/overview.ts';
import { CT_CAP, READY } from '../../../systems/ct.ts';
import { picked, useDesk } from '../client.ts';
import { Act, CellRow, Fold, Links, nameOf, Section, type TabProps, ThingLink } from '../parts.tsx';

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

function Contents({ bench, thing }: TabProps & { thing: Thing }): JSX.Element {
  const toTop = (what: string): unknown =>
    bench.change(bench.desk.shortcut('Put in a container', { what, into: thing.key, at: 'top' }));
  const { contents = [] } = thing;
  const seen = contents.flatMap((link, place) => (link ? [{ link, place }] : []));
  const hidden = contents.length - seen.length;
  return (
    <Section title="Contents, from the top">
      {contents.length === 0 && <p>It is empty.</p>}
      {hidden > 0 && <p>{hidden} face down, in an order that this seat does not know.</p>}
      {seen.map(({ link, place }) => (
        <div key={link.key} class="row">
          <span>
            {place + 1}. <ThingLink bench={bench} link={link} />
          </span>
          {place > 0 && (
            <Act label={`Put ${link.key} on top`} onPress={() => toTop(link.key)}>
              To top
            </Act>
          )}
        </div>
      ))}
    </Section>
  );
}

function ThingView({ bench, thing }: TabProps & { thing: Thing }): JSX.Element {
  return (
    <>
      <div class="row heading">
        <h2>{nameOf(thing)}</h2>
        <Act onPress={() => bench.pick('')}>Overview</Act>
      </div>
      <Links bench={bench} links={thing.nearby} />
      {thing.contents && <Contents bench={bench} thing={thing} />}
      {thing.sections.map(({ name, cells }, place) => {
        const rows = (): JSX.Element[] =>
          cells.map((cell) => <CellRow key={cell.path} bench={bench} cell={cell} />);
        const isFolded = cells.length > MAX_OPEN_ROWS && place > 0;
        return (
          <Section key={name} title={name}>
            {isFolded ? <Fold summary={`${cells.length} fields`}>{rows}</Fold> : rows()}
          </Section>
        );
      })}
    </>
  );
}

function Clock({
  bench,
  overview: { meters, forecast },
}: TabProps & { overview: Overview }): JSX.Element {
  return (
    <Section title="CT meters">
      {meters.map(({ owner, meter }) => (
        <div key={owner.key} class="row">
          <ThingLink bench={bench} link={owner} />
          <meter
            aria-label={`CT of ${owner.key}`}
            max={CT_CAP}
            low={READY}
            optimum={CT_CAP}
            value={meter}
          />
          <b class="figure">{meter}</b>
        </div>
      ))}
      <Fold summary="Forecast order">{() => <Links bench={bench} links={forecast} />}</Fold>
    </Section>
  );
}

function OverviewView({ bench }: TabProps): JSX.Element | null {
  const overview = useDesk(bench, '', (desk) => desk.overview());
  if (overview === undefined) return null;
  const { changes, changesLeftOut, stack, meters, statuses, containers, pieces, groups } = overview;
  return (
    <>
      <Section title="On the board">
        <Links bench={bench} links={pieces} />
      </Section>
      <Section title="Changed by the last command">
        <div class="capped scrolls">
          {changes.length === 0 && <p>Nothing.</p>}
          {changes.map(({ cell, owner }) => (
            <CellRow key={cell.path} bench={bench} cell={cell} owner={owner} />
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
                <button type="button" class="link" onClick={() => bench.pick(stage.split('.')[0])}>
                  {stage}
                </button>
              ) : (
                stage
              )}
              {instance > 0 && ` #${instance}`}
            </span>
          ))}
        </p>
      </Section>
      {meters.length > 0 && <Clock bench={bench} overview={overview} />}
      {statuses.length > 0 && (
        <Section title="Statuses: time left, or −1 until a rule ends it">
          {statuses.map(({ cell, owner }) => (
            <CellRow key={cell.path} bench={bench} cell={cell} owner={owner} />
          ))}
        </Section>
      )}
      {containers.length > 0 && (
        <Section title="Containers and decks">
          <Links
            bench={bench}
            links={containers.map(({ owner, count }) => ({ ...owner, name: `${count} in` }))}
          />
        </Section>
      )}
      <Section title="Records, steps and grids">
        <Links bench={bench} links={groups.map((key) => ({ key, name: '' }))} />
      </Section>
    </>
  );
}

/** Where the picked thing's numbers come from. */
export function Breakdowns({ thing }: { thing: Thing | undefined }): JSX.Element | null {
  if (thing === undefined || thing.breakdowns.length === 0) return null;
  return (
    <Section title={`The numbers of ${nameOf(thing)}`}>
      {thing.breakdowns.map((breakdown) => (
        <Sum key={breakdown.label} breakdown={breakdown} />
      ))}
    </Section>
  );
}

export function InspectTab({ bench }: TabProps): JSX.Element {
  const [query, setQuery] = useState('');
  const key = picked.value;
  const thing = useDesk(bench, key, (desk) => desk.thing(key));
  const found = useDesk(bench, query, async (desk) =>
    query.trim() === '' ? undefined : desk.search(query.trim()),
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
        found && <Links bench={bench} links={found} />
      )}
      {thing ? <ThingView bench={bench} thing={thing} /> : <OverviewView bench={bench} />}
      <Breakdowns thing={thing} />
    </>
  );
}
