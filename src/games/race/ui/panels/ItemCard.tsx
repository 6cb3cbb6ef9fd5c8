import type { JSX } from 'preact';
import { Card, hoverProps } from 'turnwright/kit';
import type { Described, ItemView, RaceView } from '../../view.ts';
import type { Controller } from '../controller.ts';

function faceDown(tier: number): Described {
  return { id: '', name: `Tier ${tier}`, icon: 'locked-chest', text: 'A hidden Treasure.' };
}

export function itemFace(
  { glossary }: RaceView,
  { id, tier }: Pick<ItemView, 'id' | 'tier'>,
): Described {
  return id === undefined ? faceDown(tier) : glossary.treasures[id];
}

/** Handlers that explain something while it is pointed at. */
export function inspectOnHover(
  controller: Controller,
  subject: Pick<Described, 'name' | 'text'>,
): ReturnType<typeof hoverProps> {
  return hoverProps(subject, (hovered) => {
    controller.inspected.value = hovered;
  });
}

interface Props {
  controller: Controller;
  face: Described;
  tier?: number;
  glows?: boolean;
  selected?: boolean;
  onPress(): void;
}

export function ItemCard({ controller, face, tier, ...looks }: Props): JSX.Element {
  const onHighlight = (isHighlighted: boolean): void => {
    controller.inspected.value = isHighlighted ? face : undefined;
  };
  const tone = tier === undefined ? 'chance' : face.id === '' ? '' : `tier-${tier}`;
  return (
    <Card
      title={face.name}
      icon={face.icon}
      tone={tone}
      corner={tier ? 'I'.repeat(tier) : undefined}
      onHighlight={onHighlight}
      {...looks}
    />
  );
}
