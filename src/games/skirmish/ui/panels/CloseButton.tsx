import type { JSX } from 'preact';
import { Icon, pressProps } from 'turnwright/kit';
import type { ClosingCommand, SkirmishView, TurnView } from '../../view.ts';
import type { Controller } from '../controller.ts';
import { unitById } from '../lookup.ts';
import { Again } from './Outlook.tsx';

export const CLOSES = {
  wait: { name: 'Wait', icon: 'hourglass', shortcut: 'W' },
  end: { name: 'End Turn', icon: 'shield', shortcut: 'E' },
};

interface Props {
  view: SkirmishView;
  turn: TurnView;
  close: ClosingCommand;
}

function resultOf({ view, turn, close }: Props): 'Wins' | 'Draws' | 'Loses' | undefined {
  const { winner } = turn.closes[close];
  if (winner === undefined) return undefined;
  return winner === unitById(view, turn.unit).side ? 'Wins' : winner < 0 ? 'Draws' : 'Loses';
}

/** Wait, unless the battle turns on an End Turn. */
function mainClose(props: Props): ClosingCommand {
  const [wait, end] = (['wait', 'end'] as const).map((close) =>
    ['Loses', 'Draws', undefined, 'Wins'].indexOf(resultOf({ ...props, close })),
  );
  return end > wait ? 'end' : 'wait';
}

/** What the close is certain to do, and then when the unit may act again. */
function Note(props: Props): JSX.Element {
  const { view, turn, close } = props;
  const { bank, gains, falls, next } = turn.closes[close];
  const result = resultOf(props);
  if (result) return <>{result} the battle</>;
  if (falls) return <>It falls as the clock runs on</>;
  if (next?.unit === turn.unit) return <>Acts again next, with {next.budget}</>;
  return (
    <>
      {gains ? view.glossary.statuses[gains].name : `Banks ${bank}`};{' '}
      <Again outlook={turn.estimates.after[close]} />
    </>
  );
}

export function CloseButton({
  controller,
  ...props
}: Props & { controller: Controller }): JSX.Element {
  const { client } = controller;
  const { turn, close } = props;
  const { name, icon, shortcut } = CLOSES[close];
  const { claims } = turn.closes[close];
  const kinds = [
    mainClose(props) === close && 'main',
    claims && 'glows',
    client.hint.value === close && 'hinted',
  ];
  const press = pressProps({
    whyNot: client.whyNot.value,
    onPress: () => client.submit([close]),
    onHighlight: (isHighlighted) => {
      controller.highlightedClose.value = isHighlighted ? close : undefined;
    },
  });
  return (
    <button
      type="button"
      class={`button close ${kinds.filter(Boolean).join(' ')}`}
      aria-keyshortcuts={shortcut}
      {...press}
    >
      <Icon name={icon} />
      <span>
        <b>{claims ? `${name} and claim` : name}</b>
        <small>
          <Note {...props} />
        </small>
      </span>
      <kbd>{shortcut}</kbd>
    </button>
  );
}
