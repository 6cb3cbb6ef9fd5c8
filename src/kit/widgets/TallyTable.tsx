import type { ComponentChildren, JSX } from 'preact';
import { Badge } from './Icon.tsx';

interface Row {
  readonly seat: number;
  readonly icon: string;
  readonly name: string;
  readonly cells: readonly ComponentChildren[];
}

interface Props {
  /** Over the names. */
  nameHeading: string;
  columns: readonly string[];
  rows: readonly Row[];
}

/** An end screen's table of what each piece has done. */
export function TallyTable({ nameHeading, columns, rows }: Props): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {[nameHeading, ...columns].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, icon, name, cells }, row) => (
          <tr key={row}>
            <th scope="row">
              <Badge seat={seat} icon={icon} /> {name}
            </th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
