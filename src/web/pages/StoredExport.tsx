import type { JSX } from 'preact';
import { Button } from '../../kit/widgets/Button.tsx';
import { type Address, keyOf } from '../../session/address.ts';
import { matchStore } from '../../storage/indexed-db.ts';
import { warn } from '../notices.tsx';
import { exportStored } from '../stored.ts';
import { useLoaded } from '../use-loaded.ts';

/** Takes a stored match away as a file, with no help from the worker that was playing it. */
export function StoredExport({
  address,
  label,
}: {
  address: Address;
  label: string;
}): JSX.Element | null {
  const id = keyOf(address);
  if (useLoaded(id, () => matchStore.read(id)).value === undefined) return null;
  return (
    <Button icon="save" onPress={() => exportStored(id).catch(warn)}>
      {label}
    </Button>
  );
}
