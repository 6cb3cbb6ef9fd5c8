import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Difference, describeChange } from '../../engine/content/differences.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';
import { NEEDS_FILE, needsFile } from '../long-address.ts';
import { route } from '../router.ts';

/** Says that the rules are not the built-in ones, and lists how. */
export function ChangesBadge({ changes }: { changes: readonly Difference[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { address } = route.value;
  if (changes.length === 0) return null;
  return (
    <span class="modified">
      <Button icon="scales" onPress={() => setOpen(true)}>
        Modified rules ({changes.length})
      </Button>
      {isOpen && (
        <Dialog title="Modified rules" icon="scales" onClose={() => setOpen(false)}>
          {address && needsFile(address) && <p>{NEEDS_FILE}</p>}
          <ul class="changes">
            {changes.map((change) => (
              <li key={change.path}>
                <code>{change.path}</code> {describeChange(change)}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </span>
  );
}
