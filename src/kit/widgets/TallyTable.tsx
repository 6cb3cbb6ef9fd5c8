import type { ComponentChildren, JSX } from 'preact';
import { Badge } from './Icon.tsx';

interface Row {
  readonly seat: number;
  readonly icon: string;
  readonly name: string;
  readonly figures: readonly ComponentChildren[];
}

interface Props {
  /** Over the names. */
  who: string;
  columns: readonly string[];
  rows: readonly Row[];
}

/** An end screen's table of what each piece has done. */
export function TallyTable({ who, columns, rows }: Props): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {[who, ...columns].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, icon, name, figures }, row) => (
          <tr key={row}>
            <th scope="row">
              <Badge seat={seat} icon={icon} /> {name}
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
