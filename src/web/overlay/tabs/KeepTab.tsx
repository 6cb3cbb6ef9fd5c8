import type { JSX } from 'preact';
import { Button, FileButton } from '../../../kit/widgets/Button.tsx';
import { download, nameFor, openFile } from '../../files.ts';
import { warn } from '../../notices.tsx';
import { useOverlayQuery } from '../client.ts';
import { Section, type TabProps } from '../parts.tsx';

export function KeepTab({ overlay }: TabProps): JSX.Element {
  const { client, service, draft } = overlay;
  const costs = useOverlayQuery(overlay, '', (asked) => asked.costs());
  const name = nameFor(client.address);
  const files = [
    {
      label: 'The match, as a save',
      note: 'With its whole log and edits. turnwright replay checks it.',
      file: `${name}.save.json`,
      text: () => client.controls.exportSave(),
    },
    {
      label: 'This position, as a scenario',
      note: 'turnwright run passes it. Add commands and expectations to make it a test.',
      file: `${name}-${client.snapshot.value.at}.scenario.yaml`,
      text: () => service.scenario(),
    },
    {
      label: 'The content changes',
      note: 'The file that --content reads.',
      file: `${client.address.game}-changes.yaml`,
      text: () => service.changesFile(draft.data.peek()),
      whyNot: draft.whyNoChanges,
    },
  ];
  return (
    <>
      <Section title="Export">
        {files.map(({ label, note, file, text, whyNot }) => (
          <div key={label} class="export">
            <Button
              icon="save"
              whyNot={whyNot}
              onPress={() => text().then((made) => download(file, made), warn)}
            >
              {label}
            </Button>
            <small>{note}</small>
          </div>
        ))}
      </Section>
      <Section title="Import">
        <div class="export">
          <FileButton onFile={openFile}>Open a file</FileButton>
          <small>
            A save, a scenario or content changes. Dropping it on the page does the same.
          </small>
        </div>
      </Section>
      <Section title="Hash of this position">
        <code data-testid="position-hash">{costs?.hash}</code>
      </Section>
    </>
  );
}
