import type { JSX } from 'preact';
import { Card } from '../../../kit/widgets/Card.tsx';
import type { Described, ItemView } from '../view.ts';
import type { Pilot } from './pilot.ts';

export function faceDown(tier: number): Described {
  return { id: '', name: `Tier ${tier}`, icon: 'locked-chest', text: 'A hidden Treasure.' };
}

export function itemFace(pilot: Pilot, item: ItemView): Described {
  const id = pilot.faceOf(item);
  return id === undefined ? faceDown(item.tier) : pilot.view.value.glossary.treasures[id];
}

/** Handlers that explain something while it is pointed at. */
export function explains(
  pilot: Pilot,
  about: Pick<Described, 'name' | 'text'>,
): { onPointerEnter(): void; onPointerLeave(): void } {
  const attend = (shown: typeof about | undefined) => (): void => {
    pilot.about.value = shown;
  };
  return { onPointerEnter: attend(about), onPointerLeave: attend(undefined) };
}

interface Props {
  pilot: Pilot;
  face: Described;
  tier?: number;
  glows?: boolean;
  selected?: boolean;
  onPress?(): void;
}

export function ItemCard({ pilot, face, tier, onPress, ...looks }: Props): JSX.Element {
  const onAttend = (isAttended: boolean): void => {
    pilot.about.value = isAttended ? face : undefined;
  };
  const tone = tier === undefined ? 'chance' : face.id === '' ? '' : `tier-${tier}`;
  return (
    <Card
      title={face.name}
      icon={face.icon}
      tone={tone}
      corner={tier ? 'I'.repeat(tier) : undefined}
      onPress={() => onPress?.()}
      onAttend={onAttend}
      {...looks}
    />
  );
}
