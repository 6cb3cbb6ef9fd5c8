import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { HUMAN } from '../../../engine/snapshot.ts';
import { groupBy } from '../../../engine/util/lists.ts';
import { ScrollArea } from '../../../kit/widgets/ScrollArea.tsx';
import { DEFAULT_BOT } from '../../../lab/defaults.ts';
import { picked, useOverlayQuery } from '../client.ts';
import { useLine } from '../fields.tsx';
import { ActionButton, Fold, Section, type TabProps } from '../parts.tsx';
import { Breakdowns } from './InspectTab.tsx';

const MAX_TRACES = 40;

function CommandLine({ overlay }: TabProps): JSX.Element {
  const { typed, setTyped, enter } = useLine(overlay);
  const input = useRef<HTMLInputElement>(null);
  const completions = useOverlayQuery(overlay, typed, (service) => service.complete(typed)) ?? [];
  const take = (text: string): void => {
    setTyped(text);
    input.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [first] = completions;
    if (event.key === 'Tab' && !event.shiftKey && typed !== '' && first && first.text !== typed) {
      event.preventDefault();
      take(first.text);
    }
    if (event.key === 'Enter') enter((text) => overlay.service.command(text));
  };
  return (
    <Section title="Type a command">
      <input
        ref={input}
        class="wide"
        aria-label="Command"
        placeholder="Tab completes; Enter plays it for the prompted seat"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <ul aria-label="Completions" class={typed === '' ? 'links' : ''}>
        {completions.map(({ text, reason }) => (
          <li key={text} class={reason ? 'refused' : ''}>
            <ActionButton kind="link" onPress={() => take(text)}>
              {text}
            </ActionButton>{' '}
            {typed !== '' && <small>{reason ?? 'legal'}</small>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function CommandGroups({ overlay }: TabProps): JSX.Element {
  const groups = useOverlayQuery(overlay, '', (service) => service.commandGroups()) ?? [];
  const play = (text: string): unknown => overlay.change(overlay.service.command(text));
  return (
    <Section title="Legal and refused commands">
      {groups.map(({ verb, reason, count, examples }) => (
        <Fold
          key={`${verb} ${reason}`}
          id={`${verb} ${reason}`}
          summary={
            <span class={reason ? 'refused' : ''}>
              <b>{verb}</b> ×{count}: {reason ?? 'legal'}
            </span>
          }
        >
          {() => (
            <p class="links">
              {examples.map((text) =>
                reason ? (
                  <code key={text}>{text}</code>
                ) : (
                  <ActionButton key={text} onPress={() => play(text)}>
                    {text}
                  </ActionButton>
                ),
              )}
              {count > examples.length && '…'}
            </p>
          )}
        </Fold>
      ))}
    </Section>
  );
}

function BotTraces({ overlay }: TabProps): JSX.Element {
  const { client, catalogue } = overlay;
  const [asked, setAsked] = useState('');
  const seated = client.players[client.snapshot.value.currentSeat];
  const bot = asked || (seated === HUMAN || seated === undefined ? DEFAULT_BOT : seated);
  const answer = useOverlayQuery(overlay, bot, (service) => service.explain(bot));
  const kinds = groupBy(answer?.traces ?? [], ({ why }) => why);
  return (
    <Section title="What a bot weighs here">
      <div class="row">
        <span>
          {answer ? (
            <>
              It would play <b>{answer.choice}</b>
            </>
          ) : client.snapshot.value.ending ? (
            'The game is over.'
          ) : (
            'Thinking…'
          )}
        </span>
        <select
          aria-label="Bot to ask"
          value={bot}
          onChange={(event) => setAsked(event.currentTarget.value)}
        >
          {catalogue.bots.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      {answer?.traces.length === 0 && (
        <p class="hint">It weighs nothing here: it has one choice, a fixed habit, or only dice.</p>
      )}
      <ScrollArea class="capped">
        {[...kinds].map(([why, traces]) => (
          <div key={why} class="traces">
            {(traces.length > 1 || traces[0].plan.length > 0) && <small>{why}</small>}
            {traces
              .toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0))
              .slice(0, MAX_TRACES)
              .map(({ score, plan }, place) => (
                <div key={place} class={plan[0] === answer?.choice ? 'row changed' : 'row'}>
                  <span>{plan.join(', then ') || (traces.length > 1 ? 'as it is' : why)}</span>
                  <b class="figure">{score?.toFixed(2)}</b>
                </div>
              ))}
          </div>
        ))}
      </ScrollArea>
      <p class="hint">To see why a command was played, step back to just before it.</p>
    </Section>
  );
}

export function WhyTab({ overlay }: TabProps): JSX.Element {
  const key = picked.value;
  const inspection = useOverlayQuery(overlay, key, (service) => service.inspect(key));
  return (
    <>
      <CommandLine overlay={overlay} />
      {inspection?.breakdowns.length ? (
        <Breakdowns inspection={inspection} />
      ) : (
        <p class="hint">Click a piece to see where its numbers come from.</p>
      )}
      {overlay.isPromptHidden ? (
        <p class="hint">This seat is not being asked. What another can play is hidden from it.</p>
      ) : (
        <>
          <BotTraces overlay={overlay} />
          <CommandGroups overlay={overlay} />
        </>
      )}
    </>
  );
}
