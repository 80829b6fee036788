import { useState } from "preact/hooks";

import type { Cell, Report, Table } from "../../protocol.ts";

const rowsAtOnce = 100;

export function numberIn(cell: Cell | undefined): number {
  return typeof cell?.value === "number" ? cell.value : 0;
}

export type Row = Partial<Record<string, Cell>>;

export function tableOf(report: Report, id: string): Table | undefined {
  return report.sections
    .flatMap(({ blocks }) => blocks)
    .find((block): block is Table => block.type === "table" && block.id === id);
}

/** Each by its columns' keys. */
export function rowsOf(table: Table | undefined): Row[] {
  return (table?.rows ?? []).map((row) =>
    Object.fromEntries((table?.columns ?? []).map(({ key }, index) => [key, row[index]])),
  );
}

export function TableView({ table: { columns, rows, totals } }: { table: Table }) {
  const [count, setCount] = useState(rowsAtOnce);
  const largest = columns.map(({ bar }, index) =>
    bar ? rows.reduce((most, row) => Math.max(most, Math.abs(numberIn(row[index]))), 0) : 0,
  );
  const kindOf = (index: number): string => (columns[index]?.measure === "text" ? "text" : "number");
  const rowView = (row: Cell[], key: number, hasBars = true) => (
    <tr key={key}>
      {row.map((cell, index) => {
        const most = hasBars ? largest[index] : 0;
        return (
          <td
            key={index}
            class={[kindOf(index), cell.tone, most && "bar", cell.text.length > 40 && "long"]
              .filter(Boolean)
              .join(" ")}
            style={most ? { "--share": Math.abs(numberIn(cell)) / most } : undefined}
          >
            {cell.text}
          </td>
        );
      })}
    </tr>
  );
  return (
    <div class="scrolls">
      <table class="data">
        <thead>
          <tr>
            {columns.map(({ key, title }, index) => (
              <th key={key} scope="col" class={kindOf(index)}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.slice(0, count).map((row, index) => rowView(row, index))}</tbody>
        {totals && <tfoot>{rowView(totals, 0, false)}</tfoot>}
      </table>
      {rows.length > count && (
        <button onClick={() => setCount(count * 4)}>Show more ({rows.length - count} rows are left)</button>
      )}
    </div>
  );
}
