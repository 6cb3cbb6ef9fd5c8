import type { JSX } from 'preact';
import { Button } from '../../kit/widgets/Button.tsx';
import { type Address, keyOf } from '../address.ts';
import { downloadSave } from '../files.ts';
import { fetchSave } from '../shelf.ts';
import { useLoaded } from '../use-loaded.ts';

/** Takes a match's autosave away as a file, with no help from the worker. */
export function StoredExport({
  address,
  label,
}: {
  address: Address;
  label: string;
}): JSX.Element | null {
  const stored = useLoaded(keyOf(address), () => fetchSave(address)).value;
  if (stored === undefined) return null;
  return (
    <Button icon="save" onPress={() => downloadSave(address, stored.text)}>
      {label}
    </Button>
  );
}
