import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Difference, describeChange } from '../../engine/content/differences.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { Dialog } from '../../kit/widgets/Dialog.tsx';

/** Says that the rules are not the built-in ones, and lists how. */
export function ChangesBadge({ changes }: { changes: readonly Difference[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (changes.length === 0) return null;
  return (
    <span class="modified">
      <Button icon="scales" onPress={() => setOpen(true)}>
        Modified rules ({changes.length})
      </Button>
      {isOpen && (
        <Dialog title="Modified rules" icon="scales" onClose={() => setOpen(false)}>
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
